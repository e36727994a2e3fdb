/**
 * What scan and compact share. Each workgroup scans a tile and adds the carry from the tiles before it. The fast tier
 * finds the carry in the same pass. The portable tier, and any inexact operator, first reduces the tiles and scans
 * their totals.
 */
import type { Combiner } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Binding, forEachIndex, type Resources, reading, type Shader, type Snippet, writing } from '../shader.js';
import type { Tuning } from '../tuning.js';
import { lookbackCode, statusWords } from '../wgsl/lookback.js';
import { strideOf } from '../wgsl/routine.js';
import { type Level, overTiles, sizeOf, type TileShape, tileCode } from '../wgsl/tile.js';
import { prefixesCode, tileScanCode } from '../wgsl/tile-scan.js';
import { foldTiles } from './reduce.js';

/** Declares `claimTile`, `passOn` and `carryInto` for tiles that need nothing from each other. */
function knownCarry(carry: string, bindings: Binding[]): Snippet {
  const code = /* wgsl */ `
fn claimTile(turn: u32, local: u32) -> u32 { return turn; }
fn passOn(thread: u32, tile: u32, total: Tuple) {}

fn carryInto(me: Invocation, thread: u32, tile: u32, total: Tuple, count: u32) -> Tuple {
  workgroupBarrier();
  return ${carry};
}`;
  return { code, bindings };
}

function clearStatusShader(status: GpuBuffer, shape: TileShape): Shader {
  // Tile 0 also clears the counter of tiles, which is the first record.
  const clear = /* wgsl */ `if (index == 0u) { status[0] = 0u; }
  for (var k = 0u; k < constants.recordWords; k++) { status[(index + 1u) * constants.recordWords + k] = 0u; }`;
  return {
    name: 'clear',
    ...forEachIndex(shape.workgroup, 'max(1u, ceilDiv(opLength, constants.scanTile))', clear),
    bindings: [writing('status', status)],
    constants: { scanTile: sizeOf(shape), recordWords: statusWords(shape.combiner) },
    grid: { tileLength: shape.workgroup * sizeOf(shape), minLength: 1 },
  };
}

export function intoCarries(carries: GpuBuffer): Snippet {
  const store = 'fn storeQuad(quad: u32, tuples: array<Tuple, 4>) { scanned[quad] = tuples; }';
  return { code: store + prefixesCode(true), bindings: [writing('scanned', carries, 'array<Tuple, 4>')] };
}

/** `finish` declares `runTile`, as wgsl/tile-scan.ts describes. The first tile runs even for no elements. */
export function carriedShaders(
  name: string,
  level: Level,
  shape: TileShape,
  resources: Resources,
  finish: Snippet,
): Shader[] {
  const { tuning, scratch } = resources;
  const { combiner } = shape;
  const withCarry = (carry: Snippet): Shader => ({
    name,
    ...overTiles(level, shape),
    usesSubgroups: tuning.subgroups !== undefined,
    code: [tileCode(level, shape), carry.code, finish.code, tileScanCode(combiner, tuning)].join('\n'),
    bindings: [...level.bindings, ...carry.bindings, ...finish.bindings],
  });
  const tiles = Math.ceil(level.capacity / sizeOf(shape));
  if (level.ceiling <= sizeOf(shape)) return [withCarry(knownCarry('IDENTITY', []))];

  // A tile could not fall back on one in another piece.
  const isWhole = !level.mayBePieced;
  if (tuning.subgroups && combiner.exact && isWhole) {
    const status = scratch.take((tiles + 1) * statusWords(combiner));
    const carry = { code: lookbackCode(combiner, tuning), bindings: [writing('status', status, 'atomic<u32>')] };
    return [clearStatusShader(status, shape), withCarry(carry)];
  }

  const { shader, above } = foldTiles(level, shape, resources);
  const carries = scratch.take(4 * Math.ceil(tiles / 4) * strideOf(combiner));
  return [
    shader,
    ...carriedShaders('carries', above, shape, resources, intoCarries(carries)),
    withCarry(knownCarry('select(carries[tile], IDENTITY, tile == 0u)', [reading('carries', carries, 'Tuple')])),
  ];
}

export function carriedShape(
  combiner: Combiner,
  level: Pick<Level, 'maxQuads'>,
  { workgroup, scanQuads, scanWords }: Tuning,
): TileShape {
  return { combiner, workgroup, quads: Math.min(scanQuads, level.maxQuads, Math.ceil(scanWords / strideOf(combiner))) };
}
