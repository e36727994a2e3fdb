/** Whole plans, made at random, against a plain model. To replay a failure, give its seed as `firstSeed`. */
import { readFileSync } from 'node:fs';
import { createCompute } from 'foldscan';
import { describe, expect, test, vi } from 'vitest';
import { inlineMaps } from '../packages/core/src/passes/inline.js';
import { mergeEqual } from '../packages/core/src/passes/merge.js';
import { pairSorts } from '../packages/core/src/passes/pair-sorts.js';
import { shareReductions } from '../packages/core/src/passes/share-reductions.js';
import { checkRandomPlans } from './random-plans/check.js';
import { TYPES } from './random-plans/elements.js';
import { storyOf } from './random-plans/story.js';
import { ReleasedBackend, released } from './release/backend/backend.js';
import { expectRightPlans } from './support/expect-conformance.js';
import { IN_TILES, MANY_THREADS, watchedCpu } from './support/watched-cpu.js';

vi.mock('../packages/core/src/passes/inline.js', { spy: true });
vi.mock('../packages/core/src/passes/merge.js', { spy: true });
vi.mock('../packages/core/src/passes/pair-sorts.js', { spy: true });
vi.mock('../packages/core/src/passes/share-reductions.js', { spy: true });

/** The nodes that a pass was given and did not give back, since the last `checkOn` began. */
const replacedBy = ({ mock }) =>
  mock.calls.flatMap(([{ nodes }], k) => nodes.filter((node) => !mock.results[k].value.nodes.includes(node)));

/** How often each kind of fusion took place. */
function fusions() {
  const removedBy = ({ mock }) =>
    mock.calls.reduce((sum, [{ nodes }], k) => sum + nodes.length - mock.results[k].value.nodes.length, 0);
  const readers = replacedBy(inlineMaps);
  const inlinedInto = (wanted) => readers.filter(({ kind }) => kind === wanted).length;
  return {
    merged: removedBy(mergeEqual),
    pairedSorts: replacedBy(pairSorts).length,
    sharedReductions: removedBy(shareReductions),
    inlinedMaps: removedBy(inlineMaps),
    intoKernel: readers.filter(({ label }) => label.startsWith('kernel')).length,
    intoReduce: inlinedInto('reduce'),
    intoScan: inlinedInto('scan'),
    intoCompact: inlinedInto('compact'),
    intoHistogram: inlinedInto('histogram'),
    intoSort: inlinedInto('sort'),
  };
}

async function checkOn(backend, options) {
  vi.clearAllMocks();
  const compute = await createCompute({ backend });
  return checkRandomPlans(compute, options).finally(() => compute.destroy());
}

test('random plans agree with the model on the CPU, and meet every kind of fusion', async () => {
  expectRightPlans(await checkOn('cpu', { count: 600 }), 200_000);
  expect(Object.entries(fusions()).filter(([, times]) => times < 5)).toEqual([]);
});

test('so they do with fusion off, and meet none', async () => {
  expectRightPlans(await checkOn('cpu', { count: 300, fuses: false }), 100_000);
  expect(Object.entries(fusions()).filter(([, times]) => times > 0)).toEqual([]);
});

test('so do long plans, and plans on buffers of several blocks', async () => {
  expectRightPlans(await checkOn('cpu', { firstSeed: 2000, count: 45, maxSteps: 30 }), 40_000);
  expectRightPlans(await checkOn('cpu', { firstSeed: 3000, count: 10, capacities: [2500, 4100] }), 100_000);
});

test.each([
  { fuses: true, count: 150 },
  { fuses: false, count: 50 },
])('random plans agree with the model on a backend written against the release, with %j', async (options) => {
  expectRightPlans(await checkOn(released(), { firstSeed: 4000, ...options }), 300 * options.count);
});

test.each([
  ['cuts segments into tiles', IN_TILES],
  ['composes them for many threads', MANY_THREADS],
])('so they do on a backend that %s', async (_, takes) => {
  const backend = watchedCpu((ops) => ops, takes);
  expectRightPlans(await checkOn(backend, { firstSeed: 8000, count: 60 }), 15_000);
});

test('random plans have every call that the manual lists, on every element type', () => {
  const [table] = /^\| Call .*?\n\n/ms.exec(readFileSync('docs/calls.md', 'utf8'));
  const calls = table.split('\n').flatMap((row) => row.split('|')[1]?.match(/(?<=`)\w+(?=\()/g) ?? []);
  expect(calls).toContain('argmax');

  const steps = Array.from({ length: 600 }, (_, seed) => storyOf(seed).plans).flatMap((plans) => plans[0].steps);
  const firstInput = ({ call, args }) => (call === 'dispatch' ? args[1].left : [args[0]].flat()[0]);
  const made = new Set(steps.map((step) => `${step.call} ${firstInput(step).type?.name}`));
  const wanted = calls.flatMap((call) => TYPES.map(({ name }) => `${call} ${name}`));
  // Counts are integers.
  expect(wanted.filter((each) => !made.has(each) && !each.startsWith('expand f'))).toEqual([]);
});

/** Each changes the released backend in a way that one call, run once, need not show. */
const FAULTS = {
  'a read sees the writes that follow it': (backend) => {
    const read = backend.read.bind(backend);
    backend.read = (...args) => Promise.resolve().then(() => read(...args));
  },
  'a run has the params of the run before it': changingPrograms((prepare) => async (ops) => {
    const program = await prepare(ops);
    let last: Uint32Array | undefined;
    const dispatch = (params) => {
      program.dispatch(last ?? params, []);
      last = params.slice();
    };
    return { ...program, dispatch };
  }),
  'the last two ops of a plan change places': changingPrograms((prepare) => async (ops) => {
    const program = await prepare([...ops.slice(0, -2), ...ops.slice(-2).reverse()]);
    return { ...program, dispatch: (params) => program.dispatch(params, []) };
  }),
  'a scan is always inclusive': changingPrograms(
    (prepare) => (ops) => prepare(ops.map((op) => ({ ...op, exclusive: false }))),
  ),
  'a sort ignores its bits': changingPrograms((prepare) => (ops) => prepare(ops.map((op) => ({ ...op, bits: 32 })))),
};

function changingPrograms(change) {
  return (backend) => {
    backend.prepare = change(backend.prepare.bind(backend));
  };
}

describe('a failure has its seed and its program, when', () => {
  test.each(Object.keys(FAULTS))('%s', async (fault) => {
    const backend = new ReleasedBackend();
    FAULTS[fault](backend);
    const { failures } = await checkOn({ name: 'faulty', create: async () => backend }, { count: 200 });
    expect(failures.join('')).toMatch(/Seed \d+, \S+read\(.*\): has .*, not .*\n {2}got .*\n {2}expected /);
    expect(failures[0]).toMatch(/\nconst planA = await compute\.plan\(.*\n {2}const .* = p\.\w+\(/);
  });
});
