/** The inputs that cases are run on. */
import type { ElementType, WordArray } from '@foldscan/core';
import { pick, type Random } from './random.js';

export const TYPES: readonly ElementType[] = ['u32', 'i32', 'f32'];

const ARRAYS = { u32: Uint32Array, i32: Int32Array, f32: Float32Array };

export function filled(type: ElementType, length: number, element: (index: number) => number): WordArray {
  const array = new ARRAYS[type](length);
  for (let i = 0; i < length; i++) array[i] = element(i);
  return array;
}

export function typeOf(array: WordArray): ElementType {
  return array instanceof Float32Array ? 'f32' : array instanceof Int32Array ? 'i32' : 'u32';
}

/** Elements with exactly these bits, which going through a JavaScript number would not keep for every NaN. */
function withBits(type: ElementType, length: number, bits: (index: number) => number): WordArray {
  return new ARRAYS[type](filled('u32', length, bits).buffer as ArrayBuffer);
}

const SCALES = [1e-6, 1e-3, 1, 1, 1e2, 1e5];
const RANGES = { u32: [0, 2 ** 32 - 1], i32: [-(2 ** 31), 2 ** 31 - 1], f32: [-1e4, 3e4] };

function anyOf(type: ElementType, random: Random): number {
  return type === 'f32' ? ((random() | 0) / 2 ** 31) * pick(random, SCALES) : random();
}

function ramp(type: ElementType, length: number, isReversed: boolean): WordArray {
  const [low, high] = RANGES[type];
  return filled(type, length, (i) => low + ((high - low) * (isReversed ? length - i : i)) / length);
}

/** The ends of each type's range, and the integers that a float cannot tell apart. */
const EXTREME_BITS = {
  integer: [0, 1, 0x7fffffff, 0x80000000, 0x80000001, 0xfffffffe, 0xffffffff, 0x01000000, 0x01000001],
  float: [0, 0x7f7fffff, 0xff7fffff, 0x7f800000, 0xff800000, 0x00800000, 0x80800000],
};

/** Zeros, subnormals, infinities and their neighbours; then NaNs, quiet and signalling, of both signs. */
const AWKWARD_BITS = [
  0, 0x80000000, 0, 0x80000000, 1, 0x80000001, 0x007fffff, 0x807fffff, 0x7f800000, 0xff800000, 0x3f800000, 0x3f800001,
];
const NAN_BITS = [0x7fc00000, 0xffc00000, 0x7f800001, 0xff800001, 0x7fffffff, 0xffffffff];

type Generator = (type: ElementType, length: number, random: Random) => WordArray;

export const DISTRIBUTIONS = {
  random: (type, length, random) => filled(type, length, () => anyOf(type, random)),
  'all equal': (type, length, random) => filled(type, length, () => 0).fill(anyOf(type, random)),
  sorted: (type, length) => ramp(type, length, false),
  reversed: (type, length) => ramp(type, length, true),
  'few values': (type, length, random) => {
    const values = filled(type, 5, () => anyOf(type, random));
    return filled(type, length, () => pick(random, values));
  },
  extremes: (type, length, random) =>
    withBits(type, length, () => pick(random, EXTREME_BITS[type === 'f32' ? 'float' : 'integer'])),
  // Integers get these bits too, in case a backend sends them through floats. NaN wins many operators, so it starts late.
  'awkward floats': (type, length, random) => {
    const firstNaN = random() % (2 * length + 1);
    return withBits(type, length, (i) => pick(random, i >= firstNaN && random() % 4 === 0 ? NAN_BITS : AWKWARD_BITS));
  },
} satisfies Record<string, Generator>;

export type Distribution = keyof typeof DISTRIBUTIONS;
