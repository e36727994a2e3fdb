import type { ElementType } from '@foldscan/core';
import { firstDifference } from '../compare.js';
import { filled, TYPES } from '../data.js';
import { gathered, type Ordering, sorted, sortingOrder } from '../oracle.js';
import type { Subject } from '../subject.js';

/** Values are a scrambling of the indices that can be undone, so that a result shows the order that made it. */
const scramble = (index: number): number => Math.imul(index, 0x9e3779b1);
const unscramble = (value: number): number => Math.imul(value, 0x0e8b2f51) >>> 0;

function subjectsFor(type: ElementType, ordering: Ordering): Subject[] {
  const options = `${ordering.descending ? ' descending' : ''}${ordering.bits ? ` bits ${ordering.bits}` : ''}`;
  return [
    {
      name: `sort${options}`,
      type,
      ...(ordering.bits && { maxLength: 2 ** 20 }),
      call: (api, x) => api.sort(x, ordering),
      check: ([x], { result }) => firstDifference('result', sorted(x, ordering), result),
    },
    {
      name: `argsort${options}`,
      type,
      call: (api, x) => api.argsort(x, ordering),
      check: ([x], { result }) => firstDifference('result', sortingOrder(x, ordering, result), result),
    },
    {
      name: `sortByKey${options}`,
      type,
      inputs: (x) => [x, filled('i32', x.length, scramble)],
      call: (api, keys, values) => api.sortByKey(keys, values, ordering),
      check([keys, values], results) {
        const order = sortingOrder(
          keys,
          ordering,
          filled('u32', results.values.length, (i) => unscramble(results.values[i])),
        );
        return (
          firstDifference('keys', gathered(keys, order), results.keys) ??
          firstDifference('values', gathered(values, order), results.values)
        );
      },
    },
  ];
}

/** Odd and even counts of passes, and digits that are cut short. */
const BY_BITS: Ordering[] = [{ bits: 1 }, { bits: 11, descending: true }, { bits: 16 }, { bits: 21 }];

/** A sort may skip the digits that all keys share, so any of the four bytes are made the same. One key may differ all the same. */
function withSharedBytes(subject: Subject): Subject {
  return {
    ...subject,
    name: `${subject.name}, shared bytes`,
    inputs(x, random) {
      const varied = [0, 8, 16, 24].reduce((mask, shift) => mask | ((random() % 2 ? 255 : 0) << shift), 0);
      const [shared, outlier] = [random() & ~varied, random() % (2 * x.length)];
      const keys = filled(
        'u32',
        x.length,
        (i) => ((x[i] & varied) | shared) ^ (i === outlier ? 1 << (random() % 32) : 0),
      );
      return subject.inputs?.(keys, random) ?? [keys];
    },
  };
}

export function sortingSubjects(): Subject[] {
  return [
    ...TYPES.flatMap((type) => [...subjectsFor(type, {}), ...subjectsFor(type, { descending: true })]),
    ...BY_BITS.flatMap((ordering) => subjectsFor('u32', ordering)),
    ...[...subjectsFor('u32', {}), subjectsFor('u32', { bits: 21 })[1]].map(withSharedBytes),
  ];
}
