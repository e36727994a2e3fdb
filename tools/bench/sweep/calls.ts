/** Every call, in each form that takes another way through a backend, with a check of each element of its result. */
import { type BufferRef, type ComputeBuffer, ifElse, kernel, loop, type Planner, u32, type Value } from 'foldscan';
import { blockSums } from '../../../examples/wgsl.js';
import { anywhereAt, type Columns, SEGMENT, SHUFFLE, UNSHUFFLE } from './columns.js';

type Word = Value<'u32'>;
type Words = BufferRef<'u32'>;

/** What a check may use. `n` is the input's length. */
interface Given extends Columns {
  readonly p: Planner;
  readonly n: Word;
  readonly amount: Word;
  readonly result: Words;
}

export interface SweptCall {
  /** For a call in which something other than the length grows: the amounts of it. */
  readonly amounts?: readonly number[];
  /** Why the hardware makes a cliff in this call, if it does. */
  readonly reason?: string;
  call(p: Planner, columns: Columns, amount: number): BufferRef | BufferRef<'f64'>;
  /** The length of the result. By default it is the input's. */
  length?(n: number, amount: number): number;
  /** Whether `y`, the element at `j` of the result, is right. It is converted to u32 first. */
  isRight(y: Word, j: Word, given: Given): Value<'bool'>;
}

const OUTGROWS_CACHE = 'it reads at random, and its input outgrows a cache';

const powersOfTwo = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, k) => 2 ** (from + k));

/** The sum of `random` from `start` up to but not including `end`. */
function sumOfRandom(start: Word, end: Word): Word {
  const below = (m: Word): Word => m.div(2).mul(m.sub(1).or(1));
  return below(end).sub(below(start)).mul(SHUFFLE);
}

/** How many indices below `n` leave the remainder `j` when divided by `period`. */
const occurrences = (j: Word, n: Word, period: Word | number): Word => n.add(period).sub(j).sub(1).div(period);
/** How many of the ones of `sparse` lie below `end`. */
const onesBelow = (end: Word): Word => end.add(16).div(17);
/** How many of them have `j` in `few`. They are 17,000 apart, and 6 × 1000 + 1 is a multiple of 17. */
const onesWithKey = (j: Word, n: Word): Word => occurrences(j.mul(6).mod(17).mul(1000).add(j), n, 17_000);
const startOfSegment = (j: Word): Word => j.sub(j.mod(SEGMENT));
const countOf = (flags: Words, p: Planner): Word => p.reduce(flags).at(0);

/** Distinct elements of `random` that rise can only be all of them, in order. */
const isSortedKey: SweptCall['isRight'] = (y, j, { result, n }) =>
  y
    .mul(UNSHUFFLE)
    .lt(n)
    .and(j.eq(0).or(result.at(j.sub(1)).lt(y)));
const isSortedIndex: SweptCall['isRight'] = (y, j, { result, n }) =>
  y.lt(n).and(j.eq(0).or(result.at(j.sub(1)).mul(SHUFFLE).lt(y.mul(SHUFFLE))));

/** The keys fall, and no more than they are at least the last of them. */
const isAmongBest: SweptCall['isRight'] = (y, j, { p, result, random, n }) => {
  const count = p.length(result).at(0);
  const reaching = countOf(
    p.map(random, (v) => v.ge(result.at(count.sub(1))).toU32()),
    p,
  );
  return y
    .mul(UNSHUFFLE)
    .lt(n)
    .and(j.eq(0).or(result.at(j.sub(1)).gt(y)))
    .and(reaching.eq(count));
};

const extreme = (name: 'argmin' | 'argmax', beats: 'lt' | 'gt'): SweptCall => ({
  call: (p, { random }) => p[name](random),
  length: () => 1,
  isRight: (y, _, { p, random, result, n }) =>
    y.lt(n).and(
      countOf(
        p.map(random, (v) => v[beats](random.at(result.at(0))).toU32()),
        p,
      ).eq(0),
    ),
});

const sumsByFew = (groups?: number): SweptCall => ({
  call: (p, { few, sparse }) => p.groupBy(few, { sum: { op: 'sum', of: sparse } }, { groups } as object).values.sum,
  length: () => 1000,
  isRight: (y, j, { n }) => y.eq(onesWithKey(j, n)),
});

const growingGroups = (areGiven: boolean): SweptCall => ({
  amounts: powersOfTwo(0, 22),
  call(p, { random }, amount) {
    const [keys, ones] = p.map(random, (v) => [v.mod(amount), v.ge(0).toF32()]);
    return p.groupBy(keys, { sum: { op: 'sum', of: ones } }, (areGiven ? { groups: amount } : {}) as object).values.sum;
  },
  length: (_, amount) => amount,
  isRight: (y, j, { n, amount }) => y.eq(occurrences(j.mul(UNSHUFFLE).mod(amount), n, amount)),
});

