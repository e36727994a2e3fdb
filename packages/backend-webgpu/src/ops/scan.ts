/**
 * Each workgroup scans a tile and adds the carry from the tiles before it. The fast tier finds the carry in the same
 * pass. The portable tier, and any inexact operator, first reduces the tiles and scans their totals.
 */
import type { Combiner, ScanOp } from '@foldscan/core';
import { type Binding, type GpuBuffer, reading, type Step, type StepContext, writing } from '../step.js';
import type { Tuning } from '../tuning.js';
import { lookbackCode, statusWords } from '../wgsl/lookback.js';
import { strideOf, wordsOf } from '../wgsl/routine.js';
import { type Level, sizeOf, sourceLevel, type TileShape, tileCode } from '../wgsl/tile.js';
import { workgroupCode } from '../wgsl/workgroup.js';
import { foldTiles } from './reduce.js';

/** A part of the scan's shader, with its buffers. */
export interface Part {
  readonly code: string;
  readonly bindings: readonly Binding[];
}

/** Declares `claimTile` and `carryInto` for tiles that need nothing from each other. */
function knownCarry(carry: string, bindings: Binding[]): Part {
  const code = /* wgsl */ `
fn claimTile(group: Group, local: u32) -> u32 { return indexOf(group); }

fn carryInto(me: Invocation, thread: u32, tile: u32, total: Tuple, count: u32) -> Tuple {
  workgroupBarrier();
  return ${carry};
}`;
  return { code, bindings };
}

/** Declares `storeQuad`, which gives each word of the tuples to its own output. */
function storeInOutputs(combiner: Combiner, outputs: ScanOp<GpuBuffer>['outputs']): Part {
  const lanes = [0, 1, 2, 3].map((lane) => wordsOf(`tuples[${lane}]`, combiner));
  const used = outputs.flatMap((buffer, k) => (buffer ? [{ buffer, k }] : []));
  const stores = used.map(({ k }) => `output${k}[quad] = vec4u(${lanes.map((words) => words[k]).join(', ')});`);
  return {
    code: `fn storeQuad(quad: u32, tuples: array<Tuple, 4>) {\n  ${stores.join('\n  ')}\n}`,
    bindings: used.map(({ buffer, k }) => writing(`output${k}`, buffer, 'vec4u')),
  };
}

function storeInCarries(carries: GpuBuffer): Part {
  return {
    code: 'fn storeQuad(quad: u32, tuples: array<Tuple, 4>) { scanned[quad] = tuples; }',
    bindings: [writing('scanned', carries, 'array<Tuple, 4>')],
  };
}

