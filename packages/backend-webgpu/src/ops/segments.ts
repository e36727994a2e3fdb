/** The ops that have a cut. */
import type { Combiner, ReduceOp, ScanOp, SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { reduceOffsetsShaders, reduceRunsShaders, scanSegmentsShaders } from '../segments/folds.js';
import { type CutOp, headsOf, withoutOffsets } from '../segments/heads.js';
import { longSortShaders } from '../segments/long-sort.js';
import { reduceRowsShader } from '../segments/reduce-rows.js';
import { longestMerged, shortSortShader } from '../segments/short-sort.js';
import type { Resources, Shader } from '../shader.js';

type Op = CutOp & (SortOp<GpuBuffer> | ((ReduceOp<GpuBuffer> | ScanOp<GpuBuffer>) & { restarting: Combiner }));

/** Rows are all short or all long. Between offsets, only the device can tell, and each way passes over the other's segments. */
function sortShaders(op: CutOp & SortOp<GpuBuffer>, resources: Resources): Shader[] {
  const { cut } = op;
  const limit = longestMerged(op, resources.tuning);
  const longest = cut.by === 'rows' ? cut.size : (op.ceiling ?? op).capacity;
  const long = longest > limit ? longSortShaders(op, cut.by === 'rows' ? 0 : limit, resources) : [];
  if (cut.by === 'rows' && longest > limit) return long;
  const heads = headsOf(op, resources);
  return [...heads.shaders, shortSortShader(withoutOffsets(op), heads, resources.tuning), ...long];
}

export function shadersOf(op: Op, resources: Resources): Shader[] {
  const { cut } = op;
  if (op.kind === 'sort') return sortShaders(op, resources);
  if (op.kind === 'scan') return scanSegmentsShaders(op, resources);
  if (cut.by === 'rows') return [reduceRowsShader(op, cut.size, cut.chunk, resources)];
  return (cut.by === 'runs' ? reduceRunsShaders : reduceOffsetsShaders)(op, resources);
}
