/**
 * What each tile passes on to the next: its count of heads, and the total of its **tail**, from its last head on. Where
 * segments are short, that reads few of the elements.
 */
import type { Combiner } from '@foldscan/core';
import { operatorCode } from '../wgsl/routine.js';
import { teamCode } from './team.js';

/** Declares `findHeads(first, local)`, which fills `tileHeads` from `headsFrom`. */
export const GIVEN_HEADS = /* wgsl */ `
fn findHeads(first: u32, local: u32) {
  if (local < TILE / 32u) { atomicStore(&tileHeads[local], headsFrom(first + 32u * local)); }
}`;

/**
 * The same from a source that ends with a flag and a word. The flags are kept in `marks`, and the heads' words at the
 * front of their tile in `atFronts`, so that no later shader need read the keys.
 */
export const flaggedHeads = (width: number): string => /* wgsl */ `
// For each word of heads: those in the tile before it.
var<workgroup> ranks: array<u32, TILE / 32u>;

fn findHeads(first: u32, local: u32) {
  var nibbles: array<u32, QUADS>;
  var held: array<vec4u, QUADS>;
  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = first / 4u + turn * WORKGROUP + local;
    let words = sourceQuad(quad);
    for (var lane = 0u; lane < 4u; lane++) {
      nibbles[turn] |= select(0u, words[lane][${width}] << lane, 4u * quad + lane < opLength);
      held[turn][lane] = words[lane][${width + 1}];
    }
  }
  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = turn * WORKGROUP + local;
    if (nibbles[turn] != 0u) { atomicOr(&tileHeads[quad / 8u], nibbles[turn] << (4u * (quad % 8u))); }
  }
  workgroupBarrier();

  // Each thread counts a word, and then adds up the counts before its own: first in its row, and then those of whole rows.
  let isUsed = local < TILE / 32u;
  var before = 0u;
  if (isUsed) {
    let heads = atomicLoad(&tileHeads[local]);
    if (first + 32u * local < opLength) { marks[first / 32u + local] = heads; }
    for (var other = local & ~15u; other < local; other++) { before += countOneBits(atomicLoad(&tileHeads[other])); }
    ranks[local] = before + countOneBits(heads);
  }
  workgroupBarrier();
  for (var row = 0u; isUsed && row < local / 16u; row++) { before += ranks[16u * row + 15u]; }
  workgroupBarrier();
  if (isUsed) { ranks[local] = before; }
  workgroupBarrier();

  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = turn * WORKGROUP + local;
    var at = first + ranks[quad / 8u] + countOneBits(atomicLoad(&tileHeads[quad / 8u]) & ((1u << (4u * (quad % 8u))) - 1u));
    for (var lane = 0u; lane < 4u; lane++) {
      let isHead = (nibbles[turn] >> lane) & 1u;
      if (isHead != 0u) { atFronts[at] = held[turn][lane]; }
      at += isHead;
    }
  }
}`;

/** A tile needs the zeros that a workgroup's memory starts with. */
export const RESET_HEADS = /* wgsl */ `workgroupBarrier();
    if (me.local < TILE / 32u) { atomicStore(&tileHeads[me.local], 0u); }
    atomicStore(&headCount, 0u);
    atomicStore(&lastHead, 0u);
    workgroupBarrier();`;

/** It needs the shape of a tile, `itemsAt` and `findHeads`, and writes `totals`. */
export function tailsCode(combiner: Combiner, batch: number): string {
  return /* wgsl */ `
${operatorCode(combiner)}
alias Item = Tuple;
${teamCode(combiner, batch)}

var<workgroup> tileHeads: array<atomic<u32>, TILE / 32u>;
var<workgroup> headCount: atomic<u32>;
var<workgroup> lastHead: atomic<u32>;

fn run(tile: u32, me: Invocation) {
  let first = tile * TILE;
  let end = min(first + TILE, opLength);
  findHeads(first, me.local);

  // Each thread looks at the word of heads that it stored.
  let place = 32u * me.local;
  if (first + place < end) {
    let heads = atomicLoad(&tileHeads[me.local]) & (0xffffffffu >> (32u - min(32u, end - first - place)));
    if (heads != 0u) {
      atomicAdd(&headCount, countOneBits(heads));
      atomicMax(&lastHead, place + 31u - countLeadingZeros(heads));
    }
  }
  workgroupBarrier();

  let total = foldRange(first + atomicLoad(&lastHead), end, me.local, WORKGROUP);
  if (me.local == 0u) { totals[tile] = Counted(atomicLoad(&headCount), total); }
}`;
}