function scanStep(level: Level, shape: TileShape, tuning: Tuning, carry: Part, store: Part, exclusive: boolean): Step {
  const { builtin } = shape.combiner;
  const prefixes = [0, 1, 2, 3].map((lane) => `combine(before, upTo[${lane}])`);
  const code = /* wgsl */ `
${tileCode(level, shape)}
${workgroupCode(tuning.subgroups, builtin?.name === 'sum' && builtin.type !== 'f32')}
${carry.code}
${store.code}

// A tuple for each quad of the tile. The padding keeps a thread's run of them off its neighbour's memory bank.
var<workgroup> ofQuads: array<Tuple, WORKGROUP * QUADS + WORKGROUP * QUADS / 32u>;
fn padded(quad: u32) -> u32 { return quad + quad / 32u; }

@compute @workgroup_size(WORKGROUP)
fn main(group: Group, me: Invocation) {
  let tile = claimTile(group, me.local);
  let count = levelLength();
  if (tile * TILE >= count) { return; }
  let firstQuad = tile * WORKGROUP * QUADS;
  let thread = threadOf(me);

  // Neighbouring threads load neighbouring quads, and scan within each.
  var held: array<array<Tuple, 4>, QUADS>;
  for (var turn = 0u; turn < QUADS; turn++) {
    held[turn] = loadQuad(firstQuad + turn * WORKGROUP + me.local, count);
  }
  for (var turn = 0u; turn < QUADS; turn++) {
    for (var lane = 1u; lane < 4u; lane++) { held[turn][lane] = combine(held[turn][lane - 1u], held[turn][lane]); }
    ofQuads[padded(turn * WORKGROUP + me.local)] = held[turn][3];
  }
  workgroupBarrier();

  // Each thread takes a run of the quads' totals, and turns them into what comes before each quad in the tile.
  var runTotal = IDENTITY;
  for (var k = 0u; k < QUADS; k++) { runTotal = combine(runTotal, ofQuads[padded(thread * QUADS + k)]); }
  let runs = scanWorkgroup(me, thread, runTotal);
  var running = runs.before;
  for (var k = 0u; k < QUADS; k++) {
    let at = padded(thread * QUADS + k);
    let next = combine(running, ofQuads[at]);
    ofQuads[at] = running;
    running = next;
  }

  // Finding the carry passes a barrier, after which each quad's prefix can be read.
  let carry = carryInto(me, thread, tile, runs.total, count);
  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = turn * WORKGROUP + me.local;
    let before = combine(carry, ofQuads[padded(quad)]);
    let upTo = held[turn];
    if (4u * (firstQuad + quad) < count) {
      storeQuad(firstQuad + quad, array(${(exclusive ? ['before', ...prefixes.slice(0, 3)] : prefixes).join(', ')}));
    }
  }
}`;
  const bindings = [...level.bindings, ...carry.bindings, ...store.bindings];
  return { name: 'scan', code, bindings, constants: [level.span], grid: { per: level.span * sizeOf(shape) } };
}

function clearStatusStep(status: GpuBuffer, shape: TileShape): Step {
  const code = /* wgsl */ `
@compute @workgroup_size(${shape.workgroup})
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  let tile = indexOf(group) * ${shape.workgroup}u + local;
  if (tile == 0u) { status[0] = 0u; }
  if (tile >= ceilDiv(opLength, constants.x)) { return; }
  for (var k = 0u; k < constants.y; k++) { status[(tile + 1u) * constants.y + k] = 0u; }
}`;
  const constants = [sizeOf(shape), statusWords(shape.combiner)];
  return {
    name: 'clear',
    code,
    bindings: [writing('status', status)],
    constants,
    grid: { per: shape.workgroup * sizeOf(shape) },
  };
}

export function scanLevel(
  level: Level,
  shape: TileShape,
  context: StepContext,
  store: Part,
  exclusive: boolean,
): Step[] {
  const { tuning, scratch } = context;
  const { combiner } = shape;
  const withCarry = (carry: Part): Step => scanStep(level, shape, tuning, carry, store, exclusive);
  const tiles = Math.ceil(level.capacity / sizeOf(shape));
  if (tiles <= 1) return [withCarry(knownCarry('IDENTITY', []))];

  if (tuning.subgroups && combiner.exact) {
    const status = scratch.take((tiles + 1) * statusWords(combiner));
    const carry = { code: lookbackCode(combiner, tuning), bindings: [writing('status', status, 'atomic<u32>')] };
    return [clearStatusStep(status, shape), withCarry(carry)];
  }

  const { step, above } = foldTiles(level, shape, context);
  const carries = scratch.take(4 * Math.ceil(tiles / 4) * strideOf(combiner));
  return [
    step,
    ...scanLevel(above, shape, context, storeInCarries(carries), true),
    withCarry(knownCarry('carries[tile]', [reading('carries', carries, 'Tuple')])),
  ];
}

export function scanShape(combiner: Combiner, { workgroup, scanQuads }: Tuning): TileShape {
  return { combiner, workgroup, quads: Math.ceil(scanQuads / strideOf(combiner)) };
}

export function scanSteps(op: ScanOp<GpuBuffer>, context: StepContext): Step[] {
  const { combiner } = op;
  return scanLevel(
    sourceLevel(op),
    scanShape(combiner, context.tuning),
    context,
    storeInOutputs(combiner, op.outputs),
    op.exclusive,
  );
}
