import type { ScanOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { carriedShape, carriedSteps } from '../carry.js';
import { type Step, type StepContext, streamed, writing } from '../step.js';
import { wordsOf } from '../wgsl/routine.js';
import { sourceLevel } from '../wgsl/tile.js';
import { scanTileCode } from '../wgsl/tilescan.js';

/** Each word of the tuples goes to its own output. */
export function scanSteps(op: ScanOp<GpuBuffer>, context: StepContext): Step[] {
  const { combiner, outputs, exclusive } = op;
  const lanes = [0, 1, 2, 3].map((lane) => wordsOf(`tuples[${lane}]`, combiner));
  const used = outputs.flatMap((buffer, k) => (buffer ? [{ buffer, k }] : []));
  const stores = used.map(
    ({ k }) => `output${k}[quad - constants.w] = vec4u(${lanes.map((words) => words[k]).join(', ')});`,
  );
  return carriedSteps('scan', sourceLevel(op), carriedShape(combiner, context.tuning), context, {
    code: `fn storeQuad(quad: u32, tuples: array<Tuple, 4>) {\n  ${stores.join('\n  ')}\n}\n${scanTileCode(exclusive)}`,
    bindings: used.map(({ buffer, k }) => streamed(writing(`output${k}`, buffer, 'vec4u'))),
  });
}
