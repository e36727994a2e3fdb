/** Answers that are written out, so that the oracles cannot all share one misreading, and shapes too large for a subject. */
import type { Element, Elements } from '../64-bit/data.js';
import type { Untyped } from '../64-bit/subject.js';
import { firstDifferenceIn } from '../compare.js';
import { filled } from '../data.js';
import { byName } from '../product.js';
import { seeded } from '../random.js';
import { counting, type Scenario } from '../scenarios/scenario.js';
import { giving, withPlan } from '../scenarios/with-plan.js';
import { counted, regular } from './cuts.js';
import { best, extreme } from './extremes.js';
import { inPlaces, type Segmented } from './family.js';
import { binning } from './histograms.js';
import { expanded } from './moving.js';

function answer(
  name: string,
  length: number,
  inputs: () => Elements[],
  build: (p: Untyped, buffers: Untyped[]) => object,
  expected: (inputs: Elements[]) => Record<string, ArrayLike<Element>>,
): Scenario {
  return {
    name,
    length,
    run(compute) {
      const arrays = inputs();
      return withPlan(compute, arrays, (p, buffers) => byName(build(p, buffers)), giving(expected(arrays)));
    },
  };
}

// biome-ignore format: two matrices of three rows and two columns
const MATRICES = Int32Array.of(
  5, 1,
  2, 9,
  5, 4,

  0, 7,
  8, 7,
  3, 6,
);

const downColumns = answer(
  'the columns of two matrices',
  12,
  () => [MATRICES, Int32Array.of(5, 4, 1, 7)],
  (p, [x, needles]) => {
    const segments = { size: 3, stride: 2 };
    const sorted = p.sort(x, { segments });
    return {
      sums: p.reduce(x, { segments }),
      fromBelow: p.scan(x, { segments, reverse: true }),
      argmax: p.argmax(x, { segments }),
      top: p.topK(x, 2, { segments }),
      sorted,
      places: p.searchSorted(sorted, needles, { segments }),
    };
  },
  () => ({
    sums: [12, 14, 11, 20],
    fromBelow: [12, 14, 7, 13, 5, 4, 11, 20, 11, 13, 3, 6],
    argmax: [0, 3, 8, 7],
    'top.values': [5, 5, 9, 4, 8, 3, 7, 7],
    'top.indices': [0, 4, 3, 5, 8, 10, 7, 9],
    'top.segments': [0, 2, 4, 6, 8],
    sorted: [2, 1, 5, 4, 5, 9, 0, 6, 3, 7, 8, 7],
    places: [2, 3, 8, 9],
  }),
);

const tiesWithNothing = answer(
  'a chosen element at the end of its type is not taken for none, and none is a signed −1',
  3,
  () => [Uint32Array.of(7, 0, 0), Int32Array.of(7, 2 ** 31 - 1, 2 ** 31 - 1), Uint32Array.of(0, 0, 1, 3)],
  (p, [least, greatest, segments]) => {
    const mask = (v: Untyped): unknown => v.ne(7);
    return {
      argmax: p.argmax(least, { mask }),
      argmin: p.argmin(greatest, { mask }),
      halved: p.map(p.argmax(least, { mask, segments }), (index: Untyped) => index.shr(1)),
    };
  },
  () => ({ argmax: [1], argmin: [1], halved: [-1, -1, 0] }),
);

const withParams: Scenario = {
  name: 'an offset, a length and a k that are params',
  length: 12,
  run: (compute) =>
    withPlan(
      compute,
      [MATRICES],
      (p, [x], { offset, length }) => ({
        forwards: p.slice(x, { offset, length, stride: 2 }),
        backwards: p.slice(x, { offset, stride: -2 }),
        best: p.topK(x, length, { segments: { size: 6 }, capacity: 3 }).values,
      }),
      async ({ run }) =>
        firstDifferenceIn(await run({ offset: 3, length: 2 }), {
          forwards: [9, 4],
          backwards: [9, 1],
          best: [9, 5, 8, 7],
        }) ?? firstDifferenceIn(await run({ offset: 0, length: 0 }), { forwards: [], backwards: [5], best: [] }),
      { offset: 'u32', length: 'u32' },
    ),
};

