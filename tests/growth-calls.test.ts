/** Every call follows its buffers, with no second trace, and with no new shader where they have a ceiling. */
import { createCompute } from 'foldscan';
import { describe, expect, test } from 'vitest';
import { CALLS } from '../packages/core/src/calls/list.js';
import { openTarget } from '../tools/harness/targets.js';
import { released } from './release/backend/backend.js';
import { expectedOf, growingPlan, PLANS, resultsOf } from './support/growing.js';
import { openNullDevice } from './support/null-device.js';
import { IN_TILES, MANY_THREADS, watchedCpu } from './support/watched-cpu.js';
import { wrapped } from './support/wrapping.js';

const NAMES = Object.keys(PLANS);
const cpu = await openTarget('cpu');

test('there is a plan for every call', () => {
  expect(new Set(NAMES.map((name) => name.split(' ')[0]))).toEqual(new Set(Object.keys(CALLS)));
});

const LIKE_WEBGPU = { ...IN_TILES, select: true, accumulate: () => 2 ** 11 };

const LIKE_WEBGL = { ...MANY_THREADS, groupReduce: { counted: 1024, withTerms: 256 } };

describe.each([
  ['the CPU', () => openTarget('cpu'), [8, 44, 400]],
  // It passes the capacities at which core begins to hash and to select.
  ['a backend like WebGPU', () => createCompute({ backend: watchedCpu((ops) => ops, LIKE_WEBGPU) }), [8, 44, 8400]],
  ['a backend like WebGL2', () => createCompute({ backend: watchedCpu((ops) => ops, LIKE_WEBGL) }), [8, 400]],
  ['a backend of the release', () => createCompute({ backend: released() }), [8, 68]],
  ['verify', () => createCompute({ backend: watchedCpu((ops) => ops, {}), verify: true }), [8, 68]],
])('on %s', async (_, open, [first, ...later]) => {
  const compute = await open();
  test.each(NAMES)('%s gives what a new plan would', async (name) => {
    const all = await Promise.all([undefined, 2 ** 14].map((most) => growingPlan(compute, name, first, most)));
    for (const n of [first, ...later]) {
      const expected = await expectedOf(cpu, name, n);
      for (const each of all) {
        await each.grow(n);
        expect(await resultsOf(each.plan)).toEqual(expected);
      }
    }
    for (const each of all) {
      for (const n of [4, 72]) expect(await resultsOf(await each.on(n))).toEqual(await expectedOf(cpu, name, n));
      expect(each.traces()).toBe(1);
      each.destroy();
    }
  });
});

describe.each([
  ['the CPU', undefined],
  ['a backend like WebGPU', LIKE_WEBGPU],
  ['a backend like WebGL2', MANY_THREADS],
  ['a backend with only the five ops', {}],
])('on %s', async (_, takes) => {
  const compute = await createCompute({ backend: watchedCpu((ops) => ops, takes) });
  test.each(NAMES)('%s takes memory for the capacity, and not for the ceiling', async (name) => {
    const { plan, destroy } = await growingPlan(compute, name, 64, 2 ** 24);
    // The most is for the hash table of groupBy, which has no more than 2^20 slots.
    expect(plan.memory.outputs + plan.memory.scratch).toBeLessThan(name.startsWith('groupBy') ? 2 ** 25 : 2 ** 19);
    destroy();
  });
});

/** Counts what a device is asked for during `work`. */
async function countOn(device, work) {
  const counts = { shaders: 0, allocations: 0 };
  const counting = (key) => (original, descriptor) => {
    counts[key]++;
    return original(descriptor);
  };
  const wrappers = [
    [device, 'createShaderModule', counting('shaders')],
    [device, 'createBuffer', counting('allocations')],
    [device, 'createBindGroup', counting('allocations')],
  ];
  await wrapped(wrappers, work);
  return counts;
}

/** On each side of a real GPU's thresholds: one workgroup, one tile, few tiles, and hashing or selecting. */
const STEPS = [516, 2564, 4100, 8196, 20_484, 2 ** 17];

describe.each([
  ['fast', NAMES],
  ['portable', ['scan', 'compact']],
])("with a real GPU's tiles, in the %s tier", async (tier, names) => {
  const { device, compute } = await openNullDevice({ tier });
  test.each(names)('%s compiles nothing up to its ceiling, and its runs allocate nothing', async (name) => {
    const { plan, grow, on, destroy } = await growingPlan(compute, name, 4, 2 ** 17);
    const { shaders } = plan;
    let other = plan;
    const counts = await countOn(device, async () => {
      for (const n of STEPS) await grow(n, false);
      other = await on(3000);
    });
    expect(counts.shaders).toBe(0);
    expect(counts.allocations).toBeGreaterThan(0);
    expect([plan.shaders, other.shaders]).toEqual([shaders, shaders]);
    const inTurn = () => {
      for (const each of [plan, other, plan, other]) each.run();
    };
    expect(await countOn(device, inTurn)).toEqual({ shaders: 0, allocations: 0 });
    destroy();
  });
});

describe('without a ceiling', async () => {
  const { device, compute } = await openNullDevice({ tier: 'fast' });

  test.each(['sort', 'compact', 'topK', 'groupBy many keys', 'map of a shorter buffer'])(
    '%s compiles nothing between thresholds, or for smaller buffers',
    async (name) => {
      const { grow, on, destroy } = await growingPlan(compute, name, 100_000);
      const counts = await countOn(device, async () => {
        await grow(110_000, false);
        await on(8);
      });
      expect(counts.shaders).toBe(0);
      destroy();
    },
  );

  test('a threshold compiles', async () => {
    const { device, compute } = await openNullDevice();
    const { grow } = await growingPlan(compute, 'sortByKey', 8);
    expect((await countOn(device, () => grow(100_000, false))).shaders).toBeGreaterThan(0);
  });

  test("a plan's shaders outlast the cache", async () => {
    const { grow } = await growingPlan(compute, 'reduce', 8);
    const x = compute.buffer('u32', 1);
    for (let k = 0; k < 260; k++) (await compute.plan((p) => ({ y: p.map(x, (v) => v.add(k)) }))).destroy();
    expect((await countOn(device, () => grow(16))).shaders).toBe(0);
  });
});

test('a ceiling past one binding compiles nothing when the buffer comes to have pieces', async () => {
  const { device, compute } = await openNullDevice({ tier: 'fast', tuning: { maxLength: 2 ** 14 } });
  const x = compute.buffer('u32', 4, { maxCapacity: 2 ** 16 });
  await compute.plan((p) => ({ sums: p.scan(p.map(x, (v) => v.add(1))), total: p.reduce(x) }));
  const counts = await countOn(device, async () => {
    for (const n of [2 ** 14, 2 ** 14 + 1, 2 ** 16]) await x.grow(n);
  });
  expect(counts.shaders).toBe(0);
});
