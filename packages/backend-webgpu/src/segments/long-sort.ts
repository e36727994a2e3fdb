/**
 * Sorts long segments by the radix sort's own passes. Each such segment gets tiles of its own, from a list that is made on
 * the device. The passes count over all of the list, and a tile then takes away what came before its segment.
 */
import type { SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { radixShaders } from '../ops/sort.js';
import { cellBinding, forEachIndex, type Resources, reading, type Shader, writing } from '../shader.js';
import { type CutOp, offsetsOf, withoutOffsets } from './heads.js';

/** Each entry of `listed` has its segment's start and end, and that segment's first tile and the one after its last. */
const BOUNDS = /* wgsl */ `
fn boundsOf(tile: u32) -> vec2u {
  // The last tile is empty. It marks the end of the counts.
  if (tile + 1u >= tileCount()) { return vec2u(); }
  let segment = listed[tile];
  let first = (segment.x & ~3u) + (tile - segment.z) * TILE;
  return vec2u(max(segment.x, first), min(segment.y, first + TILE));
}`;

const PLACING = /* wgsl */ `let segment = listed[tile];
  var earlier: array<u32, OWNED>;
  var inSegment = 0u;
  for (var k = 0u; k < OWNED; k++) {
    let before = placeOf(segment.z, firstDigit + k);
    earlier[k] = inSegment - before;
    inSegment += placeOf(segment.w, firstDigit + k) - before;
  }
  let smaller = scanWorkgroup(me, thread, inSegment).before;
  for (var k = 0u; k < OWNED; k++) { shifts[firstDigit + k] += segment.x + smaller + earlier[k]; }`;

/** Tiles begin at whole quads. Offsets that are out of order could ask for more tiles than there are. */
const LIST = /* wgsl */ `let start = min(offsetAt(index), elementCount);
  let end = min(offsetAt(index + 1u), elementCount);
  if (end <= start + constants.longestMerged) { return; }
  let tiles = ceilDiv(end - (start & ~3u), constants.sortTile);
  let first = atomicAdd(&listLength[0], tiles * constants.sortTile) / constants.sortTile - 1u;
  if (first >= constants.mostTiles || tiles > constants.mostTiles - first) { return; }
  for (var tile = first; tile < first + tiles; tile++) { listed[tile] = vec4u(start, end, first, first + tiles); }`;

/** What comes before the first offset is a segment too, as is what comes after the last. */
const AT_OFFSETS = /* wgsl */ `
fn segmentCount() -> u32 { return opLength + 1u; }
fn offsetAt(k: u32) -> u32 { return select(select(elementCount, offsets[max(k, 1u) - 1u], k <= opLength), 0u, k == 0u); }`;

const AT_ROWS = /* wgsl */ `
fn segmentCount() -> u32 { return ceilDiv(opLength, constants.rowSize); }
fn offsetAt(k: u32) -> u32 { return k * constants.rowSize; }`;

export function longSortShaders(op: SortOp<GpuBuffer> & CutOp, longestMerged: number, resources: Resources): Shader[] {
  const { tuning, scratch } = resources;
  const { workgroup } = tuning;
  const sortTile = tuning.sort.workgroup * tuning.sort.items;
  const rowSize = op.cut.by === 'rows' ? op.cut.size : 0;
  // A segment may have a tile to spare at each end.
  const mostSegments = Math.ceil(op.capacity / Math.max(rowSize, longestMerged + 1));
  const mostTiles = Math.ceil((op.capacity + 3 * mostSegments) / sortTile) + mostSegments;
  const [listed, listLength] = [4 * mostTiles, 1].map((words) => scratch.take(words));

  const begin: Shader = {
    name: 'clear',
    ...forEachIndex(workgroup, '1u', 'listLength[0] = constants.sortTile;'),
    bindings: [writing('listLength', listLength)],
    constants: { sortTile },
    grid: { tileLength: 1, minLength: 1, endTile: 1 },
  };
  const listing = forEachIndex(workgroup, 'segmentCount()', LIST);
  const list: Shader = {
    name: 'list',
    ...listing,
    code: (rowSize ? AT_ROWS : AT_OFFSETS) + listing.code,
    bindings: [
      ...(rowSize ? [] : [reading('offsets', offsetsOf(op).offsets)]),
      cellBinding('elementCount', op.length),
      writing('listLength', listLength, 'atomic<u32>'),
      writing('listed', listed, 'vec4u'),
    ],
    constants: { longestMerged, sortTile, mostTiles, rowSize },
    sizedBy: rowSize ? undefined : offsetsOf(op).sizedBy,
    // There is one segment more than there are offsets, so a workgroup stands for fewer than it has threads.
    grid: { tileLength: rowSize ? workgroup * rowSize : workgroup / 2, minLength: 1 },
  };
  const passes = radixShaders(withoutOffsets(op), resources, {
    code: BOUNDS,
    bindings: [reading('listed', listed, 'vec4u')],
    placing: PLACING,
    sizedBy: { length: listLength, capacity: (mostTiles + 1) * sortTile },
  });
  return [begin, list, ...passes];
}
