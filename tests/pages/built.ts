/** Has the built package beside its source. The test serves dist/. */
import * as source from 'foldscan';
import { serve } from '../../tools/harness/page.js';

const built = (name: string) => import(new URL(`${name}.js`, location.href).href);

/** What a plan of every kind of op says of itself. */
async function printed({ createCompute, kernel }, backend) {
  const compute = await createCompute({ backend });
  const x = compute.buffer('u32', 20_000);
  const huge = backend === 'webgpu' ? compute.buffer('u32', 2 ** 24 + 1) : x;
  const spread = kernel({ inputs: { a: 'u32' }, outputs: { b: { scattered: 'u32' } } }, (i, { a }) => ({
    b: [[a.at(i), i]],
  }));
  const plan = await compute.plan((p) => ({
    rows: p.scan(x, { segments: { size: 100 } }),
    roots: p.reduce(x, { map: (v) => v.toF32().sqrt() }),
    counts: p.histogram(x, { bins: 16, range: [0, 99] }),
    kept: p.compact(x, (v) => v.gt(1)),
    order: p.argsort(x),
    hugeOrder: p.argsort(huge),
    total: p.sum(x),
    ...p.dispatch(spread, { a: x }, { outputs: { b: { length: 8 } } }),
  }));
  const text = { explained: plan.explain(), shaders: plan.shaders };
  compute.destroy();
  return text;
}

serve({
  async printed(backend) {
    // Only this maker's GPUs get the shaders of a huge sort.
    Object.defineProperty(GPUAdapterInfo.prototype, 'vendor', { value: 'nvidia' });
    return [await printed(await built('index'), backend), await printed(source, backend)];
  },

  async conform(backend, subjects) {
    const [{ createCompute }, { runConformance }] = await Promise.all(['index', 'conformance'].map(built));
    const compute = await createCompute({ backend });
    const ran = new Set();
    const filter = (name) => subjects.includes(name) && Boolean(ran.add(name));
    const { failures, unfinished } = await runConformance(compute, { maxLength: 70, filter });
    compute.destroy();
    if (unfinished) throw new Error(unfinished.message);
    return { ran: [...ran], failures: failures.slice(0, 10).map(({ message }) => message) };
  },
});
