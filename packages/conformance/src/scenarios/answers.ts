import { firstDifference } from '../compare.js';
import { filled } from '../data.js';
import { counting, known, ones, type Scenario } from './scenario.js';

const AROUND_TILES = [16, 32, 64, 256, 1024, 1536, 2048, 3072, 4096, 8192, 16384].flatMap((n) => [n - 1, n, n + 1]);

export function wrongAnswers(): Scenario[] {
  const reversed = (length: number): Uint32Array => counting(length).reverse();
  return [
    known(
      'sums of ones around every tile size',
      16385,
      () => AROUND_TILES,
      (c) => Promise.all(AROUND_TILES.map((n) => c.reduce(ones(n)))),
    ),
    ...[64, 512].map((n) =>
      known(
        `exclusive scan of ${n} ones`,
        n,
        () => counting(n),
        (c) => c.scan(ones(n), { exclusive: true }),
      ),
    ),
    // One past the square of a tile, where the tree gains a level; and a length that no texture's width divides.
    ...[16 * 64 + 1, 16 * 64 * 64 + 1, 1_000_003, 4096 ** 2 + 1, 8192 ** 2 + 1].map((n) =>
      known(
        `scan of ${n} ones`,
        n,
        () => counting(n, 1),
        (c) => c.scan(ones(n)),
      ),
    ),
    known(
      'integers that floats cannot tell apart',
      3,
      () => [-2147483647, 16777216, 16777217],
      (c) => c.sort(Int32Array.of(16777217, 16777216, -2147483647)),
    ),
    known(
      'keys that look like padding',
      257,
      () => counting(257),
      (c) => c.argsort(new Uint32Array(257).fill(0xffffffff)),
    ),
    known(
      'stability over many tiles',
      100_000,
      () => [0, 1, 2].flatMap((key) => [...counting(100_000)].filter((i) => i % 3 === key)),
      async (c) =>
        (
          await c.sortByKey(
            counting(100_000).map((i) => i % 3),
            counting(100_000),
          )
        ).values,
    ),
    known(
      'max of NaNs and then a number',
      10,
      () => Array(9).fill(Number.NaN),
      (c) =>
        Promise.all(
          [...counting(9, 1)].map((k) => c.reduce(Float32Array.of(...Array(k).fill(Number.NaN), 42), { op: 'max' })),
        ),
    ),
    known(
      'argmax of a distant tie',
      70_001,
      () => [300],
      async (c) => [await c.argmax(filled('i32', 70_001, (i) => (i === 300 || i === 70_000 ? 5 : 0)))],
    ),
    {
      name: 'a float sum that a running total would spoil',
      length: 10_000,
      run: async (c) =>
        firstDifference('result', [49_995_000], [await c.reduce(Float32Array.from(counting(10_000)))], () => 499.95),
    },
    known(
      'extreme identities',
      0,
      () => [-(2 ** 31), 2 ** 31 - 1, Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY],
      (c) =>
        Promise.all(
          [new Int32Array(0), new Float32Array(0)].flatMap((x) => [
            c.reduce(x, { op: 'max' }),
            c.reduce(x, { op: 'min' }),
          ]),
        ),
    ),
    known(
      'one plan on shorter and longer inputs',
      2560,
      () => [2304, 2560, 100].flatMap((n) => [...counting(n)]),
      async (c) => {
        const keys = c.buffer('u32', 2560);
        const plan = await c.plan((p) => ({ sorted: p.sort(keys) }));
        const reads = [2304, 2560, 100].map((n) => {
          keys.write(reversed(n));
          plan.run();
          return plan.outputs.sorted.read();
        });
        plan.destroy();
        keys.destroy();
        return (await Promise.all(reads)).flatMap((sorted) => [...sorted]);
      },
    ),
  ];
}
