/** A scan of the flags, whose last phase writes each kept word to its place instead of storing the counts. */
import { type CompactOp, integerSum } from '@foldscan/core';
import { type GpuBuffer, type Step, type StepContext, writing } from '../step.js';
import { quadOfSourceCode, sourceBindings } from '../wgsl/routine.js';
import type { Level } from '../wgsl/tile.js';
import { scanLevel, scanShape } from './scan.js';

const FLAGS = /* wgsl */ `
fn tuplesAt(quad: u32) -> array<Tuple, 4> {
  let pairs = sourceQuad(quad);
  return array(pairs[0].x, pairs[1].x, pairs[2].x, pairs[3].x);
}`;

// The words are loaded again, from the cache, which costs less than the registers to hold them.
const STORE = /* wgsl */ `
fn storeQuad(quad: u32, before: array<Tuple, 4>) {
  let pairs = sourceQuad(quad);
  for (var lane = 0u; lane < 4u; lane++) {
    let index = 4u * quad + lane;
    if (index < opLength && pairs[lane].x != 0u) { kept[before[lane]] = pairs[lane].y; }
    if (index + 1u == opLength) { keptCount[0] = before[lane] + pairs[lane].x; }
  }
}`;

export function compactSteps(op: CompactOp<GpuBuffer>, context: StepContext): Step[] {
  const [kept, count] = op.outputs;
  const level: Level = {
    code: `${quadOfSourceCode(op.source, 'vec2u')}${FLAGS}`,
    bindings: sourceBindings(op),
    capacity: op.capacity,
    span: 1,
  };
  const store = { code: STORE, bindings: [writing('kept', kept), writing('keptCount', count)] };
  const ofNothing: Step = {
    name: 'empty',
    code: '@compute @workgroup_size(1) fn main() { keptCount[0] = 0u; }',
    bindings: [writing('keptCount', count)],
    grid: { per: 1, atLeast: 1, atMost: 1 },
  };
  return [ofNothing, ...scanLevel(level, scanShape(integerSum(), context.tuning), context, store, true)];
}
