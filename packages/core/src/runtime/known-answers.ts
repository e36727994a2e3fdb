/** For each family of shaders, a call that runs it, and the answer that plain JavaScript gives. */

import type { Calls } from '../calls/methods.js';
import { ifElse } from '../trace/control.js';

export type Words = Uint32Array<ArrayBuffer>;

export interface KnownAnswer {
  /** `x` has distinct words that look random, and at most 2²⁰ of them. */
  run(compute: Calls<'arrays'>, x: Words): Promise<ArrayLike<number> | number>;
  answer(x: Words): ArrayLike<number>;
}

export const topBytes = (x: Words): Words => x.map((word) => word >>> 24);
const asFloats = (x: Words): Float32Array => new Float32Array(x.buffer);

/** The sums of the prefixes of `x`, starting again after each `size` elements. */
export function prefixSums(x: Words, size = x.length): Words {
  const sums = x.slice();
  for (let i = 0; i < x.length; i++) if (i % size) sums[i] += sums[i - 1];
  return sums;
}

/** It sorts words that have those bits above the index. */
const orderByNineBits = (x: Words): Words =>
  x
    .map((word, i) => (word << 23) | i)
    .sort()
    .map((word) => word % 2 ** 23);

/** The rest are in with-algorithms.ts. */
export const KNOWN_ANSWERS: Record<string, KnownAnswer | undefined> = {
  scan: {
    run: (compute, x) => compute.scan(x),
    answer: prefixSums,
  },
  // Floats are added in a fixed order, which may take other shaders. These sums are small enough to be exact.
  'scan of floats': {
    run: (compute, x) => compute.scan(Float32Array.from(topBytes(x))),
    answer: (x) => prefixSums(topBytes(x)),
  },
  reduce: {
    run: (compute, x) => compute.reduce(x),
    answer: (x) => prefixSums(x).slice(-1),
  },
  // Nine bits take two passes or more, and give ties.
  sort: {
    run: (compute, x) => compute.argsort(x, { bits: 9 }),
    answer: orderByNineBits,
  },
  'sort of keys': {
    run: (compute, x) => compute.sort(x, { bits: 9 }),
    answer: (x) => orderByNineBits(x).map((i) => x[i]),
  },
  'integer arithmetic': {
    run: (compute, x) => compute.map(x, (v) => v.mul(v).toI32().shr(3).toU32().shr(1).mod(1001)),
    answer: (x) => x.map((word) => ((Math.imul(word, word) >> 3) >>> 1) % 1001),
  },
  // Each result is an eighth away from the next whole number, which is far more than any legal rounding error.
  'float arithmetic': {
    run: (compute, x) =>
      compute.map(x, (v) => {
        const whole = v.shr(20).toF32();
        return whole.mul(1.25).sub(whole.div(2)).add(0.125).floor().toU32();
      }),
    answer: (x) => x.map((word) => 0.75 * (word >>> 20)),
  },
  'float comparison': {
    run: (compute, x) => compute.map(asFloats(x), (v) => ifElse(v.lt(1), v.max(-1), 2)),
    answer: (x) => asFloats(x).map((float) => (float < 1 ? Math.max(float, -1) : 2)),
  },
};
