/** `argmin`, `argmax` and `topK`, with masks and segments. */
import type { Elements } from '../64-bit/data.js';
import { compare64 } from '../64-bit/oracle.js';
import type { AnySubject } from '../product.js';
import { bitmap, FLAGS, PREDICATE } from '../statistics/masks.js';
import { AGGREGATES, valuesAt } from '../statistics/oracle.js';
import { AXIS, OFFSETS, ROWS, regular } from './cuts.js';
import { inSegments, type Segmented } from './family.js';

export const extreme = (name: 'argmin' | 'argmax'): Segmented => ({
  call: (api, [x], options) => api[name](x, options),
  expected: ([x], segments) => segments.map((indices) => AGGREGATES[name](x, indices)),
});

export function best(k: number, smallest = false): Segmented {
  const bestOf = (x: Elements, indices: number[]): number[] =>
    [...indices].sort((i, j) => compare64(x[i], x[j], !smallest)).slice(0, k);
  return {
    call: (api, [x], options) => api.topK(x, k, { ...options, smallest }),
    expected([x], segments) {
      const winners = segments.map((indices) => bestOf(x, indices));
      const offsets = [0];
      for (const [s, { length }] of winners.entries()) offsets.push(offsets[s] + length);
      return { values: valuesAt(x, winners.flat()), indices: winners.flat(), segments: offsets };
    },
  };
}

export function extremeSubjects(): AnySubject[] {
  return [
    ...inSegments('argmin masked', { mask: FLAGS }, () => extreme('argmin')),
    ...inSegments('argmax in rows', { cuts: ROWS }, () => extreme('argmax')),
    ...inSegments('argmax by bitmap in segments', { cuts: OFFSETS, mask: bitmap(9) }, () => extreme('argmax')),
    ...inSegments('argmin by predicate along an axis', { cuts: AXIS, mask: PREDICATE }, () => extreme('argmin')),
    ...inSegments('topK 4 in rows', { cuts: ROWS }, () => best(4)),
    // Long enough for a GPU to choose among groups of each row, of which the last is short.
    ...inSegments('topK 7 smallest in long rows', { cuts: () => regular(1001) }, () => best(7, true)),
    ...inSegments('topK 5 in segments', { cuts: OFFSETS }, () => best(5)),
    ...inSegments('topK 40 smallest masked in segments', { cuts: OFFSETS, mask: FLAGS }, () => best(40, true)),
    ...inSegments('topK 2 by predicate along an axis', { cuts: AXIS, mask: PREDICATE }, () => best(2)),
  ];
}
