/** What a page really fetches, gzipped. The figures that this prints are the ones in docs/start.md. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BUILDERS, built, inPage, README_EXAMPLE } from './support/bundlers.js';

const MOST_TO_SORT = 50_000;
const MOST_FOR_ANY_JOB = 75_000;

/** The software renderer stands in for a GPU, and with `'webgl'` the browser has no adapter for WebGPU. */
const AUTOMATIC = `if (globalThis.backend === 'webgl') GPU.prototype.requestAdapter = async () => null;
  const compute = await createCompute({ allowSoftware: true });`;

/** What `fromArrow` reads of a vector of doubles. It is long enough for `groupBy` to hash, and `quantile` to select. */
const ARROW_COLUMN = `{ type: { typeId: 3, ArrayType: Float64Array }, length: 9000, stride: 1,
  data: [{ length: 9000, offset: 0, nullCount: 0, values: new Float64Array(9000).fill(2) }] }`;
const AGGREGATES = `{ mean: { op: 'mean', of }, most: { op: 'max', of }, median: { op: 'quantile', of, q: 0.5 } }`;

const JOBS = {
  'sort.js': `import { createCompute } from 'foldscan';
    const compute = await createCompute({ backend: globalThis.backend });
    const x = compute.buffer(Float32Array.of(3, 1, 2));
    const plan = await compute.plan((p) => ({ y: p.sort(x) }));
    plan.run();
    console.log(compute.backend, await plan.outputs.y.read());`,
  // More keys than one workgroup can sort.
  'long-sort.js': `import { createCompute } from 'foldscan';
    const compute = await createCompute({ backend: globalThis.backend });
    const x = compute.buffer(Float32Array.from({ length: 6000 }, (_, i) => 6000 - i));
    const plan = await compute.plan((p) => ({ y: p.sort(x) }));
    plan.run();
    console.log(compute.backend, await plan.outputs.y.read({ length: 3 }));`,
  'example.js': `${README_EXAMPLE.replace(/const compute = .*/, AUTOMATIC)} console.log(compute.backend);`,
  // Fusion, doubles, composed calls and an array call on the CPU: a part of each kind that loads later, but for `verify`.
  'everything.js': `import { createCompute } from 'foldscan';
    ${AUTOMATIC}
    const x = compute.buffer(Float64Array.of(3, 1, 2));
    const plan = await compute.plan((p) => ({ y: p.compact(p.map(x, (v) => v.add(1)), (v) => v.gt(2)) }));
    plan.run();
    console.log(compute.backend, await plan.outputs.y.read(), await compute.reduce(Uint32Array.of(1, 2)));`,
  // A dashboard: every kind of aggregate, by keys that only the device knows, of a column from Arrow.
  'dashboard.js': `import { createCompute } from 'foldscan';
    import { fromArrow } from 'foldscan/arrow';
    ${AUTOMATIC}
    const { values: of } = fromArrow(${ARROW_COLUMN}, compute);
    const keys = compute.buffer(new Uint32Array(of.capacity));
    const plan = await compute.plan((p) => p.groupBy(keys, ${AGGREGATES}).values);
    plan.run();
    console.log(compute.backend, await plan.outputs.mean.read());`,
  // The same as an array call, which runs on the CPU.
  'table.js': `import { createCompute } from 'foldscan';
    import { fromArrow } from 'foldscan/arrow';
    ${AUTOMATIC}
    const { values: of } = fromArrow(${ARROW_COLUMN});
    console.log(compute.backend, (await compute.groupBy(new Uint32Array(of.length), ${AGGREGATES})).values.mean);`,
  // The largest call that compiles to WebAssembly beside a GPU.
  'long-array.js': `import { createCompute } from 'foldscan';
    ${AUTOMATIC}
    const x = Float32Array.from({ length: 20_000 }, (_, i) => i);
    console.log(compute.backend, await compute.histogram(x, { bins: 2, range: [0, 20_000] }));`,
  // Everything above with the float functions and a histogram.
  'and-more.js': `import { createCompute } from 'foldscan';
    ${AUTOMATIC}
    const x = compute.buffer(Float64Array.of(3, 1, 2));
    const plan = await compute.plan((p) => {
      const kept = p.compact(p.map(x, (v) => v.add(1)), (v) => v.gt(2));
      return { y: p.histogram(p.map(kept, (v) => v.toF32().exp()), { bins: 2, range: [0, 100] }) };
    });
    plan.run();
    console.log(compute.backend, await plan.outputs.y.read(), await compute.reduce(Uint32Array.of(1, 2)));`,
  // Sums and sorts of segments.
  'segments.js': `import { createCompute } from 'foldscan';
    ${AUTOMATIC}
    const [x, segments] = [Float32Array.of(3, 1, 2), Uint32Array.of(0, 2, 3)].map((array) => compute.buffer(array));
    const plan = await compute.plan((p) => ({ y: p.scan(p.sort(x, { segments }), { segments }) }));
    plan.run();
    console.log(compute.backend, await plan.outputs.y.read());`,
  // A renderer: it culls points that stream in, and sorts the rest by depth.
  'renderer.js': `import { createCompute, kernel } from 'foldscan';
    import { dot, length } from 'foldscan/vectors';
    ${AUTOMATIC}
    const look = kernel(
      { inputs: { position: ['f32', 3] }, outputs: { depth: 'f32', isSeen: 'u32' }, params: { ahead: ['f32', 3] } },
      (i, { position }, { ahead }) => ({ depth: dot(position.at(i), ahead), isSeen: length(position.at(i)).lt(10) }),
    );
    const position = compute.buffer('f32', 3, { maxCapacity: 30_000 });
    const plan = await compute.plan((p) => {
      const { depth, isSeen } = p.dispatch(look, { position }, { params: { ahead: [0, 0, 1] } });
      const seen = p.indicesWhere(isSeen);
      return { order: p.sortByKey(p.gather(depth, seen), seen).values };
    });
    await position.grow(9);
    position.write(Float32Array.of(0, 0, 5, 0, 0, 50, 0, 0, 2));
    plan.run();
    console.log(compute.backend, await plan.outputs.order.read());`,
};

