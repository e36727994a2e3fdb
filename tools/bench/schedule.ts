/** Who is timed on what. Each section is a table of the report. */
import type { ContenderName } from './contenders/all.js';
import { EVERYDAY_WORKS } from './everyday.js';
import { SPREAD_WORKS } from './segments.js';
import { EXAMPLE_WORKS } from './shapes/examples.js';
import { SHAPE_WORKS } from './shapes/works.js';
import { GROUPING_WORKS } from './statistics/works.js';
import { TRANSFER_WORKS, type WorkName } from './works.js';

interface Row {
  readonly work: WorkName;
  readonly contenders: readonly (ContenderName | 'CUB')[];
  /** Lengths, as powers of two. */
  readonly exponents: readonly number[];
}

export interface Section {
  readonly title: string;
  /** Whether a row's contenders take turns. Then a busy machine slows them alike. */
  readonly isInterleaved: boolean;
  readonly effort: 'full' | 'loops' | 'calls';
  /** The longest input of a brief run, as a power of two. */
  readonly longestIfBrief?: number;
  readonly rows: readonly Row[];
}

const row = (work: WorkName, exponents: readonly number[], ...contenders: Row['contenders']): Row => ({
  work,
  exponents,
  contenders,
});

const USUAL = [20, 24, 26];
const LONGEST = [...USUAL, 28];
const SKEWED = ['argsort, sorted', 'argsort, all equal', 'argsort, few values'] as const;
const JOBS = ['cull and sort, 85% kept', 'cull and sort, 0.1% kept', 'three maps, then reduce'] as const;
const STATISTICS = ['sum f32', 'sum f64', 'histogram, f32 weights', 'mean, masked, 24 groups', 'median'] as const;
const HARD_STATISTICS = [
  'sum f32, every exponent',
  'sum f64, every exponent',
  'sum f32, segments of 128',
  'median, small integers',
  'median, all equal',
] as const;
const namesOf = (works: object): WorkName[] => Object.keys(works) as WorkName[];
const SHAPES_ON_BOTH_TIERS: WorkName[] = [
  'shapes, argmax of rows of 16',
  'shapes, argmax of rows of 32768',
  'shapes, top 40 of rows of 32768',
];
const SHAPES_IN_CUDA: WorkName[] = ['shapes, argmax of rows of 16', 'shapes, argmax of rows of 32768', 'shapes, merge'];
const EVERYDAY_ON_ONE_TIER: WorkName[] = [
  'argmax',
  'sort f64',
  'argsort f64',
  'argsort, depths',
  'argsort, 16-bit depths',
  'indicesWhere',
  'gather',
  'scatter',
];

function rowAt24(work: WorkName, onBothTiers: boolean, isInCuda: boolean): Row {
  const portable = onBothTiers ? (['foldscan, portable'] as const) : [];
  return row(work, [24], 'foldscan', ...portable, ...(isInCuda ? (['CUB'] as const) : []));
}

const CALL_SIZES = [4, 8, 12, 14, 16, 18, 20, 22, 24];

