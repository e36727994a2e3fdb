import { createCompute } from 'foldscan';
import { WebglBackend } from '../../packages/backend-webgl/src/backend.js';
import { serve } from '../../tools/harness/page.js';
import { openTarget } from '../../tools/harness/targets.js';
import { outcomeOf, wrapped } from '../support/wrapping.js';

const KEYS = 23;
const keysOf = (length) => Uint32Array.from({ length }, (_, i) => (i * i) % (KEYS + 2));
/** They fall into three bands. */
const floatsOf = (length) => Float32Array.from({ length }, (_, i) => (i - 20) * 2 ** (35 * (i % 3)));

const STEPS = (p, keys, x) => ({
  counts: p.histogram(keys, { bins: KEYS }),
  sums: p.histogram(keys, { bins: KEYS, weights: x }),
  inRows: p.histogram(keys, { bins: KEYS, segments: { size: 500 } }),
});

async function resultsOf(plan) {
  plan.run();
  return Promise.all(Object.values(plan.outputs).map(async (output) => String(await output.read())));
}

serve({
  /** The lengths at which a plan that has grown differs from the CPU's. Its rows of bins grow in number too. */
  async growing() {
    const [compute, cpu] = await Promise.all(['webgl-small', 'cpu'].map(openTarget));
    const [keys, x] = ['u32', 'f32'].map((type) => compute.buffer(type, 500, { maxCapacity: 20_000 }));
    const plan = await compute.plan((p) => STEPS(p, keys, x));
    const wrongAt = [];
    for (const length of [500, 20_000, 0]) {
      await Promise.all([keys, x].map((buffer) => buffer.grow(Math.max(length, buffer.capacity))));
      keys.write(keysOf(length));
      x.write(floatsOf(length));
      for (const buffer of [keys, x]) buffer.setLength(length);
      const given = [cpu.buffer(keysOf(length)), cpu.buffer(floatsOf(length))];
      const expected = await resultsOf(await cpu.plan((p) => STEPS(p, ...given)));
      if ((await resultsOf(plan)).join(';') !== expected.join(';')) wrongAt.push(length);
    }
    const sorts = plan.shaders.filter(({ label }) => label.endsWith('(move)')).length;
    compute.destroy();
    return { wrongAt, sorts };
  },

  /** What `verify` says of right totals, and then of a wrong last one. */
  verified() {
    let spoils = false;
    async function prepare(original, ops) {
      const program = await original(ops);
      const { kind, outputs } = ops[0];
      const dispatch = program.dispatch.bind(program);
      program.dispatch = (...args) => {
        dispatch(...args);
        if (spoils && kind === 'groupReduce') this.write(outputs[0], KEYS - 1, Uint32Array.of(12345));
      };
      return program;
    }
    return wrapped([[WebglBackend.prototype, 'prepare', prepare]], async () => {
      const compute = await createCompute({ backend: 'webgl', verify: true });
      const keys = keysOf(1000);
      const outcomes = [];
      for (spoils of [false, true]) {
        for (const weights of [undefined, keys])
          outcomes.push(await outcomeOf(() => compute.histogram(keys, { bins: KEYS, weights }).then(() => 'right')));
      }
      compute.destroy();
      return outcomes;
    });
  },
});
