/** `compact`, `indicesWhere`, `topK`, `unique`, `reduceByKey`, `searchSorted`, and `mask` on `reduce`. */
import type { BufferRef, ElementType, WordArray } from '@foldscan/core';
import { firstDifference, firstDifferenceIn } from '../compare.js';
import { DISTRIBUTIONS, filled, TYPES } from '../data.js';
import { comparator, gathered, naiveOperator, sorted, sortingOrder } from '../oracle.js';
import { pick, type Random } from '../random.js';
import type { Subject } from '../subject.js';
import { lastNonZero } from './operators.js';

/** None, few, half, most or all are set. They are floats, since −0 must drop and NaN must keep. */
export function someFlags(length: number, random: Random): WordArray {
  const share = pick(random, [0, 0.01, 0.5, 0.5, 0.99, 1]);
  return filled('f32', length, () =>
    random() < share * 2 ** 32 ? pick(random, [1, -3, 1e-45, Number.NaN]) : pick(random, [0, -0]),
  );
}

function indicesOf(length: number, passes: (index: number) => boolean): WordArray {
  return filled('u32', length, (i) => i).filter((i) => passes(i));
}

function runStarts(keys: WordArray): WordArray {
  return indicesOf(keys.length, (i) => i === 0 || !Object.is(keys[i], keys[i - 1]));
}

const withFlags: Subject['inputs'] = (x, random) => [x, someFlags(x.length, random)];

function compacting(): Subject[] {
  return [
    ...(['u32', 'f32'] as const).map(
      (type): Subject => ({
        name: 'compact flags',
        type,
        inputs: withFlags,
        call: (api, x, flags) => api.compact(x, flags),
        check: ([x, flags], { result }) =>
          firstDifference(
            'result',
            x.filter((_, i) => flags[i] !== 0),
            result,
          ),
      }),
    ),
    {
      name: 'compact positive',
      type: 'i32',
      call: (api, x: BufferRef<'i32'>) => api.compact(x, (v) => v.gt(0)),
      check: ([x], { result }) =>
        firstDifference(
          'result',
          x.filter((v) => v > 0),
          result,
        ),
    },
    {
      name: 'indicesWhere',
      type: 'f32',
      call: (api, x) => api.indicesWhere(x),
      check: ([x], { result }) =>
        firstDifference(
          'result',
          indicesOf(x.length, (i) => x[i] !== 0),
          result,
        ),
    },
    {
      name: 'indicesWhere predicate',
      type: 'f32',
      call: (api, x: BufferRef<'f32'>) => api.indicesWhere(x, (v, i) => v.le(0).or(i.mod(97).eq(5))),
      check: ([x], { result }) =>
        firstDifference(
          'result',
          indicesOf(x.length, (i) => x[i] <= 0 || i % 97 === 5),
          result,
        ),
    },
    {
      name: 'reduce masked max',
      type: 'f32',
      inputs: withFlags,
      call: (api, x: BufferRef<'f32'>, mask) => api.reduce(x, { op: 'max', mask }),
      check: ([x, mask], { result }) =>
        firstDifference(
          'result',
          [
            (x as Float32Array).reduce(
              (most, v, i) => (mask[i] !== 0 ? Math.max(most, v) : most),
              Number.NEGATIVE_INFINITY,
            ),
          ],
          result,
        ),
    },
    {
      name: 'reduce masked map',
      type: 'i32',
      call: (api, x: BufferRef<'i32'>) => api.reduce(x, { map: (v) => v.neg(), mask: (v) => v.lt(0) }),
      check: ([x], { result }) =>
        firstDifference('result', [(x as Int32Array).reduce((sum, v) => (v < 0 ? (sum - v) | 0 : sum), 0)], result),
    },
  ];
}

function top(type: ElementType, k: number, smallest: boolean, isMasked: boolean): Subject {
  return {
    name: `topK ${k}${smallest ? ' smallest' : ''}${isMasked ? ' masked' : ''}`,
    type,
    maxLength: 2 ** 20,
    inputs: isMasked ? withFlags : undefined,
    call: (api, x, mask) => api.topK(x, k, { smallest, mask }),
    check([x, mask], results) {
      const indices = (sortingOrder(x, { descending: !smallest }) as Uint32Array)
        .filter((i) => mask?.[i] !== 0)
        .subarray(0, k);
      return firstDifferenceIn(results, { indices, values: gathered(x, indices) });
    },
  };
}

function distinct(type: ElementType): Subject {
  return {
    name: 'unique',
    type,
    maxLength: 2 ** 24,
    call: (api, x) => api.unique(x),
    check([x], results) {
      const keys = sorted(x, {});
      const starts = runStarts(keys);
      return firstDifferenceIn(results, {
        values: gathered(keys, starts),
        counts: starts.map((start, k) => (starts[k + 1] ?? x.length) - start),
      });
    },
  };
}

function byKey(name: string, type: ElementType, op: unknown, combine: (a: number, b: number) => number): Subject {
  return {
    name: `reduceByKey ${name}`,
    type,
    maxLength: 2 ** 24,
    inputs: (keys, random) => [keys, filled('u32', keys.length, () => (random() % 2) * random())],
    call: (api, keys, values) => api.reduceByKey(keys, values, { op: op as never }),
    check([keys, values], results) {
      const starts = runStarts(keys);
      const totals = starts.map((start, k) =>
        (values.subarray(start, starts[k + 1]) as Uint32Array).reduce(combine, 0),
      );
      return firstDifferenceIn(results, { keys: gathered(keys, starts), values: totals });
    },
  };
}

function search(type: ElementType, side: 'left' | 'right'): Subject {
  const compare = comparator({});
  return {
    name: `searchSorted ${side}`,
    type,
    maxLength: 2 ** 22,
    inputs(x, random) {
      const others = DISTRIBUTIONS['awkward floats'](type, Math.min(x.length + 1, 8), random);
      return [
        sorted(x, {}),
        filled(type, Math.min(x.length, 200) + Number(x.length === 0), () =>
          pick(random, x.length > 0 && random() % 4 ? x : others),
        ),
      ];
    },
    call: (api, keys, needles) => api.searchSorted(keys, needles, { side }),
    check([keys, needles], { result }) {
      // A place is right if what lies before it belongs before the needle, and what lies at it does not.
      const isBefore = (at: number, needle: number): boolean =>
        compare(keys[at], needle) < (side === 'left' ? 0 : Number.MIN_VALUE);
      const fits = (at: number, needle: number): boolean =>
        at <= keys.length && (at === 0 || isBefore(at - 1, needle)) && (at === keys.length || !isBefore(at, needle));
      const expected = Array.from(needles, (needle, i) =>
        fits(result[i], needle) ? result[i] : keys.filter((_, at) => isBefore(at, needle)).length,
      );
      return firstDifference('result', expected, result);
    },
  };
}

export function selectingSubjects(): Subject[] {
  return [
    ...compacting(),
    top('f32', 100, false, false),
    top('f32', 3, true, true),
    top('i32', 5000, true, false),
    top('u32', 0, false, true),
    ...TYPES.map(distinct),
    byKey('sum', 'u32', 'sum', naiveOperator('sum', 'u32').combine),
    byKey('last non-zero', 'f32', lastNonZero(), (a, b) => b || a),
    search('f32', 'left'),
    search('f32', 'right'),
    search('i32', 'left'),
    search('u32', 'right'),
  ];
}
