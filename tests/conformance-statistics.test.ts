/** The statistics, by each of their algorithms that needs no GPU. */
import { createCompute } from 'foldscan';
import { runConformance } from 'foldscan/conformance';
import { expect, test } from 'vitest';
import { released } from './release/backend/backend.js';
import { expectConformance } from './support/expect-conformance.js';
import { STATISTICS, subjectsLike } from './support/subjects.js';

test('they conform on the CPU, at every short length and distribution', () =>
  expectConformance(STATISTICS, { target: 'cpu', thorough: true, maxLength: 513 }));

test("they conform on the CPU, past a block's length", () =>
  expectConformance(STATISTICS, { target: 'cpu', seed: 2, maxLength: 4100 }));

test("WebGPU's selection by digits and its hash table conform", () => {
  const subjects = subjectsLike(
    'quantile',
    'groupBy one key',
    'groupBy three keys',
    'groupBy every',
    'groupBy 2 groups',
  );
  return expectConformance(subjects, { target: 'cpu-accumulating', seed: 2, maxLength: 17_000 });
});

test("WebGL2's sums of many blocks and its bisection conform", () => {
  const subjects = subjectsLike('sum f', 'sum by bitmap in segments f', 'quantile of two by bitmap f');
  return expectConformance(subjects, { target: 'cpu-composed', seed: 2, maxLength: 8193 });
});

test("WebGL2's totals of few groups conform", () => {
  const subjects = subjectsLike('groupBy 2 groups', 'groupBy 256', 'groupBy 62', 'histogram 100 ');
  return expectConformance(subjects, { target: 'cpu-matching', seed: 2, maxLength: 300 });
});

test('they conform on a backend written against the release', async () => {
  const compute = await createCompute({ backend: released() });
  const ran = new Set();
  const filter = (name) => STATISTICS.includes(name) && Boolean(ran.add(name));
  const { failures } = await runConformance(compute, { maxLength: 300, filter });
  expect(failures.slice(0, 10).map(({ message }) => message)).toEqual([]);
  expect([...ran]).toEqual(STATISTICS);
});
