/** Every family of shader compiles and binds with its real tiles, under each kind of limits. */
import { loop, operator, u32 } from 'foldscan';
import { wgsl } from 'foldscan/webgpu';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { openNullDevice } from './support/null-device.js';

const memory = (bytes) => ({ maxComputeWorkgroupStorageSize: bytes });
const threads = (count) => ({ maxComputeInvocationsPerWorkgroup: count, maxComputeWorkgroupSizeX: count });

/** Each with the threads that its workgroups should get. */
const DEVICES = [
  ['default limits', {}, 256],
  ["compatibility mode's limits", { featureLevel: 'compatibility' }, 128],
  ["a large GPU's limits", { limits: { ...memory(49_152), ...threads(1024) } }, 256],
  // The least memory with which the sort, and then the scan, takes larger tiles.
  ['23 KiB', { limits: memory(23_552) }, 256],
  ['32 KiB', { limits: memory(32_768) }, 256],
  ['32 KiB and few threads', { featureLevel: 'compatibility', limits: memory(32_768) }, 128],
];

/** Enough for three levels of the smallest tiles. */
const CAPACITY = 2 ** 22 + 1;
const times = (count, make) => Array.from({ length: count }, (_, k) => make(k));
const named = (count, prefix, make) => Object.fromEntries(times(count, (k) => [`${prefix}${k}`, make(k)]));
const total = (values) => values.reduce((a, b) => a.add(b));

/** An operator on floats is inexact, and so takes the portable way on both tiers. */
function tupleSum(width, type) {
  const combine = (a, b) => a.map((word, k) => word.add(b[k]));
  return operator({ type: times(width, () => type), identity: times(width, () => 0), combine });
}

function folds(width, type) {
  return (p, { words, floats }) => {
    const x = (type === 'f32' ? floats : words).slice(0, width);
    const op = tupleSum(width, type);
    return [p.reduce(x, { op }), p.scan(x, { op }), width < 4 ? p.scan(x, { op, segments: { size: 1 } }) : []];
  };
}

const FAMILIES = {
  ...Object.fromEntries(
    ['u32', 'f32'].flatMap((type) =>
      [1, 2, 3, 4].map((width) => [`reduce and scan of ${width} × ${type}`, folds(width, type)]),
    ),
  ),
  'the built-in sum': (p, { words }) => [p.reduce(words[0]), p.scan(words[0], { exclusive: true })],
  sorts: (p, { words, short }) =>
    [words[0], ...short].flatMap((x) => [p.sort(x), p.argsort(x), Object.values(p.sortByKey(x, x))]),
  'compact and select': (p, { words }) => [p.compact(words[0], words[1]), p.topK(words[0], 10).indices],
  histograms: (p, { floats }) => [256, 2048, 2049].map((bins) => p.histogram(floats[0], { bins, range: [0, 1] })),
  // The first groups fit a workgroup's memory, and the last do not.
  'exact sums': (p, { floats: [x], words: [keys], doubles }) =>
    [x, keys, doubles].flatMap((of) => [
      p.sum(of),
      ...[24, 5000].map((groups) => p.groupBy(keys, { mean: { op: 'mean', of } }, { groups }).values.mean),
    ]),
  'exact sums with the most buffers': (p, { words: [x], unlike }) =>
    [5, 6, 7].map((count) => p.sum(x, { map: (v) => total([v, ...unlike.slice(1, count).map((each) => each.at(v))]) })),
  'scatter, gather and a loop': (p, { words: [x, y] }) => [
    p.scatter(x, y),
    p.gather(x, y),
    p.map(x, (v) => loop(0, v, u32(0), (j, sum) => sum.add(j))),
  ],
  'the most buffers in each op': (p, { words, unlike }) =>
    [4, 5, 6, 7].flatMap((count) => {
      const map = (v) => total([v, ...unlike.slice(1, count).map((each) => each.at(v))]);
      const [x] = words;
      return [p.map(x, map), p.reduce(x, { map }), p.scan(x, { map }), p.compact(x, map)];
    }),
  // A select adds a cell of its own to those of its mask.
  'the most cells': (p, { words: [x], unlike }) => {
    const totals = unlike.map((each) => p.reduce(each));
    const mask = (v) => total([v, ...totals.slice(0, 7).map((each) => each.at(0))]).gt(0);
    return [p.topK(x, 10, { mask }).indices, p.map(x, (v) => total([v, ...totals.map((each) => each.at(0))]))];
  },
  'a step in WGSL with the most buffers': (p, { unlike }) => {
    const spec = { inputs: named(7, 'x', () => 'u32'), outputs: { y: 'u32' } };
    const step = wgsl(spec, { workgroupSize: 128, code: 'fn run(group: u32, local: u32) { y[local] = x6_length; }' });
    return p.dispatch(
      step,
      named(7, 'x', (k) => unlike[k]),
      { length: 128 },
    ).y;
  },
};

