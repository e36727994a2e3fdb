/** `segments` on reduce, scan and the sorts. Each result is the plain call's on each segment, joined. */
import type { ElementType, Planner, WordArray } from '@foldscan/core';
import { firstDifference, firstDifferenceIn } from '../compare.js';
import { filled } from '../data.js';
import { gathered, type NaiveOperator, naiveOperator, type Ordering, prefixes, sortingOrder } from '../oracle.js';
import { pick, type Random } from '../random.js';
import type { Subject } from '../subject.js';
import { suitedTo } from './fold.js';
import { lastNonZero } from './operators.js';

/** The size of each row, or undefined for offsets. */
type Rows = number | undefined;

const ROW = 5;

/** One huge segment, a few, or very many tiny ones; some are empty, at either end too. */
export function someOffsets(length: number, random: Random): WordArray {
  const cuts = pick(random, [0, 1, 7, length >> 11, length >> 5, length >> 1]);
  const reach = pick(random, [length, length, length >> 4]);
  const offsets = filled('u32', cuts + 2, (k) =>
    k === 0 ? 0 : k === 1 || random() % 50 === 0 ? length : random() % (reach + 1),
  );
  return offsets.sort();
}

type Check = (
  x: WordArray,
  offsets: ArrayLike<number>,
  results: Parameters<Subject['check']>[1],
) => ReturnType<Subject['check']>;

function inSegments(
  name: string,
  type: ElementType,
  row: Rows,
  call: (api: Planner, x: never, segments: never) => unknown,
  check: Check,
): Subject {
  const suited = (x: WordArray, random: Random): WordArray =>
    name.includes('sum') ? suitedTo('sum', type, x, random) : x;
  return {
    name: `${name} in ${row ? `rows${row === ROW ? '' : ` of ${row}`}` : 'segments'}`,
    type,
    maxLength: name.includes('sort') ? 2 ** 20 : 2 ** 22,
    inputs: (x, random) =>
      row ? [suited(x.subarray(x.length % row), random)] : [suited(x, random), someOffsets(x.length, random)],
    call: (api, x, offsets) => call(api, x as never, (offsets ?? { size: row }) as never),
    check: ([x, offsets], results) =>
      check(x, row ? filled('u32', x.length / row + 1, (k) => row * k) : offsets, results),
  };
}

function folding(name: string, type: ElementType, op: never, naive: NaiveOperator, row: Rows): Subject[] {
  const sizes: NaiveOperator = { identity: 0, combine: (total, element) => total + Math.abs(element) };
  const checkBy =
    (part: (totals: Float64Array) => Float64Array): Check =>
    (x, offsets, { result }) => {
      const joined = (operator: NaiveOperator): number[] =>
        Array.from({ length: offsets.length - 1 }, (_, k) => [
          ...part(prefixes(x.subarray(offsets[k], offsets[k + 1]), operator)),
        ]).flat();
      const bounds = name === 'sum' && type === 'f32' ? joined(sizes) : undefined;
      return firstDifference(
        'result',
        joined(naive),
        result,
        bounds && ((i) => 1e-5 * bounds[i] + x.length * 2 ** -126),
      );
    };
  return [
    inSegments(
      `reduce ${name}`,
      type,
      row,
      (api, x, segments) => api.reduce(x, { op, segments }),
      checkBy((all) => all.subarray(-1)),
    ),
    inSegments(
      `scan ${name}`,
      type,
      row,
      (api, x, segments) => api.scan(x, { op, segments }),
      checkBy((all) => all.subarray(1)),
    ),
    inSegments(
      `scan ${name} exclusive`,
      type,
      row,
      (api, x, segments) => api.scan(x, { op, segments, exclusive: true }),
      checkBy((all) => all.subarray(0, -1)),
    ),
  ];
}

function sorting(type: ElementType, ordering: Ordering, row: Rows): Subject[] {
  const orderOf = (x: WordArray, offsets: ArrayLike<number>): number[] =>
    Array.from({ length: offsets.length - 1 }, (_, k) =>
      Array.from(sortingOrder(x.subarray(offsets[k], offsets[k + 1]), ordering), (i) => offsets[k] + i),
    ).flat();
  return [
    inSegments(
      'sort',
      type,
      row,
      (api, x, segments) => api.sort(x, { ...ordering, segments }),
      (x, offsets, { result }) => firstDifference('result', gathered(x, orderOf(x, offsets)), result),
    ),
    inSegments(
      'argsort',
      type,
      row,
      (api, x, segments) => api.argsort(x, { ...ordering, segments }),
      (x, offsets, { result }) => firstDifference('result', orderOf(x, offsets), result),
    ),
    inSegments(
      'sortByKey',
      type,
      row,
      (api, x, segments) => api.sortByKey(x, x, { ...ordering, segments }),
      (x, offsets, results) => {
        const moved = gathered(x, orderOf(x, offsets));
        return firstDifferenceIn(results, { keys: moved, values: moved });
      },
    ),
  ];
}

/**
 * A GPU treats a row by its size: whether a thread, a workgroup or several have it, and whether whole rows fill a tile.
 * Each list has sizes on both sides of those thresholds, for a real GPU's tiles and for smaller ones.
 */
const SIZES = {
  reduce: [2, 16, 130, 1024, 9001],
  scan: [130, 1024, 2049, 9001],
  sort: [32, 130, 1024, 4096, 4097, 11_003],
};

export function segmentSubjects(): Subject[] {
  const ofSums = (row: Rows): Subject[] => folding('sum', 'f32', 'sum' as never, naiveOperator('sum', 'f32'), row);
  const inOrder = (row: Rows): Subject[] =>
    folding('last non-zero', 'u32', lastNonZero() as never, { identity: 0, combine: (a, b) => b || a }, row);
  return [
    ...ofSums(undefined),
    ...inOrder(undefined),
    ...folding('min', 'i32', 'min' as never, naiveOperator('min', 'i32'), ROW),
    ...sorting('f32', { descending: true }, undefined),
    ...sorting('u32', { bits: 9 }, ROW),
    ...SIZES.reduce.flatMap((row) => [ofSums(row)[0], inOrder(row)[0]]),
    ...SIZES.scan.flatMap((row) => [ofSums(row)[1], inOrder(row)[2]]),
    ...SIZES.sort.flatMap((row) => sorting('i32', {}, row).slice(0, 2)),
  ];
}
