/** Which lengths and distributions each subject is tried on. */
import { DISTRIBUTIONS, type Distribution } from './data.js';
import { pick, type Random, shuffled } from './random.js';

export interface Sample {
  readonly length: number;
  readonly distribution: Distribution;
}

/** Samples that share one plan, in no order of length, so that what one leaves behind can spoil the next. */
export interface Batch {
  readonly capacity: number;
  readonly samples: Sample[];
}

/** Up to here, a thorough run tries every distribution at every length. */
const FULL_PRODUCT = 2 ** 13 + 1;
/** Past here, the oracle takes most of the time, so there are few samples. */
const LONG = 2 ** 18 + 1;

/** Tiles and groups are powers of two or three times one, so these lengths lie on and around their edges. */
function edgesUpTo(most: number): number[] {
  const lengths = new Set([0]);
  for (let power = 1; power <= most; power *= 2) {
    for (const edge of [power, 3 * power]) for (const step of [-1, 0, 1]) lengths.add(edge + step);
  }
  return [...lengths].filter((length) => length <= most);
}

export function batchesFor(random: Random, maxLength: number, isThorough: boolean): Batch[] {
  const names = shuffled(random, Object.keys(DISTRIBUTIONS) as Distribution[]);
  const inTurn = (lengths: number[]): Sample[] =>
    lengths.map((length, k) => ({ length, distribution: names[k % names.length] }));
  const between = (low: number, high: number): number => low + (random() % (high - low + 1));

  const short = Math.min(maxLength, FULL_PRODUCT);
  const middle = Math.min(maxLength, LONG);
  const edges = edgesUpTo(middle);
  const shortEdges = edges.filter((length) => length <= short);
  const shortSamples = isThorough
    ? shortEdges.flatMap((length) => names.map((distribution) => ({ length, distribution })))
    : inTurn([0, 1, short, ...names.map(() => between(0, short)), ...names.map(() => pick(random, shortEdges))]);

  const batches: Batch[] = [{ capacity: short, samples: shortSamples }];
  if (middle > short) {
    const longEdges = edges.filter((length) => length > short);
    const some = isThorough || longEdges.length === 0 ? longEdges : [pick(random, longEdges)];
    batches.push({ capacity: middle, samples: inTurn([middle, between(short, middle), ...some, 0, between(1, 99)]) });
  }
  if (maxLength > middle) {
    const samples = inTurn([between(middle, Math.max(middle, maxLength >> 3)), between(1, short)]);
    batches.push({
      capacity: maxLength,
      samples: [...samples, { length: maxLength, distribution: pick(random, ['random', 'random', ...names] as const) }],
    });
  }
  return batches.map(({ capacity, samples }) => ({ capacity, samples: shuffled(random, samples) }));
}
