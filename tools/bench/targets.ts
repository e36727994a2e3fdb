/** The project's speed targets, each a bound on a ratio of figures from one run. */
import type { Figure } from './trial.js';
import { TRANSFER_WORKS, type WorkName } from './works.js';

interface Verdict {
  readonly name: string;
  readonly wanted: string;
  /** NaN if a figure is missing. */
  readonly value: number;
  readonly isMet: boolean;
}

const atLeast = (name: string, bound: number, value: number): Verdict => ({
  name,
  wanted: `≥ ${bound}`,
  value,
  isMet: value >= bound,
});
const atMost = (name: string, bound: number, value: number): Verdict => ({
  name,
  wanted: `≤ ${bound}`,
  value,
  isMet: value <= bound,
});

/** On WebGPU at 2^24: a work, the most that it may take, and the plain call of ours that it is held to, or else CUDA. */
const JOB_BOUNDS: readonly (readonly [work: WorkName, bound: number, plain?: WorkName])[] = [
  ['reduce, rows of 16', 2, 'reduce'],
  ['reduce, rows of 1024', 1.5, 'reduce'],
  ['reduce, ragged', 0.75],
  ['scan, rows of 1024', 1.1],
  ['argsort, keys below 2^16', 0.9],
  ['argsort u64', 1.5],
  ['sort, rows of 32', 1],
  ['sort, rows of 1024', 1, 'sort'],
  ['sort, ragged', 1.5, 'sort'],
  ['reduceByKey', 1.8],
  ['unique', 1.1],
  ['unique, small keys', 1.1],
  ['histogram over a range', 1.8],
  ['searchSorted', 1.2],
  ['softmax, rows of 1024', 6, 'reduce'],
  ['cull and sort, 85% kept', 1.3, 'argsort'],
  ['shapes, argmax of rows of 16', 2, 'reduce'],
  ['shapes, argmax of rows of 32768', 2, 'reduce'],
  ['shapes, top 40 of rows of 32768', 10, 'reduce'],
];

/** The same on WebGL2, at 2^20. */
const WEBGL_BOUNDS: readonly (readonly [work: WorkName, bound: number, plain: WorkName])[] = [
  ['topK', 0.4, 'argsort'],
  ['sort, rows of 32', 0.5, 'sort'],
  ['histogram', 0.2, 'argsort'],
  ['histogram over a range', 0.2, 'argsort'],
  ['mean, masked, 24 groups', 0.25, 'argsort'],
];

