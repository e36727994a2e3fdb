/** Comparisons of ranks. */
import { ifElse } from '../trace/control.js';
import { type Monoid, monoid } from '../trace/monoid.js';
import { asValue, u32 } from '../trace/value.js';
import type { Flag, Rank } from './order.js';
import { chooseTuple } from './plain.js';

export function isSameRank(a: Rank, b: Rank): Flag {
  return a.map((word, k) => word.eq(b[k])).reduce((all, each) => all.and(each));
}

export function isLowerRank(a: Rank, b: Rank): Flag {
  return a.map((word, k) => word.lt(b[k])).reduce((byLower, each, k) => ifElse(a[k].eq(b[k]), byLower, each));
}

/** The least of some tuples of up to three words, of which the last counts most. The first word of its identity reads as −1. */
export function leastOf(words: number): Monoid {
  return monoid(
    Array.from({ length: words }, () => u32(0xffffffff).expression),
    (a, b) => chooseTuple(isLowerRank(b.map(asValue<'u32'>), a.map(asValue<'u32'>)), b, a),
    { isCommutative: true, name: (['min', 'least pair', 'least triple'] as const)[words - 1] },
  );
}