const runningSums: Segmented = {
  call: (api, [x], options) => api.scan(x, options),
  expected: ([x], segments) =>
    inPlaces(segments, (indices) => {
      let total = 0;
      return indices.map((i) => {
        total += Number(x[i]);
        return total;
      });
    }),
};

/** Calls on two blocks of this shape, whose elements are small and often tie. */
function ofShape(size: number, stride: number | undefined, calls: Record<string, Segmented>): Scenario {
  const cut = regular(size, stride);
  const length = 2 * cut.unit;
  const each = (result: (call: Segmented) => unknown): object =>
    Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, result(call)]));
  return answer(
    `${Object.keys(calls).join(', ')} with a size of ${size} and a stride of ${cut.stride}`,
    length,
    () => {
      const random = seeded(size, 'shape');
      return [filled('u32', length, () => random() % 3000)];
    },
    (p, buffers) => each(({ call }) => call(p, buffers, { segments: cut.option(undefined) })),
    (inputs) => {
      const segments = cut.segments(length, inputs[0]).map(({ indices }) => indices);
      const results = each(({ expected }) => expected(inputs, segments));
      return flattened(results);
    },
  );
}

/** Names the results of a call that has several as `byName` does. */
const flattened = (results: object): Record<string, ArrayLike<Element>> =>
  Object.fromEntries<Untyped>(
    Object.entries(results).flatMap(([call, result]): [string, unknown][] =>
      Array.isArray(result)
        ? [[call, result]]
        : Object.entries(result).map(([name, values]) => [name === 'result' ? call : `${call}.${name}`, values]),
    ),
  );

const SKEWED = 70_000;

const oneGiantCount = answer(
  'expand of one giant count between long runs of zeros',
  SKEWED,
  () => [Uint32Array.from(counted(20_000, (i) => (i === 9000 ? SKEWED - 1 : Number(i === 19_999))))],
  (p, [counts]) => p.expand(counts, { capacity: SKEWED }),
  ([counts]) => expanded(counts),
);

const disjointMerge = answer(
  'merge of one input that lies wholly before the other',
  20_000,
  () => [counting(10_000, 10_000), counting(10_000)],
  (p, [a, b]) => p.merge(a, b),
  () => ({ keys: counting(20_000), indices: counted(20_000, (i) => (i + 10_000) % 20_000) }),
);

const LONG = 1_000_003;

/** A place's key is a fifth of its index. Those from `a` come first among equals, and it has none, one, or up to all five. */
const isOfA = (place: number): boolean => place % 5 < Math.floor(place / 1500) % 6;
const placesOf = (ofA: boolean): Uint32Array => counting(LONG).filter((place) => isOfA(place) === ofA);
const keyAt = (place: number): number => Math.floor(place / 5);

const longMerge = answer(
  'merge of a million keys, with ties and with long runs from one side',
  LONG,
  () => [true, false].map((ofA) => placesOf(ofA).map(keyAt)),
  (p, [a, b]) => p.merge(a, b),
  () => {
    const indices = new Uint32Array(LONG);
    for (const [index, place] of [...placesOf(true), ...placesOf(false)].entries()) indices[place] = index;
    return { keys: counting(LONG).map(keyAt), indices };
  },
);

export function knownShapes(): Scenario[] {
  const [argmax, topK, histogram] = [extreme('argmax'), best(40), binning([{ type: 'u32', bins: 16 }])];
  return [
    downColumns,
    tiesWithNothing,
    withParams,
    ofShape(20_001, undefined, { argmax, topK, histogram }),
    ofShape(5003, 3, { argmax, scan: runningSums }),
    ofShape(3, 5003, { argmax, scan: runningSums }),
    oneGiantCount,
    disjointMerge,
    longMerge,
  ];
}