export const SECTIONS: readonly Section[] = [
  {
    title: 'WebGPU, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: [
      row('copy', USUAL, 'copy kernel'),
      row('reduce', LONGEST, 'foldscan', 'CUB'),
      row('reduce', [24], 'foldscan, portable'),
      row('reduce', USUAL, 'luma.gl'),
      row('reduce f32, fused abs', [26], 'foldscan'),
      row('scan', LONGEST, 'foldscan', 'CUB'),
      row('scan', USUAL, 'foldscan, portable', 'luma.gl', 'stoneberry'),
      row('scan f32', [26], 'foldscan'),
      row('compact', USUAL, 'foldscan', 'CUB', 'luma.gl'),
      row('histogram', USUAL, 'foldscan', 'CUB', 'luma.gl'),
      row('histogram, all equal', [26], 'foldscan'),
      row('sort', LONGEST, 'foldscan', 'CUB'),
      row('sort', [24], 'foldscan, portable'),
      row('sortByKey', [24], 'foldscan', 'CUB'),
      row('argsort', [12, ...USUAL], 'foldscan', 'CUB'),
      row('argsort', [12, 20], 'foldscan, a submit each'),
      row('argsort', [24], 'foldscan, portable'),
      row('argsort', USUAL, 'PlayCanvas, OneSweep', 'PlayCanvas, portable', 'luma.gl'),
      ...SKEWED.map((work) => row(work, [24], 'foldscan')),
      row('topK', [20, 24], 'foldscan'),
      row('elementwise', [26], 'foldscan', 'gpu.js, WebGPU'),
      row('stencil', [26], 'foldscan', 'gpu.js, WebGPU'),
      ...JOBS.map((work) => row(work, [24], 'foldscan', 'foldscan, a submit each', 'foldscan, portable')),
    ],
  },
  {
    title: 'WebGPU segments, runs and searches, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: namesOf(EVERYDAY_WORKS).map((work) =>
      rowAt24(work, !EVERYDAY_ON_ONE_TIER.includes(work), work !== 'softmax, rows of 1024'),
    ),
  },
  {
    title: 'WebGPU spreads of segments, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: namesOf(SPREAD_WORKS).map((work) => row(work, [24], 'foldscan')),
  },
  {
    title: 'WebGPU statistics, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: [
      row('reduce f32', [24], 'foldscan', 'CUB'),
      row('sum f32', [24], 'foldscan'),
      row('sum f64', [24], 'foldscan', 'CUB'),
      row('histogram, f32 weights', [24], 'foldscan', 'CUB'),
      row('mean, masked, 24 groups', [24], 'foldscan'),
      row('mean, masked, 24 keys', [24], 'foldscan'),
      row('median', [24], 'foldscan'),
      ...HARD_STATISTICS.map((work) => row(work, [24], 'foldscan')),
      ...namesOf(GROUPING_WORKS).map((work) => row(work, [24], 'foldscan')),
    ],
  },
  {
    title: 'WebGPU rows and axes, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: namesOf(SHAPE_WORKS).map((work) =>
      rowAt24(work, SHAPES_ON_BOTH_TIERS.includes(work), SHAPES_IN_CUDA.includes(work)),
    ),
  },
  {
    title: 'Examples, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: namesOf(EXAMPLE_WORKS).map((work) => row(work, [16, 20], 'foldscan', 'foldscan, WebGL2')),
  },
  {
    title: 'WebGL2, data resident',
    isInterleaved: false,
    effort: 'full',
    rows: [
      ...(['copy', 'compact', 'histogram', 'argsort', ...SKEWED] as const).map((work) =>
        row(work, [20], 'foldscan, WebGL2'),
      ),
      ...(['reduce f32', 'scan f32', 'argsort f32, descending'] as const).map((work) =>
        row(work, [20], 'foldscan, WebGL2', 'TensorFlow.js'),
      ),
      ...(['elementwise', 'stencil'] as const).map((work) => row(work, [20], 'foldscan, WebGL2', 'gpu.js, WebGL2')),
      ...(['sort', 'topK', ...namesOf(EVERYDAY_WORKS), 'cull and sort, 85% kept', ...STATISTICS] as const).map((work) =>
        row(work, [20], 'foldscan, WebGL2'),
      ),
    ],
  },
  {
    title: 'Transfers',
    isInterleaved: false,
    effort: 'full',
    rows: namesOf(TRANSFER_WORKS).map((work) => row(work, [22], 'foldscan', 'plain WebGPU', 'foldscan, WebGL2')),
  },
  {
    title: 'WebGL2 on a borrowed context',
    isInterleaved: true,
    effort: 'full',
    rows: (['reduce', 'sortByKey'] as const).map((work) =>
      row(work, [12], 'foldscan, WebGL2', 'foldscan, WebGL2, borrowed', 'foldscan, WebGL2, borrowed, bindings kept'),
    ),
  },
  {
    title: 'CPU, skewed keys',
    isInterleaved: true,
    effort: 'loops',
    rows: (['argsort', ...SKEWED] as const).map((work) => row(work, [20], 'foldscan, CPU')),
  },
  {
    title: 'Array calls, transfer included',
    isInterleaved: true,
    effort: 'calls',
    // Past this, one call on the CPU takes seconds.
    longestIfBrief: 20,
    rows: [
      ...(['reduce', 'scan', 'argsort', 'polynomial', 'searchSorted', 'median'] as const).map((work) =>
        row(work, CALL_SIZES, 'calls, automatic', 'calls, CPU', 'calls, WebGPU'),
      ),
      row(
        'sort',
        CALL_SIZES,
        'calls, automatic',
        'calls, automatic without WebGPU',
        'calls, CPU',
        'calls, WebGPU',
        'calls, WebGL2',
      ),
    ],
  },
];
