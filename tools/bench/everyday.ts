/** The calls that are composed from others on a GPU: segments, runs, searches and the like. */
import type { BufferRef } from 'foldscan';
import { areSortedDoubles, everyIndex, isCopy, isOrder, type Output } from './checks.js';
import { type Distribution, type Input, inputOf } from './inputs.js';
import { sortsOf, sumsOf } from './segments.js';
import { areCounts, areFirstGreatestInRows, risesBy, rowFor } from './shapes/checks.js';
import type { Work } from './works.js';

function areSumsOfRuns(x: Input, y: Output): boolean {
  const keys = inputOf('runs', x.length);
  const sums = new Uint32Array(keys[x.length - 1] + 1);
  for (let i = 0; i < x.length; i++) sums[keys[i]] += x[i];
  return isCopy(sums, y);
}

const unique = (input: Distribution): Work => ({
  input,
  call: (p, x) => p.unique(x),
  checked: ({ counts }) => counts,
  check(x, y) {
    const counts = new Map<number, { count: number }>();
    for (let i = 0; i < x.length; i++) {
      // As a signed integer, a key is hashed without being boxed.
      const found = counts.get(x[i] | 0);
      if (found) found.count++;
      else counts.set(x[i] | 0, { count: 1 });
    }
    const keys = Uint32Array.from(counts.keys()).sort();
    return everyIndex(keys.length, y, (k) => y[k] === counts.get(keys[k] | 0)?.count);
  },
});

function softmax(most: number): Work {
  return {
    input: 'floats',
    isJob: true,
    call(p, x: BufferRef<'f32'>) {
      const size = rowFor(most, x.capacity);
      const greatest = p.reduce(x, { op: 'max', segments: { size } });
      const weights = p.map(x, (v, i) => v.sub(greatest.at(i.div(size))).exp());
      const totals = p.reduce(weights, { segments: { size } });
      return p.map(weights, (weight, i) => weight.div(totals.at(i.div(size))));
    },
    check(x, y) {
      const weights = new Float64Array(rowFor(most, x.length));
      for (let start = 0; start < x.length; start += weights.length) {
        let total = 0;
        for (let i = 0; i < weights.length; i++) total += weights[i] = Math.exp(x[start + i]);
        for (let i = 0; i < weights.length; i++)
          if (!(Math.abs((y[start + i] * total) / weights[i] - 1) < 1e-4)) return false;
      }
      return y.length === x.length;
    },
  };
}

/** Spark's order: the farthest first, and of equal depths the first. */
const depths = (input: 'depths' | 'short depths', bits?: number): Work => ({
  input,
  call: (p, x) => p.argsort(x, { descending: true, bits } as object),
  check: isOrder(-1),
});

export const EVERYDAY_WORKS = {
  argmax: { input: 'floats', call: (p, x) => p.argmax(x), check: areFirstGreatestInRows(2 ** 32) },
  'reduce, rows of 16': sumsOf('reduce', 16),
  'reduce, rows of 1024': sumsOf('reduce', 1024),
  'reduce, ragged': sumsOf('reduce', 'ragged'),
  'scan, rows of 1024': sumsOf('scan', 1024),
  'sort, rows of 32': sortsOf(32),
  'sort, rows of 1024': sortsOf(1024),
  'sort, ragged': sortsOf('ragged'),
  'sort f64': { input: 'doubles', call: (p, x) => p.sort(x), check: areSortedDoubles },
  'argsort f64': {
    input: 'doubles',
    call: (p, x) => p.argsort(x),
    check: (x, y) => risesBy(x.length, (a, b) => x[a] - x[b], y),
  },
  'argsort u64': {
    input: 'random pairs',
    view: (x) => new BigUint64Array(x.buffer, x.byteOffset, x.length / 2),
    call: (p, x) => p.argsort(x),
    check: (x, y) => risesBy(x.length / 2, (a, b) => x[2 * a + 1] - x[2 * b + 1] || x[2 * a] - x[2 * b], y),
  },
  'argsort, keys below 2^16': { input: '2^16 keys', call: (p, x) => p.argsort(x), check: isOrder(1) },
  'argsort, depths': depths('depths'),
  'argsort, 16-bit depths': depths('short depths', 16),
  indicesWhere: {
    input: 'floats',
    call: (p, x: BufferRef<'f32'>) => p.indicesWhere(x, (v) => v.gt(0)),
    check(x, y) {
      let kept = 0;
      for (let i = 0; i < x.length; i++) if (x[i] > 0 && y[kept++] !== i) return false;
      return y.length === kept;
    },
  },
  gather: {
    input: 'random',
    call: (p, x, _, column) => p.gather(x, column('foreign keys') as BufferRef<'u32'>),
    check(x, y) {
      const indices = inputOf('foreign keys', x.length);
      return everyIndex(x.length, y, (i) => y[i] === x[indices[i]]);
    },
  },
  scatter: {
    input: 'random',
    call: (p, x, _, column) => p.scatter(x, column('a key a row') as BufferRef<'u32'>),
    check(x, y) {
      const targets = inputOf('a key a row', x.length);
      return everyIndex(x.length, y, (i) => y[targets[i]] === x[i]);
    },
  },
  'histogram over a range': {
    input: 'floats',
    call: (p, x) => p.histogram(x, { bins: 256, range: [-1, 1] }),
    check: (x, y) => areCounts(x.length, 256, (i) => Math.min(255, Math.floor((x[i] + 1) * 128)), y),
  },
  reduceByKey: {
    input: 'random',
    call: (p, x: BufferRef<'u32'>, _, column) => p.reduceByKey(column('runs'), x),
    checked: ({ values }) => values,
    check: areSumsOfRuns,
  },
  unique: unique('1000 scattered keys'),
  'unique, small keys': unique('1000 keys'),
  'softmax, rows of 1024': softmax(1024),
  searchSorted: {
    input: 'random',
    call: (p, needles, _, column) => p.searchSorted(column('sorted unevenly'), needles),
    check(needles, y) {
      const keys = inputOf('sorted unevenly', needles.length);
      return everyIndex(
        needles.length,
        y,
        (i) => !(keys[y[i] - 1] >= needles[i] || keys[y[i]] < needles[i]) && y[i] <= keys.length,
      );
    },
  },
} satisfies Record<string, Work>;
