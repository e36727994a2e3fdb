/** What the sort's shaders share. */
import type { SortOp } from '@foldscan/core';
import type { LengthCell, Snippet } from '../shader.js';
import { DIGITS, type Tuning } from '../tuning.js';
import { functionOf } from '../wgsl/routine.js';
import { workgroupCode } from '../wgsl/workgroup.js';

/** Both tiers use the portable workgroup scan: with subgroup operations in them, these shaders measured 15% slower. */
export function preludeCode(tuning: Tuning): string {
  return /* wgsl */ `
const WORKGROUP = ${tuning.sort.workgroup}u;
const ITEMS = ${tuning.sort.items}u;
const TILE = WORKGROUP * ITEMS;
const STAGED = TILE / ${tuning.sort.rounds ?? 1}u;
const DIGITS = ${DIGITS}u;
// Each thread looks after this many adjacent digits.
const OWNED = DIGITS / WORKGROUP;
const MAX_SPANS = ${tuning.maxSortSpans}u;

// Tiles are counted in spans, which bounds the work of turning counts into offsets.
fn tileCount() -> u32 { return ceilDiv(opLength, TILE); }
fn tilesInSpan() -> u32 { return ceilDiv(tileCount(), MAX_SPANS); }
fn spanCount() -> u32 { return ceilDiv(tileCount(), tilesInSpan()); }

alias Tuple = u32;
const IDENTITY = 0u;
fn combine(a: u32, b: u32) -> u32 { return a + b; }
${workgroupCode(undefined, true)}`;
}

export function codingCode({ encode, decode }: SortOp<unknown>): string {
  return `${functionOf('encode', encode, 'u32')}\n${functionOf('decode', decode, 'u32')}`;
}

/** How a sort's keys fall into tiles. Its code declares `boundsOf(tile)`. */
export interface Tiling extends Snippet {
  /** Statements that add to each of a thread's `shifts`. */
  readonly placing?: string;
  /** Statements that rank a thread's `keys`, and move them and their values, if not in the usual way. */
  readonly moving?: string;
  readonly sizedBy?: LengthCell;
}

export const IN_ORDER: Tiling = {
  code: 'fn boundsOf(tile: u32) -> vec2u { return vec2u(tile * TILE, min(tile * TILE + TILE, opLength)); }',
  bindings: [],
};

/** A pass's task is its digit's number, plus these. */
export const [IS_LAST, IS_WANTED] = [4, 8];

/** How one pass sees the keys. The first encodes them, and the last decodes them. */
export function keyCode(op: SortOp<unknown>): string {
  return /* wgsl */ `
${codingCode(op)}

fn task() -> u32 { return select(constants.task, schedule >> constants.slot, opLength > constants.skipsPast); }
fn isWanted() -> bool { return (task() & ${IS_WANTED}u) != 0u; }
fn isFirstPass() -> bool { return constants.slot == 0u; }
fn isLastPass() -> bool { return (task() & ${IS_LAST}u) != 0u; }
fn encoded(word: u32) -> u32 { return select(word, encode(word), isFirstPass()); }
fn decoded(key: u32) -> u32 { return select(key, decode(key), isLastPass()); }

fn digitOf(key: u32) -> u32 {
  let shift = 8u * (task() % 4u);
  return (key >> shift) & ((constants.mask >> shift) & 255u);
}`;
}
