/** Reduces tile by tile, and then the tiles' totals in the same way. The shape of the tree depends only on capacity. */
import type { ReduceOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Binding, type Step, type StepContext, writing } from '../step.js';
import { strideOf, wordsOf } from '../wgsl/routine.js';
import { foldTileCode, type Level, levelAbove, sizeOf, sourceLevel, type TileShape, tileCode } from '../wgsl/tile.js';

function foldStep(level: Level, shape: TileShape, outputs: Binding[], store: string): Step {
  const code = /* wgsl */ `
${tileCode(level, shape)}
${foldTileCode(shape.combiner)}

@compute @workgroup_size(WORKGROUP)
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  let tile = indexOf(group) + constants.z;
  let count = levelLength();
  // The first tile runs even for no elements, to give the identity.
  if (tile > 0u && tile * TILE >= count) { return; }
  let total = foldTile(tile, local, count);
  if (local == 0u) { ${store} }
}`;
  const grid = { per: level.span * sizeOf(shape), atLeast: 1 };
  return { name: 'fold', code, bindings: [...level.bindings, ...outputs], constants: [level.span], grid };
}

/** The step that computes the totals of a level's tiles, and the level that they make. */
export function foldTiles(level: Level, shape: TileShape, { scratch }: StepContext): { step: Step; above: Level } {
  const totals = scratch.take(Math.ceil(level.capacity / sizeOf(shape)) * strideOf(shape.combiner));
  const step = foldStep(level, shape, [writing('totals', totals, 'Tuple')], 'totals[tile] = total;');
  return { step, above: levelAbove(level, shape, totals) };
}

export function reduceSteps(op: ReduceOp<GpuBuffer>, context: StepContext): Step[] {
  const { workgroup, reduceQuads } = context.tuning;
  const shape = { combiner: op.combiner, workgroup, quads: reduceQuads };
  const steps: Step[] = [];
  let level = sourceLevel(op);
  while (level.capacity > sizeOf(shape)) {
    const { step, above } = foldTiles(level, shape, context);
    steps.push(step);
    level = above;
  }

  const outputs = op.outputs.flatMap((buffer, k) => (buffer ? [writing(`output${k}`, buffer)] : []));
  const stores = wordsOf('total', op.combiner).flatMap((word, k) =>
    op.outputs[k] ? [`output${k}[0] = ${word};`] : [],
  );
  return [...steps, foldStep(level, shape, outputs, stores.join(' '))];
}