export function verdictsOf(figures: readonly Figure[]): Verdict[] {
  const firstPlans = figures
    .filter(({ work }) => work.startsWith('first plan, '))
    .map(({ milliseconds = Number.NaN }) => milliseconds);
  const find = (contender: string, work: string, exponent: number): Figure | undefined =>
    figures.find((each) => each.contender === contender && each.work === work && each.exponent === exponent);
  const time = (...key: Parameters<typeof find>): number => find(...key)?.milliseconds ?? Number.NaN;
  const ours = (work: string, exponent: number): number => time('foldscan', work, exponent);
  const lead = (us: string, peers: readonly string[], work: string, exponent: number): number =>
    Math.min(...peers.map((peer) => time(peer, work, exponent))) / time(us, work, exponent);
  const ofCopy = (work: string): number => time('copy kernel', 'copy', 26) / ours(work, 26);
  const toPlain = (job: string, call: string): number => ours(job, 24) / ours(call, 24);
  const toCuda = (work: string): number => ours(work, 24) / time('CUB', work, 24);
  const scratch = (work: string, arrays: number): number =>
    (find('foldscan', work, 24)?.scratchBytes ?? Number.NaN) / (arrays * 2 ** 26);
  const skew = (us: string, exponent: number): number =>
    Math.max(...['sorted', 'all equal', 'few values'].map((keys) => time(us, `argsort, ${keys}`, exponent))) /
    time(us, 'argsort', exponent);

  /** The worst ratio to the better of CPU and GPU. Being within 20 µs counts as level. */
  const routing = (automatic: string, gpu: string): number => {
    const ratios = figures
      .filter(({ contender }) => contender === automatic)
      .map(({ work, exponent, milliseconds = Number.NaN }) => {
        const best = Math.min(time('calls, CPU', work, exponent), time(gpu, work, exponent));
        return milliseconds - best <= 0.02 ? 1 : milliseconds / best;
      });
    return ratios.length > 0 ? Math.max(...ratios) : Number.NaN;
  };

  const [oneSweep, ...portablePeers] = ['PlayCanvas, OneSweep', 'PlayCanvas, portable', 'luma.gl'];
  const onWebgl = (peer: string, work: string): number => lead('foldscan, WebGL2', [peer], work, 20);
  const kernels = ['elementwise', 'stencil'];
  return [
    ...['reduce', 'reduce f32, fused abs'].map((work) =>
      atLeast(`WebGPU ${work}, 2²⁶: rate to the copy's`, 1.8, ofCopy(work)),
    ),
    ...['scan', 'compact'].map((work) => atLeast(`WebGPU ${work}, 2²⁶: rate to the copy's`, 0.75, ofCopy(work))),
    atLeast("WebGPU scan f32, 2²⁶: rate to the copy's", 0.6, ofCopy('scan f32')),
    atLeast("WebGPU argsort, 2²⁰: rate to OneSweep's", 1.2, lead('foldscan', [oneSweep], 'argsort', 20)),
    atLeast("WebGPU argsort, 2²⁴: rate to OneSweep's", 1.3, lead('foldscan', [oneSweep], 'argsort', 24)),
    atLeast(
      "WebGPU argsort, 2²⁶: rate to the best peer's",
      3,
      lead('foldscan', [oneSweep, ...portablePeers], 'argsort', 26),
    ),
    atLeast(
      "Portable argsort, 2²⁴: rate to the best portable peer's",
      1.3,
      lead('foldscan, portable', portablePeers, 'argsort', 24),
    ),
    ...['histogram', 'histogram, all equal'].map((work) =>
      atLeast(`WebGPU ${work}, 2²⁶: rate to reduce's`, 0.5, ours('reduce', 26) / ours(work, 26)),
    ),
    atLeast("WebGPU topK of 100, 2²⁴: rate to argsort's", 3, ours('argsort', 24) / ours('topK', 24)),
    ...JOB_BOUNDS.map(([work, bound, plain]) =>
      atMost(`WebGPU ${work}, 2²⁴: time to ${plain ?? 'CUDA'}'s`, bound, plain ? toPlain(work, plain) : toCuda(work)),
    ),
    atMost(
      "WebGPU cull and sort, 0.1% kept, 2²⁴: time to argsort's",
      0.4,
      toPlain('cull and sort, 0.1% kept', 'argsort'),
    ),
    atMost("WebGPU argsort, 2²⁶: time to CUB's", 1.15, ours('argsort', 26) / time('CUB', 'argsort', 26)),
    ...Object.keys(TRANSFER_WORKS).map((work) =>
      atMost(`WebGPU ${work}, 2²²: time to plain WebGPU's`, 0.7, ours(work, 22) / time('plain WebGPU', work, 22)),
    ),
    atMost("WebGPU three maps, then reduce, 2²⁴: time to reduce's", 1.15, toPlain('three maps, then reduce', 'reduce')),
    atMost("WebGPU sum of f32, 2²⁴: time to reduce's", 2.5, toPlain('sum f32', 'reduce f32')),
    atMost("WebGPU sum of f64, 2²⁴: time to CUB's inexact sum", 3, toCuda('sum f64')),
    atMost("WebGPU histogram with f32 weights, 2²⁴: time to CUDA's float atomics", 3, toCuda('histogram, f32 weights')),
    atMost(
      "WebGPU masked mean in 24 groups, 2²⁴: time to reduce's",
      7,
      toPlain('mean, masked, 24 groups', 'reduce f32'),
    ),
    atMost("WebGPU median, 2²⁴: time to sort's", 0.4, toPlain('median', 'sort')),
    atLeast("WebGL2 reduce, 2²⁰: rate to TensorFlow.js's sum", 1, onWebgl('TensorFlow.js', 'reduce f32')),
    atLeast('WebGL2 scan, 2²⁰: rate to its cumsum', 5, onWebgl('TensorFlow.js', 'scan f32')),
    atLeast('WebGL2 argsort, 2²⁰: rate to its topk', 6, onWebgl('TensorFlow.js', 'argsort f32, descending')),
    ...WEBGL_BOUNDS.map(([work, bound, plain]) =>
      atMost(
        `WebGL2 ${work}, 2²⁰: time to ${plain}'s`,
        bound,
        time('foldscan, WebGL2', work, 20) / time('foldscan, WebGL2', plain, 20),
      ),
    ),
    ...kernels.map((work) =>
      atLeast(`WebGPU ${work}, 2²⁶: rate to gpu.js's`, 1, lead('foldscan', ['gpu.js, WebGPU'], work, 26)),
    ),
    ...kernels.map((work) => atLeast(`WebGL2 ${work}, 2²⁰: rate to gpu.js's`, 1, onWebgl('gpu.js, WebGL2', work))),
    atMost(
      "Automatic calls, at each length that was timed: worst time to the better backend's",
      1.2,
      routing('calls, automatic', 'calls, WebGPU'),
    ),
    atMost('The same without WebGPU', 1.2, routing('calls, automatic without WebGPU', 'calls, WebGL2')),
    atMost('WebGPU argsort, 2²⁴: worst time for skewed keys to that for random', 1.2, skew('foldscan', 24)),
    atMost('The same on WebGL2, 2²⁰', 1.2, skew('foldscan, WebGL2', 20)),
    atMost('The same on the CPU, 2²⁰', 1.2, skew('foldscan, CPU', 20)),
    atMost('WebGPU sort, 2²⁴: scratch to its keys', 1.15, scratch('sort', 1)),
    ...['sortByKey', 'argsort'].map((work) =>
      atMost(`WebGPU ${work}, 2²⁴: scratch to its keys and values`, 1.15, scratch(work, 2)),
    ),
    ...['reduce', 'scan'].map((work) => atMost(`WebGPU ${work}, 2²⁴: scratch to its input`, 0.02, scratch(work, 1))),
    ...['reduce', 'scan', 'sort'].map((work) =>
      atMost(`WebGPU ${work}: time for an element at 2²⁸ to that at 2²⁴`, 1.1, ours(work, 28) / ours(work, 24) / 16),
    ),
    atMost(
      'WebGPU argsort, 2¹²: dispatches',
      1,
      find('foldscan, a submit each', 'argsort', 12)?.steps?.length ?? Number.NaN,
    ),
    ...['automatic', 'webgpu', 'webgl'].map((backend) =>
      atMost(`Cold start to a first sort, ${backend}: ms`, 500, time(backend, 'cold start', 10)),
    ),
    atMost(
      'The slowest first plan of a new browser: ms',
      600,
      firstPlans.length ? Math.max(...firstPlans) : Number.NaN,
    ),
  ];
}