const project = mkdtempSync(join(tmpdir(), 'foldscan-download-'));
beforeAll(() => {
  for (const name of ['dist', 'package.json'])
    cpSync(name, join(project, 'node_modules/foldscan', name), { recursive: true });
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  for (const [name, code] of Object.entries(JOBS)) writeFileSync(join(project, name), `${code}\nglobalThis.finish();`);
});
afterAll(() => rmSync(project, { recursive: true }));

const LIMITS = [
  ['sort.js', MOST_TO_SORT, (backend) => [`${backend},1,2,3`]],
  ['long-sort.js', MOST_TO_SORT, (backend) => [`${backend},1,2,3`]],
  ['example.js', MOST_FOR_ANY_JOB, (backend) => ['5,38,0', 'ORD', '0.1', backend]],
  ['dashboard.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},2`]],
  ['table.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},2`]],
  ['everything.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},4,3,3`]],
  ['and-more.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},1,1,3`]],
  ['long-array.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},10000,10000`]],
  ['segments.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},1,4,2`]],
  ['renderer.js', MOST_FOR_ANY_JOB, (backend) => [`${backend},2,0`]],
];

/** A bundler keeps the same parts apart, so it gets only the job that is nearest to each limit. */
const NEAREST = LIMITS.filter(([job]) => ['long-sort.js', 'long-array.js'].includes(job));

describe.each(Object.keys(BUILDERS))('with %s', (builder) => {
  test.each(builder === 'no bundler' ? LIMITS : NEAREST)('%s downloads at most %d bytes', async (job, most, logOf) => {
    const files = await built(builder, project, job);
    for (const backend of ['webgpu', 'webgl']) {
      const { logged, bytes } = await inPage(files, 'load', backend);
      console.log(`${builder}, ${job}, ${backend}: ${bytes} bytes`);
      expect(logged).toEqual(logOf(backend));
      expect(bytes).toBeGreaterThan(most / 2);
      expect.soft(bytes).toBeLessThanOrEqual(most);
    }
  });
});

test('a device whose GPU is emulated fetches no shaders, and so has room for WebAssembly', async () => {
  writeFileSync(
    join(project, 'no-gpu.js'),
    `${JOBS['table.js'].replace('{ allowSoftware: true }', '')}\nglobalThis.finish();`,
  );
  const { logged, fetched, bytes } = await inPage(await built('no bundler', project, 'no-gpu.js'), 'load');
  console.log(`no bundler, table.js, no GPU: ${bytes} bytes`);
  expect(logged).toEqual(['cpu,2']);
  expect(fetched.filter((name) => /^(wasm|web\w+-backend)/.test(name))).toEqual([expect.stringMatching(/^wasm/)]);
  expect(bytes).toBeLessThanOrEqual(MOST_FOR_ANY_JOB);
});

test.each(['webgpu', 'webgl', 'cpu'])(
  'a worker sorts on %s, and downloads nothing else that is optional',
  async (backend) => {
    const { logged, fetched } = await inPage(await built('no bundler', project, 'sort.js'), 'loadInWorker', backend);
    expect(logged).toEqual([`${backend},1,2,3`]);
    const optional = fetched.filter((name) => !/^(main|index|core)\b/.test(name));
    const parts = { webgpu: ['webgpu-backend'], webgl: ['webgl-context', 'webgl-backend'], cpu: ['cpu-backend'] };
    expect(optional.map((name) => /^\w+-[a-z]+/.exec(name)[0])).toEqual(parts[backend]);
  },
);

test.each([
  ['index', () => import('foldscan')],
  ['webgpu', () => import('foldscan/webgpu')],
  ['webgl', () => import('foldscan/webgl')],
  ['cpu', () => import('foldscan/cpu')],
  ['arrow', () => import('foldscan/arrow')],
  ['vectors', () => import('foldscan/vectors')],
  ['conformance', () => import('foldscan/conformance')],
  ['backend', () => import('foldscan/backend')],
])('the built %s.js exports what its source does, and no more', async (name, load) => {
  const published = await import(join(project, 'node_modules/foldscan/dist', `${name}.js`));
  expect(Object.keys(published).sort()).toEqual(Object.keys(await load()).sort());
});