const window = kernel({ inputs: { x: 'u32' }, outputs: { y: 'u32' } }, (i, { x }) => ({
  y: loop(0, 8, u32(0), (k, sum) => sum.add(x.at(i.add(k)))),
}));

/** Rows and axes divide a length that is a multiple of this. */
const BLOCK = 1000;
const ROWS = { size: SEGMENT };
const AXIS = { size: 100, stride: 10 };

const wholeBlocksIn = (n: number): number => n - (n % BLOCK);

/** As much of `x` as fills whole blocks. The host knows that length if it knows the length of `x`. */
function wholeBlocks<T extends 'u32' | 'f32'>(p: Planner, x: BufferRef<T>): BufferRef<T> {
  const { length } = x as ComputeBuffer<T>;
  const onDevice = (): Words => p.map(p.length(x), (n) => n.sub(n.mod(BLOCK)));
  return p.slice(x, { length: length === undefined ? onDevice() : wholeBlocksIn(length) });
}

/** The sum of `count` elements of `random` along `AXIS`, from `start` on. */
const sumAlongAxis = (start: Word, count: Word): Word => start.add(count.sub(1).mul(5)).mul(count).mul(SHUFFLE);

const SHAPED_CALLS = {
  'shapes, argmax of rows': {
    call: (p, { sparse }) => p.argmax(wholeBlocks(p, sparse), { segments: ROWS }),
    length: (n) => wholeBlocksIn(n) / SEGMENT,
    isRight: (y, j) => y.eq(onesBelow(j.mul(SEGMENT)).mul(17)),
  },
  'shapes, topK of rows': {
    call: (p, { few }) => p.topK(wholeBlocks(p, few), 3, { segments: ROWS }).indices,
    length: (n) => (3 * wholeBlocksIn(n)) / SEGMENT,
    isRight: (y, j) => y.eq(j.div(3).add(1).mul(SEGMENT).sub(1).sub(j.mod(3))),
  },
  'shapes, histogram of segments': {
    call: (p, { sparse, offsets }) => p.histogram(sparse, { bins: 2, segments: offsets }),
    length: (n) => 2 * Math.ceil(n / SEGMENT),
    isRight(y, j, { n }) {
      const start = j.div(2).mul(SEGMENT);
      const end = start.add(SEGMENT).min(n);
      const ones = onesBelow(end).sub(onesBelow(start));
      return y.eq(ifElse(j.mod(2).eq(1), ones, end.sub(start).sub(ones)));
    },
  },
  'shapes, histogram on a grid': {
    call: (p, { few, sparse }) => p.histogram([few, sparse], { bins: [1000, 2] }),
    length: () => 2000,
    isRight(y, j, { n }) {
      const ones = onesWithKey(j.div(2), n);
      return y.eq(ifElse(j.mod(2).eq(1), ones, occurrences(j.div(2), n, 1000).sub(ones)));
    },
  },
  'shapes, reduce along an axis': {
    call: (p, { random }) => p.reduce(wholeBlocks(p, random), { segments: AXIS }),
    length: (n) => wholeBlocksIn(n) / AXIS.size,
    isRight: (y, j) => y.eq(sumAlongAxis(j.div(10).mul(BLOCK).add(j.mod(10)), u32(AXIS.size))),
  },
  'shapes, scan along an axis': {
    call: (p, { random }) => p.scan(wholeBlocks(p, random), { segments: AXIS }),
    length: wholeBlocksIn,
    isRight(y, j) {
      const before = j.mod(BLOCK).div(10);
      return y.eq(sumAlongAxis(j.sub(before.mul(10)), before.add(1)));
    },
  },
  'shapes, reverse scan': {
    call: (p, { random }) => p.scan(random, { reverse: true }),
    isRight: (y, j, { n }) => y.eq(sumOfRandom(j, n)),
  },
  'shapes, argsort by two keys': {
    reason: OUTGROWS_CACHE,
    call: (p, { few, random }) => p.argsort([few, random]),
    isRight(y, j, { result, n }) {
      const before = result.at(j.sub(1));
      const [a, b] = [before.mod(1000), y.mod(1000)];
      const rises = ifElse(a.eq(b), before.mul(SHUFFLE).lt(y.mul(SHUFFLE)), a.lt(b));
      return y.lt(n).and(j.eq(0).or(rises));
    },
  },
  'shapes, unique with inverse': {
    call: (p, { few }) => p.unique(few, { inverse: true }).inverse,
    isRight: (y, j) => y.eq(j.mod(1000)),
  },
  'shapes, searchSorted in segments': {
    call: (p, { index, anywhere, offsets }) => p.searchSorted(index, anywhere, { segments: offsets }),
    isRight: (y, j, { n }) => y.eq(anywhereAt(j, n).clamp(startOfSegment(j), startOfSegment(j).add(SEGMENT))),
  },
  'shapes, slice': {
    call: (p, { random }) => p.slice(random, { offset: 1, stride: 3 }),
    length: (n) => Math.ceil((n - 1) / 3),
    isRight: (y, j) => y.eq(j.mul(3).add(1).mul(SHUFFLE)),
  },
  // The counts are 0, 1, 2, 0, 1, 2 and so on.
  'shapes, expand': {
    call: (p, { index }) =>
      p.expand(
        p.map(index, (i) => i.mod(3)),
        { capacity: index.capacity },
      ).source,
    length: (n) => n - Math.min(1, n % 3),
    isRight: (y, j) => y.eq(ifElse(j.mod(3).eq(2), j, j.add(1))),
  },
  'shapes, expand of one giant count': {
    call(p, { index }) {
      const n = p.length(index).at(0);
      return p.expand(
        p.map(index, (i) => ifElse(i.eq(7), n, 0)),
        { capacity: index.capacity },
      ).rank;
    },
    isRight: (y, j) => y.eq(j),
  },
  'shapes, merge': {
    call: (p, { index }) => p.merge(p.slice(index, { stride: 2 }), p.slice(index, { offset: 1, stride: 2 })).indices,
    isRight: (y, j, { n }) => y.eq(j.div(2).add(j.mod(2).mul(n.add(1).div(2)))),
  },
} satisfies Record<string, SweptCall>;

