/** Known answers, each for a way in which libraries of this kind have been seen to break. */
import type { Compute } from '@foldscan/core';
import type { Group } from './case.js';
import { type Difference, firstDifference } from './compare.js';
import { filled } from './data.js';

export interface Scenario {
  readonly name: string;
  /** The longest array that it uses. */
  readonly length: number;
  run(compute: Compute): Promise<Difference | undefined>;
}

export const ones = (length: number): Uint32Array => new Uint32Array(length).fill(1);
export const counting = (length: number, from = 0): Uint32Array =>
  filled('u32', length, (i) => from + i) as Uint32Array;

/** A scenario whose result is exactly `expected()`. */
export function known(
  name: string,
  length: number,
  expected: () => ArrayLike<number>,
  actual: (compute: Compute) => Promise<ArrayLike<number>>,
): Scenario {
  return { name, length, run: async (compute) => firstDifference('result', expected(), await actual(compute)) };
}

const AROUND_TILES = [16, 32, 64, 256, 1024, 1536, 2048, 3072, 4096, 8192, 16384].flatMap((n) => [n - 1, n, n + 1]);

function wrongAnswers(): Scenario[] {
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

function sharedState(): Scenario[] {
  return [
    known(
      'a view at an offset',
      8,
      () => [60],
      async (c) => [await c.reduce(Uint32Array.of(1, 2, 3, 4, 10, 20, 30, 40).subarray(4, 7))],
    ),
    known(
      'fifty sums at once',
      100,
      () => counting(50).map((k) => 100 * k),
      (c) => Promise.all([...counting(50)].map((k) => c.reduce(new Uint32Array(100).fill(k)))),
    ),
    known(
      'an input that is reused as soon as the call returns',
      777,
      () => [777, 1554, 2331],
      (c) => {
        const x = new Int32Array(777);
        const sums = [1, 2, 3].map((value) => c.reduce(x.fill(value)));
        x.fill(0);
        return Promise.all(sums);
      },
    ),
    known(
      'values that are moved bit for bit',
      4,
      () => [0x80000000, 1, 0xffc12345, 0x7f800001],
      async (c) => {
        const values = new Float32Array(Uint32Array.of(0x7f800001, 0xffc12345, 1, 0x80000000).buffer);
        return new Uint32Array((await c.sortByKey(Uint32Array.of(3, 2, 1, 0), values)).values.buffer);
      },
    ),
    {
      name: 'writes and reads of parts',
      length: 20_000,
      async run(c) {
        const mirror = counting(20_000);
        const buffer = c.buffer(mirror);
        const parts = [
          [0, 1],
          [1, 2],
          [3, 6],
          [5, 0],
          [8190, 5],
          [4001, 12_500],
          [19_997, 3],
          [8192, 8192],
        ];
        const expected: number[] = [];
        const reads = parts.map(([offset, length], k) => {
          mirror.fill(0xfffffff0 + k, offset, offset + length);
          buffer.write(mirror.subarray(offset, offset + length), { offset });
          const from = Math.max(0, offset - 3);
          for (const word of mirror.subarray(from, from + length + 7)) expected.push(word);
          return buffer.read({ offset: from, length: length + 7 });
        });
        buffer.destroy();
        return firstDifference(
          'parts',
          expected,
          (await Promise.all(reads)).flatMap((part) => [...part]),
        );
      },
    },
    {
      name: 'float sums that repeat bit for bit',
      length: 60_000,
      async run(c) {
        const x = filled('f32', 60_000, (i) => Math.sin(i) * 1000);
        const [first, ...others] = await Promise.all([...counting(8)].map(() => c.scan(x)));
        return others.map((other) => firstDifference('result', first, other)).find(Boolean);
      },
    },
  ];
}

export function scenarioGroups(compute: Compute, maxLength: number): Group[] {
  // A few of them need just over a round length.
  const reach = Math.min(maxLength + 1, compute.limits.maxLength);
  return [...wrongAnswers(), ...sharedState()]
    .filter(({ length }) => length <= reach)
    .map((scenario) => {
      const name = `known answer: ${scenario.name}`;
      return { name, cases: [{ name, weight: scenario.length, run: () => scenario.run(compute) }] };
    });
}
