/** The data that every contender gets. The files of cuda/ make the same. */
import { boxSideAt } from '../harness/plain/bvh.js';

export type Input = Uint32Array<ArrayBuffer> | Float32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

type Formula = (index: number, length: number) => number;

function hash(index: number): number {
  let word = Math.imul(index + 1, 0x9e3779b1);
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return (word ^ (word >>> 16)) >>> 0;
}

/** A hash that has nothing to do with `hash(index)`, so that keys tell nothing of their values. */
const otherHash = (index: number): number => hash(~index);

/** These two are multiples of 2^-52, from −1 to 1. */
const floatAt = (index: number): number => (hash(index) | 0) / 2 ** 31;
const doubleAt = (index: number): number => floatAt(index) + (otherHash(index) >>> 11) / 2 ** 52;

/** Where extreme data has an ordinary element. */
export const isOrdinaryAt = (index: number): boolean => index % 64 === 0;

/** Elements of every exponent. Each cancels the one half the length away, unless they are ordinary. */
function extreme(ordinary: (index: number) => number, least: number, greatest: number): Formula {
  const scales = Float64Array.from({ length: greatest - least + 1 }, (_, k) => 2 ** (least + k));
  return (i, length) => {
    if (isOrdinaryAt(i)) return ordinary(i);
    const pair = i & (length / 2 - 1);
    return (i === pair ? 1 : -1) * ordinary(pair) * scales[hash(hash(pair)) % scales.length];
  };
}

/** Each of these columns has keys from 0 up to but not including this number, or its length if that is less. */
export const KEY_COUNTS = {
  '1 key': 1,
  '24 keys': 24,
  '256 keys': 256,
  '1000 keys': 1000,
  '2^16 keys': 2 ** 16,
  '2^20 keys': 2 ** 20,
  'a key a row': 2 ** 32,
  'skewed keys': 2 ** 16,
};

const evenKeys =
  (count: number): Formula =>
  (i, length) =>
    otherHash(i) % Math.min(count, length);

const KEYS = {
  ...(Object.fromEntries(Object.entries(KEY_COUNTS).map(([name, count]) => [name, evenKeys(count)])) as Record<
    keyof typeof KEY_COUNTS,
    Formula
  >),
  'a key a row': (i, length) => Math.imul(i, 0x9e3779b1) & (length - 1),
  // Half of the rows have the key 0, and the rest thin out as by Zipf's law.
  'skewed keys': (i, length) => ((otherHash(i) >>> 16) >>> (otherHash(i) & 31)) % length,
  '1000 scattered keys': (i) => {
    const rank = otherHash(i) % 1000;
    return rank * 2 ** 22 + (hash(rank) >>> 10);
  },
  '40 halves': (i) => ((otherHash(i) >>> 8) % 40) / 2 - 10,
} satisfies Record<string, Formula>;

/** The length of a row of 'sorted rows'. */
export const SORTED_ROW = 1024;

const SHAPED = {
  // Each pair of these adds up to 2.
  'even counts': (i) => (i % 2 === 0 ? hash(i) % 3 : 2 - (hash(i - 1) % 3)),
  // One count is half of the total, and one in 1,024 shares the rest.
  'skewed counts': (i, length) => (i === length / 2 ? length / 2 : i % 1024 === 7 ? 512 : 0),
  'sorted unevenly': (i, length) => (i / length) ** 2 * 2 ** 32,
  'sorted rows': (i) => (i % SORTED_ROW) * 2 ** 22 + (otherHash(i) >>> 10),
  runs: (i) => i >> 4,
  // Each segment has from 0 to 199 elements, and they end at the length.
  'ragged offsets': (k, length) => (k === 0 ? 0 : Math.min(length, 100 * k - (hash(k) % 100))),
  // A segment for every 16 elements, of which the middle one has them all.
  'all empty offsets': (k, length) => (k > length / 32 ? length : 0),
  'all of one element offsets': (k) => k,
  // As many segments, of 1 to 7 elements. The middle one has the other three quarters.
  'one giant offsets': (k, length) =>
    k === 0 ? 0 : Math.min(length, 4 * k + (hash(k) % 4) + (k > length / 32 ? 0.75 * length : 0)),
  // Distances from a camera, and the same as the bits of half floats.
  depths: (i) => 1 + 99 * Math.abs(floatAt(i)),
  'short depths': (i) => 0x3c00 + Math.floor(1024 * Math.log2(1 + 99 * Math.abs(floatAt(i)))),
  'foreign keys': (i, length) => hash(i) % length,
  // Whole numbers, which project exactly: a position, and then small ones.
  splats: (i) => (i % 8 < 3 ? (hash(i) % 601) - 300 : hash(i) % 20),
  boxes: (i) => boxSideAt(i, hash),
} satisfies Record<string, Formula>;

/** These have another number of elements than the length that they are for. */
const LENGTHS: Partial<Record<Distribution, (length: number) => number>> = {
  splats: (length) => 8 * length,
  boxes: (length) => 6 * length,
  'ragged offsets': (length) => Math.ceil(length / 100) + 2,
  'all empty offsets': (length) => length / 16 + 1,
  'all of one element offsets': (length) => length + 1,
  'one giant offsets': (length) => length / 16 + 1,
  'random pairs': (length) => 2 * length,
};

const ELEMENTS = {
  random: hash,
  'random pairs': hash,
  floats: floatAt,
  doubles: doubleAt,
  'extreme floats': extreme(floatAt, -140, 127),
  'extreme doubles': extreme(doubleAt, -1060, 1023),
  bytes: (i) => hash(i) >>> 24,
  sorted: (i, length) => i * (2 ** 32 / length),
  'all equal': () => 77,
  'few values': (i) => hash(hash(i) % 5),
  flags: (i) => otherHash(i) >>> 31,
  ...KEYS,
  ...SHAPED,
} satisfies Record<string, Formula>;

export type Distribution = keyof typeof ELEMENTS;

const ARRAYS: Partial<Record<Distribution, new (length: number) => Input>> = {
  floats: Float32Array,
  'extreme floats': Float32Array,
  '40 halves': Float32Array,
  depths: Float32Array,
  splats: Float32Array,
  boxes: Float32Array,
  doubles: Float64Array,
  'extreme doubles': Float64Array,
};

/** Room for all the columns of one work, but not for two of the longest inputs. */
const MAX_KEPT_ELEMENTS = 2 ** 26;

/** The least recently used comes first. */
const kept = new Map<string, Input>();

function generate(distribution: Distribution, length: number): Input {
  const input = new (ARRAYS[distribution] ?? Uint32Array)(LENGTHS[distribution]?.(length) ?? length);
  const element = ELEMENTS[distribution];
  for (let i = 0; i < input.length; i++) input[i] = element(i, length);
  return input;
}

export function inputOf(distribution: Distribution, length: number): Input {
  const key = `${distribution} ${length}`;
  const input = kept.get(key) ?? generate(distribution, length);
  kept.delete(key);
  let elements = input.length;
  for (const [other, each] of [...kept].reverse()) {
    elements += each.length;
    if (elements > MAX_KEPT_ELEMENTS) kept.delete(other);
  }
  kept.set(key, input);
  return input;
}

export function indices(length: number): Uint32Array<ArrayBuffer> {
  const all = new Uint32Array(length);
  for (let i = 0; i < length; i++) all[i] = i;
  return all;
}
