/** The operations on bits and on doubles that the CPU has loops of its own for, and the download of those loops. */
import { onDemand, type ReduceOp, type SortOp, uses } from '@foldscan/core';
import type { CpuBuffer } from './buffer.js';
import { DOUBLE_FUNCTIONS } from './doubles.js';
import type { BlockLoop, Register } from './primitives.js';

/** `verify` repeats WebGPU's ops here, so these must include all that WebGPU lists. */
export const BIT_PRIMITIVES = ['u32.clz', 'u32.popcount', 'u32.reverseBits', 'u32.mulHigh', 'u32.random'];

export const DOUBLE_PRIMITIVES = [
  ...[...DOUBLE_FUNCTIONS, ...'add sub mul div mod round exp2 eq lt le toF32 toU32 toI32'.split(' ')].map(
    (name) => `f64.${name}`,
  ),
  ...['u32', 'i32', 'f32', 'u64', 'i64'].map((type) => `${type}.toF64`),
];

/** These are there once `loadRareLoops` has met an op that needs them. */
export const rareLoops = {} as {
  ofBits?: Record<string, BlockLoop>;
  ofDoubles: (op: string, args: readonly Register[], low: Register, high: Register) => (n: number) => void;
};

const loadBits = onDemand("the CPU's operations on bits", () => import('./bit-loops.js'));
const loadDoubles = onDemand("the CPU's operations on doubles", () => import('./double-loops.js'));

/** The parts of any op that can hold a user's function. */
type Routines = Partial<Pick<ReduceOp<CpuBuffer>, 'source' | 'combiner'> & Pick<SortOp<CpuBuffer>, 'encode'>>;

export async function loadRareLoops(op: object): Promise<void> {
  const { source, combiner, encode } = op as Routines;
  const needs = (names: readonly string[]): boolean =>
    [source?.routine, combiner?.routine, encode].some(
      (routine) => routine && names.some((name) => uses(routine, name as never)),
    );
  if (needs(BIT_PRIMITIVES)) rareLoops.ofBits = (await loadBits()).BIT_LOOPS;
  if (needs(DOUBLE_PRIMITIVES)) rareLoops.ofDoubles = (await loadDoubles()).doublePrimitive;
}
