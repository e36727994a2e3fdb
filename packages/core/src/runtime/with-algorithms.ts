/** What a plan of one plain call, such as a sort or a sum, does without. It is a download of its own. */
import { sideBySide } from '../algorithms/side-by-side.js';
import { onDemand } from '../support/on-demand.js';
import { builtinMonoid } from '../trace/monoid.js';
import { Operator } from '../trace/operator.js';
import { type KnownAnswer, prefixSums, topBytes, type Words } from './known-answers.js';

export { expandAndFuse } from '../passes/fuse.js';
export { withPartsFor } from '../passes/parts.js';

/** A place for each value of the top byte, which `update` changes for each word of `x` in turn. */
function byTopByte(x: Words, update: (held: number, word: number) => number): Float64Array {
  const places = new Float64Array(256);
  for (const word of x) places[word >>> 24] = update(places[word >>> 24], word);
  return places;
}

const everyOther = (x: Words): Words => x.filter((_, i) => i % 2);

/** The known answers whose calls need the algorithms anyway. */
const MORE_ANSWERS: Record<string, KnownAnswer> = {
  'scan of tuples': {
    async run(compute, x) {
      const sum = builtinMonoid('sum', 'u32');
      const op = new Operator(['u32', 'u32'] as const, sideBySide([sum, sum]));
      return (await compute.scan([topBytes(x), x], { op }))[1];
    },
    answer: prefixSums,
  },
  'reduce of tuples': {
    run: (compute, x) => compute.argmax(x),
    answer: (x) => [x.indexOf(x.reduce((a, b) => Math.max(a, b)))],
  },
  scatter: {
    run: (compute, x) => compute.scatter(x, topBytes(x), { length: 256 }),
    answer: (x) => byTopByte(x, (_, word) => word),
  },
  compact: {
    run: (compute, x) => compute.compact(x, (v) => v.lt(2 ** 31)),
    answer: (x) => x.filter((word) => word < 2 ** 31),
  },
  histogram: {
    run: (compute, x) => compute.histogram(x, { bins: 256, range: [0, 2 ** 32] }),
    answer: (x) => byTopByte(x, (count) => count + 1),
  },
  'count of groups': {
    run: (compute, x) => compute.histogram(topBytes(x), { bins: 256 }),
    answer: (x) => byTopByte(x, (count) => count + 1),
  },
  'reduce of groups': {
    run: (compute, x) => compute.histogram(topBytes(x), { bins: 256, weights: x }),
    answer: (x) => byTopByte(x, (sum, word) => (sum + word) >>> 0),
  },
  // Terms of both signs, whose sums a double holds exactly.
  accumulate: {
    async run(compute, x) {
      const of = Float32Array.from(x, (word) => word << 8);
      return (await compute.groupBy(topBytes(x), { sum: { op: 'sum', of } }, { groups: 256 })).values.sum;
    },
    answer: (x) => byTopByte(x, (sum, word) => sum + (word << 8)),
  },
  // Reads at any index, in a loop. With twice the needles, a GPU would compile four shaders for it, and not one.
  search: {
    run(compute, x) {
      const sorted = x.slice().sort();
      return compute.searchSorted(sorted, everyOther(sorted));
    },
    answer: (x) => everyOther(x.map((_, i) => i)),
  },
};

const loadSegmentAnswers = onDemand('segments', () => import('./segment-answers.js'));

export const answerFor = async (family: string): Promise<KnownAnswer> =>
  MORE_ANSWERS[family] ?? (await loadSegmentAnswers()).SEGMENT_ANSWERS[family];
