/** Whether a timed result is right. Each takes linear time, since the inputs run to 2^28 elements. */
import { type Loop, newRoom } from './cpu/loop.js';
import type { Input } from './inputs.js';

export type Output = ArrayLike<number>;
export type Check = (x: Input, y: Output) => boolean;

export function everyIndex(length: number, y: Output, isRight: (index: number) => boolean): boolean {
  for (let i = 0; i < length; i++) if (!isRight(i)) return false;
  return y.length === length;
}

export const isCopy: Check = (x, y) => everyIndex(x.length, y, (i) => y[i] === x[i]);

/** Integers wrap. Floats must lie within the library's bound. */
export function sums(keeps: 'each prefix' | 'the total', map = (value: number): number => value): Check {
  return (x, y) => {
    const isFloat = x instanceof Float32Array;
    let sum = 0;
    let magnitude = 0;
    const isRight = (found: number): boolean => Math.abs(found - sum) <= (isFloat ? 1e-5 * magnitude : 0);
    for (let i = 0; i < x.length; i++) {
      sum = isFloat ? sum + map(x[i]) : (sum + map(x[i])) >>> 0;
      magnitude += Math.abs(x[i]);
      if (keeps === 'each prefix' && !isRight(y[i])) return false;
    }
    return keeps === 'each prefix' ? y.length === x.length : isRight(y[0]);
  };
}

export const keepsOdd: Check = (x, y) => {
  let kept = 0;
  for (let i = 0; i < x.length; i++) if (x[i] & 1 && y[kept++] !== x[i]) return false;
  return y.length === kept;
};

export const countsBytes: Check = (x, y) => {
  const counts = new Uint32Array(256);
  for (let i = 0; i < x.length; i++) counts[x[i]]++;
  return isCopy(counts, y);
};

const mix = (word: number): number => Math.imul(word ^ (word >>> 15), word | 1);

/** In order, and with the same sum of a hash of each element. */
export function isSortedFrom(start: number, end: number, x: Input, y: Output): boolean {
  let balance = 0;
  for (let i = start; i < end; i++) {
    if (i > start && !(y[i - 1] <= y[i])) return false;
    balance = (balance + mix(x[i]) - mix(y[i])) | 0;
  }
  return balance === 0;
}

export const isSorted: Check = (x, y) => y.length === x.length && isSortedFrom(0, x.length, x, y);

/** The same for doubles, whose hash takes both of their words. */
export const areSortedDoubles: Check = (x, y) => {
  const hashOf = ({ buffer, byteOffset, length }: Input): number => {
    const words = new Int32Array(buffer, byteOffset, 2 * length);
    let sum = 0;
    for (let i = 0; i < words.length; i += 2) sum = (sum + mix(mix(words[i]) ^ words[i + 1])) | 0;
    return sum;
  };
  return everyIndex(x.length, y, (i) => i === 0 || y[i - 1] <= y[i]) && hashOf(x) === hashOf(y as Input);
};

/** The first `count` indices of the stable order. Pairs of key and index that strictly rise cannot repeat. */
export function isOrder(sign: 1 | -1, count?: number): Check {
  return (x, y) => {
    const precedes = (a: number, b: number): boolean => sign * x[a] < sign * x[b] || (x[a] === x[b] && a < b);
    const length = Math.min(count ?? x.length, x.length);
    if (!everyIndex(length, y, (i) => y[i] < x.length && (i === 0 || precedes(y[i - 1], y[i])))) return false;
    if (length === x.length) return true;
    let ahead = 0;
    for (let i = 0; i < x.length; i++) if (precedes(i, y[length - 1])) ahead++;
    return ahead === length - 1;
  };
}

/** The indices of the elements below `limit`, in descending stable order. */
export function isOrderBelow(limit: number): Check {
  return (x, y) => {
    let kept = 0;
    for (let i = 0; i < x.length; i++) if (x[i] < limit) kept++;
    const precedes = (a: number, b: number): boolean => x[a] > x[b] || (x[a] === x[b] && a < b);
    return everyIndex(kept, y, (i) => x[y[i]] < limit && (i === 0 || precedes(y[i - 1], y[i])));
  };
}

export function isNear(loop: Loop): Check {
  return (x, y) => {
    const expected = loop(x, newRoom);
    return everyIndex(x.length, y, (i) => Math.abs(y[i] - expected[i]) < 1e-5);
  };
}
