/** Backends in which one family of shaders gives wrong answers, as a driver's compiler might make it. */
import { createCompute, operator } from 'foldscan';
import { WebglBackend } from '../../packages/backend-webgl/src/backend.js';
import { WebgpuBackend } from '../../packages/backend-webgpu/src/backend.js';
import { FOR_SOFTWARE } from '../../packages/backend-webgpu/src/tuning.js';
import { serve } from '../../tools/harness/page.js';
import { tunedWebgpu } from '../../tools/harness/targets.js';
import { ones, outcomeOf, wrapped } from '../support/wrapping.js';

/** As on a real GPU, a few tiles are more than the sort at start-up covers. */
const LONGER_TILES = tunedWebgpu('portable', { ...FOR_SOFTWARE, scanQuads: 4 });

const PAIR_SUM = operator({
  type: ['u32', 'u32'],
  identity: [0, 0],
  combine: (a, b) => [a[0].add(b[0]), a[1].add(b[1])],
});

const mentions = (op, primitive) => JSON.stringify(op.source ?? {}).includes(`"${primitive}"`);

/** For each family: the ops that a faulty device gets wrong, and a plan's step that needs them. */
const FAMILIES = {
  sort: [(op) => op.kind === 'sort' && op.capacity > 1024, (p, x) => p.argsort(x, { bits: 8 })],
  'sort of keys': [(op) => op.kind === 'sort' && !op.outputs[1], (p, x) => p.sort(x, { bits: 8 })],
  reduce: [(op) => op.kind === 'reduce', (p, x) => p.reduce(x)],
  'reduce of tuples': [(op) => op.kind === 'reduce' && op.outputs.length > 1, (p, x) => p.argmin(x)],
  'scan of floats': [(op) => op.kind === 'scan' && !op.combiner.exact, (p, x) => p.scan(x, { map: (v) => v.toF32() })],
  'scan of tuples': [
    (op) => op.kind === 'scan' && op.outputs.length > 1,
    (p, x) => p.scan([x, x], { op: PAIR_SUM })[1],
  ],
  ...Object.fromEntries(
    ['reduce', 'scan', 'sort'].flatMap((call) =>
      ['rows', 'offsets'].map((by) => [
        `${call} by ${by}`,
        [
          (op) => op.kind === call && op.cut?.by === by,
          (p, x) => p[call](x, { segments: by === 'rows' ? { size: 10 } : x }),
        ],
      ]),
    ),
  ),
  'reduce by runs': [(op) => op.cut?.by === 'runs', (p, x) => p.reduceByKey(x, x).values],
  compact: [(op) => op.kind === 'compact', (p, x) => p.compact(x, x)],
  histogram: [(op) => op.kind === 'histogram', (p, x) => p.histogram(x, { bins: 4 })],
  'count of groups': [(op) => op.kind === 'groupReduce' && !op.combiner, (p, x) => p.histogram(x, { bins: 4 })],
  'reduce of groups': [
    (op) => op.kind === 'groupReduce' && op.combiner,
    (p, x) => p.histogram(x, { bins: 4, weights: x }),
  ],
  scatter: [(op) => op.kind === 'scatter', (p, x) => p.scatter(x, x)],
  'float arithmetic': [(op) => mentions(op, 'fmul'), (p, x) => p.map(x, (v) => v.toF32().mul(3))],
  'float comparison': [(op) => mentions(op, 'fmax'), (p, x) => p.map(x, (v) => v.bitcast('f32').max(3))],
  search: [(op) => mentions(op, 'load'), (p, x) => p.gather(x, x)],
};

/** Each op that `isFaulty` picks leaves a wrong first word in its outputs. */
function spoiling(isFaulty) {
  async function prepare(original, ops) {
    const programs = await Promise.all(ops.map((op) => original([op])));
    const dispatch = (params, lengths) => {
      for (const [k, op] of ops.entries()) {
        programs[k].dispatch(params, [lengths[k]]);
        for (const output of isFaulty(op) ? op.outputs : []) if (output) this.write(output, 0, Uint32Array.of(7));
      }
    };
    return { scratchBytes: 0, dispatch, destroy: () => programs.map((program) => program.destroy()) };
  }
  return [WebglBackend, WebgpuBackend].map(({ prototype }) => [prototype, 'prepare', prepare]);
}

/** Keeps `seen` up to date with the kind and capacity of each op that is prepared. */
const noting = (seen) =>
  [WebglBackend, WebgpuBackend].map(({ prototype }) => [
    prototype,
    'prepare',
    (original, ops) => seen.push(...ops.map(({ kind, capacity }) => `${kind} ${capacity}`)) && original(ops),
  ]);

serve({
  /** One instance meets each fault in turn. It is sound in all but the family at hand. */
  async eachFaulty(backend, names) {
    let isFaulty = () => false;
    return wrapped(
      spoiling((op) => isFaulty(op)),
      async () => {
        const compute = await createCompute({ backend: backend === 'webgpu' ? LONGER_TILES : backend });
        const x = compute.buffer(ones(3000));
        const outcomes = {};
        for (const name of names) {
          const [picks, step] = FAMILIES[name];
          isFaulty = picks;
          outcomes[name] = await outcomeOf(() => compute.plan((p) => ({ y: step(p, x) })).then(() => 'trusted'));
        }
        isFaulty = () => false;
        const again = await outcomeOf(() => compute.scatter(ones(2), ones(2)));
        const sound = String(await compute.scan(ones(3)));
        compute.destroy();
        return { outcomes, again: again.code, sound };
      },
    );
  },

  /** The call is long enough for the automatic choice to be the GPU. */
  handOn() {
    const length = 2 ** 17;
    let spoiled = 0;
    return wrapped(
      spoiling((op) => mentions(op, 'umod') && ++spoiled),
      async () => {
        const compute = await createCompute({ allowSoftware: true });
        const heavy = (v) => Array.from({ length: 60 }).reduce((word) => word.mul(3).mod(1000), v);
        const words = await compute.map(ones(length), heavy).finally(() => compute.destroy());
        return { backend: compute.backend, spoiled, words: [...new Set(words)] };
      },
    );
  },

  /** The ops that are prepared at start-up, and then for each of some reductions. */
  prepared(backend, lengths) {
    const seen = [];
    return wrapped(noting(seen), async () => {
      const compute = await createCompute({ backend });
      const stages = [seen.splice(0)];
      for (const length of lengths) {
        await compute.reduce(ones(length));
        stages.push(seen.splice(0));
      }
      compute.destroy();
      return stages;
    });
  },
});
