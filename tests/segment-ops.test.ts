/** The ways with segments and long calls that only a backend with many threads takes. */
import { createCompute } from 'foldscan';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { expectConformance } from './support/expect-conformance.js';
import { expectError, useCompute } from './support/node.js';
import { subjectsLike } from './support/subjects.js';
import { IN_TILES, watchedCpu } from './support/watched-cpu.js';

const scrambled = (length) => new Uint32Array(length).map((_, i) => Math.imul(i + 1, 0x9e3779b1));
const plain = await createCompute({ backend: 'cpu', wasm: false });
afterAll(() => plain.destroy());

const runningSums = (sizes) =>
  Uint32Array.from(
    [0, ...sizes].map(
      (
        (sum) => (size) =>
          (sum += size)
      )(0),
    ),
  );

/** The result of a plan that has these arrays as its buffers, and the names of its shaders. */
async function planned(compute, arrays, build) {
  const buffers = arrays.map((array) => compute.buffer(array));
  const plan = await compute.plan((p) => ({ ...build(p, ...buffers) }));
  plan.run();
  const results = await Promise.all(Object.values(plan.outputs).map((output) => output.read()));
  const shaders = plan.shaders.map(({ label }) => label);
  for (const each of [plan, ...buffers]) each.destroy();
  return { results, shaders };
}

describe('with small tiles on WebGPU', () => {
  const gpu = useCompute('webgpu-portable-small');
  const all = (p, x, segments) => [p.reduce(x, { segments }), p.scan(x, { segments }), p.argsort(x, { segments })];

  // A sort's tile has 128 keys, and so has the longest segment that is merged.
  test.each([
    ['on both sides of what is merged', [127, 128, 129, 0, 128, 1, 255, 256, 257, 3, 129, 129]],
    ['all of one element', Array(700).fill(1)],
    ['all empty but one', [...Array(2000).fill(0), 900, ...Array(2000).fill(0)]],
    ['tiny around a giant', [...Array(300).fill(2), 17_000, ...Array(300).fill(3)]],
  ])('segments %s are reduced, scanned and sorted', async (_, sizes) => {
    const offsets = runningSums(sizes);
    const arrays = [scrambled(offsets.at(-1)).map((word) => word & 0xff00ff01), offsets];
    expect((await planned(gpu.compute, arrays, all)).results).toEqual((await planned(plain, arrays, all)).results);
  });

  test.each([128, 129, 256, 257, 1024, 1025])('so are rows of %i', async (size) => {
    const inRows = (p, x) => all(p, x, { size });
    const arrays = [scrambled(3 * size)];
    expect((await planned(gpu.compute, arrays, inRows)).results).toEqual(
      (await planned(plain, arrays, inRows)).results,
    );
  });

  test('offsets that fall, or pass the length, raise no error on the device and spoil no later run', async () => {
    const bad = Uint32Array.from({ length: 300 }, (_, k) => [0, 900, 2 ** 32 - 1, 17][k % 4]);
    const good = runningSums([200, 800, ...Array(297).fill(0)]);
    const [x, offsets] = [scrambled(1000), bad].map((array) => gpu.compute.buffer(array));
    const plan = await gpu.compute.plan((p) => ({ ...all(p, x, offsets) }));
    plan.run();
    offsets.write(good);
    plan.run();
    const results = await Promise.all(Object.values(plan.outputs).map((output) => output.read()));
    expect(results).toEqual((await planned(plain, [scrambled(1000), good], all)).results);
  });

  // The table has 256 slots, and takes 64 keys.
  test.each([
    ['few keys, with 0 among them', (word) => (word % 50) << 26, 50],
    ['one key', () => 7, 1],
    ['as many keys as the table takes', (word) => 1 + (word % 64), 64],
    ['as many, of which one is 0', (word) => word % 64, 64],
    ['one key too many, which is 0', (word) => word % 65, 0],
    ['more keys than slots', (word) => word % 300, 0],
  ])('unique counts %s', async (_, keyOf, tallied) => {
    const x = scrambled(2000).map(keyOf);
    const keys = gpu.compute.buffer('u32', 2 ** 16);
    keys.write(x);
    const { backend } = gpu.compute.engine;
    const prepare = vi.spyOn(backend, 'prepare');
    onTestFinished(() => prepare.mockRestore());
    const plan = await gpu.compute.plan((p) => p.unique(keys));
    plan.run();
    // The sort of everything would hide a table that always gave up.
    const { outputs } = prepare.mock.lastCall[0].find(({ kind }) => kind === 'tally');
    expect(await backend.read(outputs[2], 0, 1)).toEqual(Uint32Array.of(tallied));
    const [values, counts] = await Promise.all([plan.outputs.values.read(), plan.outputs.counts.read()]);
    expect({ values, counts }).toEqual(await plain.unique(x));
  });

  test('a sort skips the digits that all keys share, whichever those are', async () => {
    const x = gpu.compute.buffer('u32', 1500);
    const plan = await gpu.compute.plan((p) => ({ order: p.argsort(x) }));
    for (const mask of [0, 0xff, 0xff00, 0xffff, 0xff0000ff, 0xffffff, 0xffff0000, 0xffffffff]) {
      const keys = scrambled(1500).map((word) => (word & mask) | (0x12345678 & ~mask));
      x.write(keys);
      plan.run();
      expect(await plan.outputs.order.read(), String(mask)).toEqual(await plain.argsort(keys));
    }
  });
});

describe('verify repeats each op with a cut', () => {
  const floats = Float32Array.from(scrambled(600), (word) => 0.5 + word / 2 ** 32);
  const [offsets, keys] = [runningSums([5, 0, 295, 300]), scrambled(600).map((_, i) => i >> 3)];
  const CALLS = {
    'reduce by rows': (compute) => compute.reduce(floats, { segments: { size: 100 } }),
    'reduce by offsets': (compute) => compute.reduce(floats, { segments: offsets }),
    'reduce by runs': async (compute) => (await compute.reduceByKey(keys, floats, { op: 'product' })).values,
    'scan by rows': (compute) => compute.scan(floats, { segments: { size: 100 } }),
    'sort by offsets': (compute) => compute.sort(floats, { segments: offsets }),
  };

  test('and lets right results through', async () => {
    const compute = await createCompute({ backend: 'webgpu', verify: true });
    for (const call of Object.values(CALLS)) {
      const [found, expected] = [await call(compute), await call(plain)];
      expect([...found]).toEqual([...expected].map((value) => expect.closeTo(value, 2)));
    }
    compute.destroy();
  });

  test.each(Object.keys(CALLS))('and finds a wrong %s', async (name) => {
    const spoil = (op) => {
      if (`${op.kind} by ${op.cut?.by}` !== name) return op;
      // The largest of the terms, or the keys in the order of their lowest byte.
      const body = [{ op: 'umax', target: 4, args: [0, op.combiner?.identity.length], value: 0 }];
      const routine = op.combiner && {
        ...op.combiner.routine,
        registers: 5,
        body,
        results: op.combiner.identity.map(() => 4),
      };
      return { ...op, bits: 8, combiner: op.combiner && { ...op.combiner, builtin: undefined, routine } };
    };
    const compute = await createCompute({ backend: watchedCpu((ops) => ops.map(spoil), IN_TILES), verify: true });
    await expectError(() => CALLS[name](compute), 'mismatch', /disagrees with the CPU/);
  });
});

test('a search by buckets conforms', () =>
  expectConformance(subjectsLike('searchSorted'), { target: 'cpu-parallel', maxLength: 2 ** 16, isBrief: true }));
