import { firstDifference } from '../compare.js';
import { filled } from '../data.js';
import { counting, known, type Scenario } from './scenario.js';

export function sharedState(): Scenario[] {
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
