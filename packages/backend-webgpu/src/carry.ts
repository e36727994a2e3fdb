/**
 * What scan and compact share. Each workgroup scans a tile and adds the carry from the tiles before it. The fast tier
 * finds the carry in the same pass. The portable tier, and any inexact operator, first reduces the tiles and scans
 * their totals.
 */
import type { Combiner } from '@foldscan/core';
import { type GpuBuffer, isPieced } from './buffer.js';
import { foldTiles } from './ops/reduce.js';
import { type Binding, type Part, reading, type Step, type StepContext, writing } from './step.js';
import type { Tuning } from './tuning.js';
import { lookbackCode, statusWords } from './wgsl/lookback.js';
import { strideOf } from './wgsl/routine.js';
import { type Level, sizeOf, type TileShape, tileCode } from './wgsl/tile.js';
import { scanTileCode, tileMainCode } from './wgsl/tilescan.js';

/** Declares `claimTile`, `passOn` and `carryInto` for tiles that need nothing from each other. */
function knownCarry(carry: string, bindings: Binding[]): Part {
  const code = /* wgsl */ `
fn claimTile(group: Group, local: u32) -> u32 { return indexOf(group) + constants.z; }
fn passOn(thread: u32, tile: u32, total: Tuple) {}

fn carryInto(me: Invocation, thread: u32, tile: u32, total: Tuple, count: u32) -> Tuple {
  workgroupBarrier();
  return ${carry};
}`;
  return { code, bindings };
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
  return {
    name: 'clear',
    code,
    bindings: [writing('status', status)],
    constants: [sizeOf(shape), statusWords(shape.combiner)],
    grid: { per: shape.workgroup * sizeOf(shape), atLeast: 1 },
  };
}

function intoCarries(carries: GpuBuffer): Part {
  const store = 'fn storeQuad(quad: u32, tuples: array<Tuple, 4>) { scanned[quad] = tuples; }';
  return { code: store + scanTileCode(true), bindings: [writing('scanned', carries, 'array<Tuple, 4>')] };
}

/** `work` declares `runTile`, as wgsl/tilescan.ts describes. The first tile runs even for no elements. */
export function carriedSteps(name: string, level: Level, shape: TileShape, context: StepContext, work: Part): Step[] {
  const { tuning, scratch } = context;
  const { combiner } = shape;
  const withCarry = (carry: Part): Step => ({
    name,
    code: [tileCode(level, shape), carry.code, work.code, tileMainCode(combiner, tuning)].join('\n'),
    bindings: [...level.bindings, ...carry.bindings, ...work.bindings],
    constants: [level.span],
    grid: { per: level.span * sizeOf(shape), atLeast: 1 },
  });
  const tiles = Math.ceil(level.capacity / sizeOf(shape));
  if (tiles <= 1) return [withCarry(knownCarry('IDENTITY', []))];

  // A tile could not fall back on one in another piece.
  const isWhole = ![...level.bindings, ...work.bindings].some(({ buffer }) => isPieced(buffer));
  if (tuning.subgroups && combiner.exact && isWhole) {
    const status = scratch.take((tiles + 1) * statusWords(combiner));
    const carry = { code: lookbackCode(combiner, tuning), bindings: [writing('status', status, 'atomic<u32>')] };
    return [clearStatusStep(status, shape), withCarry(carry)];
  }

  const { step, above } = foldTiles(level, shape, context);
  const carries = scratch.take(4 * Math.ceil(tiles / 4) * strideOf(combiner));
  return [
    step,
    ...carriedSteps('carries', above, shape, context, intoCarries(carries)),
    withCarry(knownCarry('select(carries[tile], IDENTITY, tile == 0u)', [reading('carries', carries, 'Tuple')])),
  ];
}

export function carriedShape(combiner: Combiner, { workgroup, scanQuads, scanWords }: Tuning): TileShape {
  return { combiner, workgroup, quads: Math.min(scanQuads, Math.ceil(scanWords / strideOf(combiner))) };
}
