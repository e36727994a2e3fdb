/** Turns each op into shaders. All but those of maps, reductions, scans and sorts are downloads. */
import { type AnyOp, onDemand } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { perPiece } from '../pieces.js';
import type { Generators, Resources, Shader } from '../shader.js';
import { kernelShaders } from './kernel.js';
import { reduceShaders } from './reduce.js';
import { scanShaders } from './scan.js';
import { sortShaders } from './sort.js';

type Op = AnyOp<GpuBuffer>;
export type ShadersOf = (op: Op, resources: Resources) => Shader[];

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
  native: onDemand(OTHERS, () => import('./user-wgsl.js')),
};

const familyOf = (op: Op): Op['kind'] => ('cut' in op ? 'cut' : op.kind) as Op['kind'];

/** Gives the function that makes the shaders of any of these ops. */
export async function loadShaders(ops: readonly Op[]): Promise<ShadersOf> {
  const loading = ops.map(familyOf).map(async (kind) => [kind, AT_HAND[kind] ?? (await LOADERS[kind]?.())?.shadersOf]);
  const generators: Record<string, ShadersOf> = Object.fromEntries(await Promise.all(loading));
  return (op, resources) => generators[familyOf(op)](op, resources).flatMap((shader) => perPiece(shader, op.capacity));
}