export const SWEPT_CALLS = {
  map: {
    call: (p, { random }) => p.map(random, (v) => v.add(7)),
    isRight: (y, j) => y.eq(j.mul(SHUFFLE).add(7)),
  },
  'dispatch, with a loop': {
    call: (p, { random }) => p.dispatch(window, { x: random }).y,
    isRight: (y, j, { n }) => y.eq(sumOfRandom(j, j.add(8).min(n))),
  },
  'dispatch, in WGSL': {
    call: (p, { random }) => p.dispatch(blockSums, { x: random }, { params: { offset: 0 } }).sums,
    isRight: (y, j) => y.eq(sumOfRandom(j.sub(j.mod(64)), j.add(1))),
  },
  reduce: {
    call: (p, { random }) => p.reduce(random),
    length: () => 1,
    isRight: (y, _, { n }) => y.eq(sumOfRandom(u32(0), n)),
  },
  'reduce, segments': {
    call: (p, { random, offsets }) => p.reduce(random, { segments: offsets }),
    length: (n) => Math.ceil(n / SEGMENT),
    isRight: (y, j, { n }) => y.eq(sumOfRandom(j.mul(SEGMENT), j.add(1).mul(SEGMENT).min(n))),
  },
  argmin: extreme('argmin', 'lt'),
  argmax: extreme('argmax', 'gt'),
  scan: {
    call: (p, { random }) => p.scan(random),
    isRight: (y, j) => y.eq(sumOfRandom(u32(0), j.add(1))),
  },
  'scan f32': {
    call: (p, { sparse }) => p.scan(sparse),
    isRight: (y, j) => y.eq(j.div(17).add(1)),
  },
  'scan, segments': {
    call: (p, { random, offsets }) => p.scan(random, { segments: offsets }),
    isRight: (y, j) => y.eq(sumOfRandom(startOfSegment(j), j.add(1))),
  },
  sort: { call: (p, { random }) => p.sort(random), isRight: isSortedKey },
  argsort: { call: (p, { random }) => p.argsort(random), isRight: isSortedIndex },
  sortByKey: { call: (p, { random, index }) => p.sortByKey(random, index).values, isRight: isSortedIndex },
  'sort, segments': {
    call: (p, { random, offsets }) => p.sort(random, { segments: offsets }),
    isRight: (y, j, { result, n }) => {
      const [source, start] = [y.mul(UNSHUFFLE), startOfSegment(j)];
      const isInSegment = source.lt(n).and(startOfSegment(source).eq(start));
      return isInSegment.and(j.eq(start).or(result.at(j.sub(1)).lt(y)));
    },
  },
  topK: { call: (p, { random }) => p.topK(random, 100).values, length: () => 100, isRight: isAmongBest },
  'topK, as k grows': {
    amounts: powersOfTwo(9, 22),
    call: (p, { random }, k) => p.topK(random, k).values,
    length: (n, k) => Math.min(n, k),
    isRight: isAmongBest,
  },
  compact: {
    call: (p, { random }) => p.compact(random, (v) => v.and(1)),
    length: (n) => n >> 1,
    isRight: (y, j) => y.eq(j.mul(2).add(1).mul(SHUFFLE)),
  },
  indicesWhere: {
    call: (p, { sparse }) => p.indicesWhere(sparse),
    length: (n) => Math.ceil(n / 17),
    isRight: (y, j) => y.eq(j.mul(17)),
  },
  gather: {
    reason: OUTGROWS_CACHE,
    call: (p, { random, anywhere }) => p.gather(random, anywhere),
    isRight: (y, j, { n }) => y.eq(anywhereAt(j, n).mul(SHUFFLE)),
  },
  scatter: {
    call: (p, { random, reversed }) => p.scatter(random, reversed),
    isRight: (y, j, { n }) => y.eq(n.sub(1).sub(j).mul(SHUFFLE)),
  },
  histogram: {
    call: (p, { few }) => p.histogram(few, { bins: 1000 }),
    length: () => 1000,
    isRight: (y, j, { n }) => y.eq(occurrences(j, n, 1000)),
  },
  'histogram over a range': {
    call: (p, { few }) =>
      p.histogram(
        p.map(few, (v) => v.toF32()),
        { bins: 500, range: [0, 1000] },
      ),
    length: () => 500,
    isRight: (y, j, { n }) => y.eq(occurrences(j.mul(2), n, 1000).add(occurrences(j.mul(2).add(1), n, 1000))),
  },
  'histogram, f32 weights': {
    call: (p, { few, sparse }) => p.histogram(few, { bins: 1000, weights: sparse }),
    length: () => 1000,
    isRight: (y, j, { n }) => y.eq(onesWithKey(j, n)),
  },
  'histogram, as its bins grow': {
    amounts: powersOfTwo(6, 16),
    call: (p, { random }, bins) =>
      p.histogram(
        p.map(random, (v) => v.mod(bins)),
        { bins },
      ),
    length: (_, bins) => bins,
    isRight: (y, j, { n, amount }) => y.eq(occurrences(j.mul(UNSHUFFLE).mod(amount), n, amount)),
  },
  reduceByKey: {
    call: (p, { runs, random }) => p.reduceByKey(runs, random).values,
    length: (n) => Math.ceil(n / 16),
    isRight: (y, j, { n }) => y.eq(sumOfRandom(j.mul(16), j.add(1).mul(16).min(n))),
  },
  unique: {
    call: (p, { few }) => p.unique(few).counts,
    length: () => 1000,
    isRight: (y, j, { n }) => y.eq(occurrences(j, n, 1000)),
  },
  searchSorted: {
    reason: OUTGROWS_CACHE,
    call: (p, { index, anywhere }) => p.searchSorted(index, anywhere),
    isRight: (y, j, { n }) => y.eq(anywhereAt(j, n)),
  },
  sum: {
    call: (p, { sparse }) => p.sum(sparse),
    length: () => 1,
    isRight: (y, _, { n }) => y.eq(onesBelow(n)),
  },
  'sum f64': {
    call: (p, { sparse }) => p.sum(sparse, { map: (v) => v.toF64() }),
    length: () => 1,
    isRight: (y, _, { n }) => y.eq(onesBelow(n)),
  },
  'sum, segments': {
    call: (p, { sparse, offsets }) => p.sum(sparse, { segments: offsets }),
    length: (n) => Math.ceil(n / SEGMENT),
    isRight: (y, j, { n }) => y.eq(onesBelow(j.add(1).mul(SEGMENT).min(n)).sub(onesBelow(j.mul(SEGMENT)))),
  },
  mean: {
    call: (p, { index }) => p.mean(index, { map: (v) => v.mul(2) }),
    length: () => 1,
    isRight: (y, _, { n }) => y.eq(n.sub(1)),
  },
  quantile: {
    call: (p, { random }) => p.quantile(random, 0.5),
    length: () => 1,
    isRight: (_y, _j, { p, random, result, n }) =>
      countOf(
        p.map(random, (v) => v.le(result.at(0)).toU32()),
        p,
      ).eq(n.add(1).div(2)),
  },
  groupBy: sumsByFew(),
  'groupBy, groups given': sumsByFew(1000),
  'groupBy, a key a row': {
    call: (p, { random }) => p.groupBy(random, { sum: { op: 'sum', of: random } }).values.sum,
    isRight: isSortedKey,
  },
  'groupBy, as its keys grow': growingGroups(false),
  'groupBy, as its given groups grow': growingGroups(true),
  ...SHAPED_CALLS,
} satisfies Record<string, SweptCall>;

export type SweptName = keyof typeof SWEPT_CALLS;
