/** Turns each op into shaders. All but those of maps, reductions, scans and sorts are downloads. */
import { type AnyOp, onDemand } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { perPiece } from '../pieces.js';
import type { Generators, Resources, Shader, ShadersOf } from '../shader.js';
import type { Tuning } from '../tuning.js';
import { kernelShaders } from './kernel.js';
import { reduceShaders } from './reduce.js';
import { scanShaders } from './scan.js';
import { sortShaders } from './sort.js';

type Op = AnyOp<GpuBuffer>;

const AT_HAND: Generators = { kernel: kernelShaders, reduce: reduceShaders, scan: scanShaders, sort: sortShaders };

const OTHERS = "WebGPU's other shaders";

const LOADERS: Record<
  string,
  (() => Promise<{ shadersOf: (op: never, resources: Resources) => Shader[] }>) | undefined
> = {
  accumulate: onDemand(OTHERS, () => import('./accumulate.js')),
  compact: onDemand(OTHERS, () => import('./compact.js')),
  histogram: onDemand(OTHERS, () => import('./histogram.js')),
  scatter: onDemand(OTHERS, () => import('./scatter.js')),
  tally: onDemand(OTHERS, () => import('./tally.js')),
  cut: onDemand(OTHERS, () => import('./segments.js')),
  huge: onDemand(OTHERS, () => import('./huge-sort.js')),
  native: onDemand(OTHERS, () => import('./user-wgsl.js')),
};

/** Gives the function that makes the shaders of any of these ops. */
export async function loadShaders(ops: readonly Op[], { hugeSort }: Tuning): Promise<ShadersOf> {
  // A buffer that can grow is mostly far shorter than its ceiling, and must not need other shaders on the way there.
  const isHuge = (op: Op): boolean => op.kind === 'sort' && op.capacity > hugeSort && !op.ceiling;
  const familyOf = (op: Op): Op['kind'] => ('cut' in op ? 'cut' : isHuge(op) ? 'huge' : op.kind) as Op['kind'];
  const loading = ops.map(familyOf).map(async (kind) => [kind, AT_HAND[kind] ?? (await LOADERS[kind]?.())?.shadersOf]);
  const generators: Record<string, ShadersOf> = Object.fromEntries(await Promise.all(loading));
  return (op, resources) => generators[familyOf(op)](op, resources).flatMap((shader) => perPiece(shader, op.capacity));
}
