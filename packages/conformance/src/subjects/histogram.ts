import type { ElementType, WordArray } from '@foldscan/core';
import { firstDifference } from '../compare.js';
import { filled } from '../data.js';
import type { Random } from '../random.js';
import { hardToSum } from '../statistics/data.js';
import { exactSum } from '../statistics/exact-sum.js';
import type { Subject } from '../subject.js';
import { someFlags } from './select.js';

interface Binned {
  readonly type: ElementType;
  readonly bins: number;
  readonly range?: readonly [number, number];
  readonly weights?: ElementType;
}

/** As NumPy's `linspace`. */
function edgesOf({ bins, range }: Binned): Float64Array {
  const [low, high] = range ?? [0, bins];
  return Float64Array.from({ length: bins + 1 }, (_, k) => (k === bins ? high : low + k * ((high - low) / bins)));
}

function binOf(value: number, edges: Float64Array, isLastClosed: boolean): number | undefined {
  let [low, high] = [0, edges.length - 1];
  if (isLastClosed && value === edges[high]) return high - 1;
  if (!(value >= edges[low] && value < edges[high])) return undefined;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (edges[middle] <= value) low = middle;
    else high = middle;
  }
  return low;
}

/** An f32 that equals an end rounded to f32 is inside the range. */
function asTyped(value: number, [low, high]: readonly [number, number]): number {
  const isEnd = Number.isFinite(value) && (value === Math.fround(low) || value === Math.fround(high));
  return isEnd ? Math.min(Math.max(value, low), high) : value;
}

/** Moves most values onto an edge or next to one, keeping equal values equal. */
function nearEdges(x: WordArray, type: ElementType, edges: Float64Array): WordArray {
  const bits = new Uint32Array(x.buffer, x.byteOffset, x.length);
  return x.map((value, i) => {
    const hash = Math.imul(bits[i] ^ (bits[i] >>> 15), 0x9e3779b1) >>> 4;
    const edge = edges[(hash >>> 4) % edges.length];
    const nudge = (hash % 3) - 1;
    return hash % 5 === 0 ? value : type === 'f32' ? edge * (1 + nudge * 2 ** -23) : edge + nudge;
  });
}

function subjectOf(binned: Binned): Subject {
  const { type, bins, range, weights: weightType } = binned;
  const weightsFor = (length: number, random: Random): WordArray[] =>
    weightType
      ? [
          hardToSum(
            weightType,
            filled(weightType, length, () => (weightType === 'f32' ? ((random() % 2000) - 500) / 7 : random())),
            random,
          ) as WordArray,
          someFlags(length, random),
        ]
      : [];
  return {
    name: `histogram ${bins}${range ? ` over ${range.join(' to ')}` : ''}${weightType ? ` masked, ${weightType} weights on` : ''}`,
    type,
    ...(bins > 2 ** 16 && { maxLength: 2 ** 22, isCostly: true }),
    inputs: (x, random) => [nearEdges(x, type, edgesOf(binned)), ...weightsFor(x.length, random)],
    call: (api, x, weights, mask) => api.histogram(x, { bins, range, weights, mask }),
    check([x, weights, mask], { result }) {
      const edges = edgesOf(binned);
      const sums = filled(weightType ?? 'u32', bins, () => 0);
      const floats = weightType === 'f32' ? Array.from(sums, (): number[] => []) : undefined;
      for (let i = 0; i < x.length; i++) {
        const bin = binOf(x instanceof Float32Array && range ? asTyped(x[i], range) : x[i], edges, range !== undefined);
        if (bin === undefined || mask?.[i] === 0) continue;
        if (floats) floats[bin].push(weights[i]);
        else sums[bin] += weights?.[i] ?? 1;
      }
      const rounding = weights instanceof Float32Array ? 'f32' : 'f64';
      return firstDifference('result', floats?.map((terms) => exactSum(terms, rounding)) ?? sums, result);
    },
  };
}

const HISTOGRAMS: Binned[] = [
  { type: 'u32', bins: 256 },
  { type: 'f32', bins: 7 },
  { type: 'i32', bins: 3000, weights: 'i32' },
  { type: 'u32', bins: 2 ** 20 },
  { type: 'f32', bins: 1, range: [-0, 0.1] },
  { type: 'f32', bins: 100, range: [-0.3, 0.7], weights: 'f32' },
  // Bins narrower than the gap between floats, and ranges that reach past what a type can hold.
  { type: 'f32', bins: 1000, range: [16777210, 16777230] },
  { type: 'f32', bins: 10, range: [-1e39, 1e39] },
  { type: 'i32', bins: 300, range: [-1e39, 1e39], weights: 'i32' },
  { type: 'i32', bins: 100, range: [-3e9, 1.5e9] },
  { type: 'u32', bins: 5000, range: [4294960000.5, 4294969000], weights: 'u32' },
  { type: 'u32', bins: 4, range: [-9, -1] },
  // WebGL2 reads a third nibble of the bin past 240 bins. It sorts past 256 with weights, and past 1,024 without.
  { type: 'u32', bins: 240 },
  { type: 'u32', bins: 241 },
  { type: 'u32', bins: 1024 },
  { type: 'u32', bins: 1025 },
  { type: 'i32', bins: 256, range: [-3e9, 1.5e9], weights: 'i32' },
  { type: 'i32', bins: 257, weights: 'i32' },
];

export function histogramSubjects(): Subject[] {
  return HISTOGRAMS.map(subjectOf);
}