describe.each(DEVICES)('under %s', (_, options, workgroup) => {
  describe.each(['portable', 'fast'])('the %s tier', (tier) => {
    let compute: Awaited<ReturnType<typeof openNullDevice>>['compute'];
    let buffers: object;
    beforeAll(async () => {
      ({ compute } = await openNullDevice({ ...options, tier }));
      buffers = {
        words: times(4, () => compute.buffer('u32', CAPACITY)),
        floats: times(4, () => compute.buffer('f32', CAPACITY)),
        doubles: compute.buffer('f64', CAPACITY),
        short: [500, 2500].map((capacity) => compute.buffer('u32', capacity)),
        unlike: times(8, (k) => compute.buffer('u32', 1 + k)),
      };
    });
    afterAll(() => compute.destroy());

    test.each(Object.keys(FAMILIES))('compiles %s', async (family) => {
      const plan = await compute.plan((p) => ({ ...[FAMILIES[family](p, buffers)].flat(2) }));
      const sizes = plan.shaders.map(({ code }) => Number(/const WORKGROUP = (\d+)u/.exec(code)?.[1] ?? 0));
      // The sort's workgroups depend on the memory too, and those of sums and ranges are as large as the device allows.
      const largest = /^(exact sums|histograms)/.test(family) && options.limits?.maxComputeInvocationsPerWorkgroup;
      expect(family === 'sorts' ? [128, 256] : [largest || workgroup]).toContain(Math.max(...sizes));
      plan.destroy();
    });
  });

  test("a sort's tiles double past their threshold, unless its input can grow", async () => {
    const { compute } = await openNullDevice({ ...options, tuning: { hugeSort: 100_000 } });
    const itemsFor = async (...sizes) => {
      const x = compute.buffer('u32', ...sizes);
      const { shaders } = await compute.plan((p) => ({ order: p.argsort(x) }));
      return Number(/const ITEMS = (\d+)u/.exec(shaders.findLast(({ label }) => label.includes('reorder')).code)[1]);
    };
    expect([await itemsFor(100_000), await itemsFor(100_001)]).toEqual([20, 40]);
    expect(await itemsFor(100_001, { maxCapacity: 200_000 })).toBe(20);
    compute.destroy();
  });
});

test('a source with many reads is not unrolled into hundreds of them', async () => {
  const { compute } = await openNullDevice();
  const x = compute.buffer('u32', 100_000);
  const quadsAndCalls = async (reads) => {
    const map = (_, i) => total(times(reads, (k) => x.at(i.add(k + 1))));
    const plan = await compute.plan((p) => ({ sum: p.reduce(x, { map }) }));
    const { code } = plan.shaders[0];
    return [Number(/const QUADS = (\d+)u/.exec(code)[1]), code.match(/source\(4u \* quad/g).length];
  };
  expect(await Promise.all([2, 8, 16, 50].map(quadsAndCalls))).toEqual([
    [8, 4],
    [2, 4],
    [1, 4],
    [1, 1],
  ]);
  compute.destroy();
});
