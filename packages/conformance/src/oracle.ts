/**
 * What each call means, in the plainest JavaScript. It shares no code with core or any backend, and compares numbers
 * where they compare bits.
 */
import type { ElementType, WordArray } from '@foldscan/core';
import { filled, typeOf } from './data.js';

export type OperatorName = 'sum' | 'product' | 'min' | 'max' | 'and' | 'or' | 'xor';

export interface NaiveOperator {
  readonly identity: number;
  combine(a: number, b: number): number;
}

const LEAST = { u32: 0, i32: -2147483648, f32: Number.NEGATIVE_INFINITY };
const GREATEST = { u32: 4294967295, i32: 2147483647, f32: Number.POSITIVE_INFINITY };

/** Floats are combined in double precision, which is exact enough to judge f32 by. */
export function naiveOperator(name: OperatorName, type: ElementType): NaiveOperator {
  const wrap = (x: number): number => (type === 'u32' ? x >>> 0 : type === 'i32' ? x | 0 : x);
  const operators: Record<OperatorName, NaiveOperator> = {
    sum: { identity: 0, combine: (a, b) => wrap(a + b) },
    product: { identity: 1, combine: (a, b) => (type === 'f32' ? a * b : wrap(Math.imul(a, b))) },
    min: { identity: GREATEST[type], combine: Math.min },
    max: { identity: LEAST[type], combine: Math.max },
    and: { identity: wrap(-1), combine: (a, b) => wrap(a & b) },
    or: { identity: 0, combine: (a, b) => wrap(a | b) },
    xor: { identity: 0, combine: (a, b) => wrap(a ^ b) },
  };
  return operators[name];
}

/** Entry `i` combines the first `i` elements, so there is one more entry than there are elements. */
export function prefixes(x: ArrayLike<number>, { identity, combine }: NaiveOperator): Float64Array {
  const totals = new Float64Array(x.length + 1);
  totals[0] = identity;
  for (let i = 0; i < x.length; i++) totals[i + 1] = combine(totals[i], x[i]);
  return totals;
}

/** The promised accuracy of the f32 sum of each prefix. */
export function sumTolerance(x: ArrayLike<number>): (count: number) => number {
  const sizes = prefixes(x, { identity: 0, combine: (total, element) => total + Math.abs(element) });
  return (count) => 1e-5 * sizes[count] + count * 2 ** -126;
}

export function indexOfExtreme(x: WordArray, name: 'min' | 'max'): number {
  let extreme = x[0];
  for (let i = 1; i < x.length; i++) extreme = Math[name](extreme, x[i]);
  return x.findIndex((element) => Object.is(element, extreme));
}

export interface Ordering {
  readonly descending?: boolean;
  readonly bits?: number;
}

export function comparator({ descending, bits }: Ordering): (a: number, b: number) => number {
  const direction = descending ? -1 : 1;
  const modulus = bits && 2 ** bits;
  if (modulus) return (a, b) => direction * ((a % modulus) - (b % modulus));
  return (a, b) => {
    if (Number.isNaN(a) || Number.isNaN(b)) return Number(Number.isNaN(a)) - Number(Number.isNaN(b));
    if (a === 0 && b === 0) return direction * (Number(Object.is(b, -0)) - Number(Object.is(a, -0)));
    return a === b ? 0 : a < b ? -direction : direction;
  };
}

export function gathered(x: WordArray, indices: ArrayLike<number>): WordArray {
  return filled(typeOf(x), indices.length, (i) => x[indices[i]] ?? 0);
}

/**
 * The stable order of `x`. Sorting by a comparator takes minutes at the largest lengths, so a `candidate` is tried
 * first: a list of `x.length` indices in strictly rising order of (key, index) can be nothing but the answer.
 */
export function sortingOrder(x: WordArray, ordering: Ordering, candidate?: ArrayLike<number>): ArrayLike<number> {
  const compare = comparator(ordering);
  if (candidate?.length === x.length && x.length > 4096) {
    const keys = gathered(x, candidate);
    const rises = (i: number): boolean =>
      i === 0 || (compare(keys[i - 1], keys[i]) || candidate[i - 1] - candidate[i]) < 0;
    if (keys.every((_, i) => x[candidate[i]] !== undefined && rises(i))) return candidate;
  }
  return filled('u32', x.length, (i) => i).sort((i, j) => compare(x[i], x[j]) || i - j);
}

export function sorted(x: WordArray, ordering: Ordering): WordArray {
  if (ordering.bits) return gathered(x, sortingOrder(x, ordering));
  const keys = x.slice().sort();
  const firstNaN = keys.findIndex(Number.isNaN);
  if (ordering.descending) keys.subarray(0, firstNaN < 0 ? keys.length : firstNaN).reverse();
  return keys;
}
