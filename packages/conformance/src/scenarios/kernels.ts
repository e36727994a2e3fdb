import { kernel, loop, operator, type Value } from '@foldscan/core';
import { filled } from '../data.js';
import { lastNonZero } from '../subjects/operators.js';
import { counting, known, type Scenario } from './scenario.js';

export function kernelScenarios(): Scenario[] {
  const plus = (constant: number) => kernel({ outputs: { y: 'u32' } }, (i) => ({ y: i.add(constant) }));
  return [
    known(
      'the same operation inside a loop and after it',
      2,
      () => [27, 54],
      (c) => c.map(Uint32Array.of(1, 2), (v) => loop(0, 2, v, (_, state) => state.mul(3)).mul(3)),
    ),
    known(
      'operands that must not be swapped',
      60_000,
      () => filled('u32', 60_000, (i) => (i < 50_000 ? 7 : 3)),
      (c) =>
        c.scan(
          Uint32Array.from({ length: 60_000 }, (_, i) => (i === 0 ? 7 : i === 50_000 ? 3 : 0)),
          { op: lastNonZero() },
        ),
    ),
    known(
      'integer division and remainder',
      4,
      () => [0, -2, -1, 5],
      (c) =>
        c.map([Int32Array.of(91, -7, -7, 5), Int32Array.of(7, 3, 3, 0)], (a, b, i) => {
          const isQuotient = i.and(1).toI32();
          return a
            .div(b)
            .mul(isQuotient)
            .add(a.mod(b).mul(isQuotient.xor(1)));
        }),
    ),
    known(
      'two kernels alike but for one constant',
      3,
      () => [5, 6, 7, 9, 10, 11],
      async (c) => {
        const results = await Promise.all([5, 9].map((constant) => c.dispatch(plus(constant), {}, { length: 3 })));
        return results.flatMap(({ y }) => [...y]);
      },
    ),
    known(
      'seven inputs, and a scan of four of them',
      9,
      () => [...counting(9).map((i) => 7 * i + 21), 36, 45, 54, 63],
      async (c) => {
        const arrays = [...counting(7)].map((k) => counting(9, k) as Uint32Array);
        const sums = await c.map(arrays, (...values) =>
          (values.slice(0, 7) as Value<'u32'>[]).reduce((a, b) => a.add(b)),
        );
        const columns = await c.scan(arrays.slice(0, 4), { op: sumsOfFour() as never });
        return [...sums, ...columns.map((column) => column[8])];
      },
    ),
    known(
      'a plan with params, a length, a reduction that feeds a map, and state',
      4,
      () => [2, 3, 20, 10, 70, 80],
      async (c) => {
        const a = c.buffer('u32', 4);
        const b = c.buffer('u32', 4);
        const plan = await c.plan(
          (p, { factor }) => {
            const total = p.reduce(a);
            p.assign(
              b,
              p.map(a, (v) => v.add(total.at(0)).mul(factor)),
            );
            p.assign(a, b);
            return { count: p.length(a) };
          },
          { params: { factor: 'u32' } },
        );
        a.write(Uint32Array.of(2, 3));
        b.write(Uint32Array.of(0, 0, 10));
        plan.run({ factor: 10 });
        const first = plan.outputs.count.read();
        plan.run({ factor: 1 });
        const parts = await Promise.all([
          first,
          plan.outputs.count.read(),
          b.read({ offset: 2 }),
          b.read({ length: 1 }),
          a.read(),
        ]);
        for (const owned of [plan, a, b]) owned.destroy();
        return parts.flatMap((part) => [...part]);
      },
    ),
  ];
}

function sumsOfFour() {
  return operator({
    type: ['u32', 'u32', 'u32', 'u32'],
    identity: [0, 0, 0, 0],
    combine: (a, b) => [a[0].add(b[0]), a[1].add(b[1]), a[2].add(b[2]), a[3].add(b[3])],
  });
}
