/** The shader that moves one tile's keys and values to their places for a digit. */
import type { SortOp } from '@foldscan/core';
import { SLICE, type Tuning } from '../tuning.js';
import { unrolled } from '../wgsl/unroll.js';
import { commonCode, keyCode } from './common.js';

/**
 * The stable rank of a key among the keys with its digit that its slice has seen. A slice is 16 neighbouring threads
 * with a counter for each digit. The order in which atomics land is no rank, so each key also sets its lane's bit, and
 * the mask that results tells its place among its peers. This takes fewer instructions than matching by ballots.
 */
const RANK = /* wgsl */ `
// The high half of a counter counts keys. The low half is the mask, which is empty between calls.
fn countAt(counter: u32) -> u32 { return fetch(counter) >> 16u; }

fn rankInSlice(thread: u32, digit: u32) -> u32 {
  let counter = thread / SLICE * DIGITS + digit;
  let lane = thread % SLICE;
  atomicAdd(&words[counter], 0x10000u | (1u << lane));
  workgroupBarrier();
  let seen = fetch(counter);
  workgroupBarrier();

  // The last peer empties the mask. That may cross with the next call's additions, with which it commutes.
  let peers = seen & 0xffffu;
  if ((peers >> lane) == 1u) { atomicSub(&words[counter], peers); }
  return (seen >> 16u) - countOneBits(peers >> lane);
}`;

function moveValuesCode({ inputs }: SortOp<unknown>): string {
  const load = 'for (var item = 0u; item < ITEMS; item++) { values[item] = valuesIn[first + item * SLICE]; }';
  const indices = 'for (var item = 0u; item < ITEMS; item++) { values[item] = first + item * SLICE; }';
  return /* wgsl */ `
  // The values take the same way.
  var values: array<u32, ITEMS>;
  ${inputs.length === 2 ? load : `if (isFirstPass()) {\n    ${indices}\n  } else {\n    ${load}\n  }`}
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) { put(ranks[item], values[item]); }
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) {
    valuesOut[places[item]] = fetch(min(item * WORKGROUP + thread, lastSlot));
  }`;
}

export function moveCode(op: SortOp<unknown>, tuning: Tuning): string {
  const [sortedKeys, sortedValues] = op.outputs;
  return /* wgsl */ `
${commonCode(tuning)}
${keyCode(op)}

const SLICE = ${SLICE}u;
const SLICES = WORKGROUP / SLICE;
// Workgroup memory decides how many workgroups run at once, so the counters and then the tile use the same words.
var<workgroup> words: array<atomic<u32>, max(TILE, SLICES * DIGITS)>;
fn fetch(at: u32) -> u32 { return atomicLoad(&words[at]); }
fn put(at: u32, word: u32) { atomicStore(&words[at], word); }
${RANK}

// For each digit, what to add to a key's slot in the sorted tile to get its place in the output.
var<workgroup> shifts: array<u32, DIGITS>;

@compute @workgroup_size(WORKGROUP)
fn main(group: Group, me: Invocation) {
  let tile = indexOf(group);
  if (tile >= tileCount()) { return; }
  let thread = me.local;
  let firstDigit = thread * OWNED;

  // Each slice loads a run of keys. Those past the end get the last digit, so they stay at the end.
  let first = tile * TILE + thread / SLICE * SLICE * ITEMS + thread % SLICE;
  var keys: array<u32, ITEMS>;
  var allKeys = 0u;
  for (var item = 0u; item < ITEMS; item++) {
    let index = first + item * SLICE;
    keys[item] = select(0xffffffffu, encoded(keysIn[index]), index < opLength);
    allKeys |= keys[item];
  }
  // Never true, but it keeps the compiler from delaying each load until its key is ranked.
  if (allKeys < constants.x / 32u) { shifts[firstDigit] = allKeys; }
  for (var k = 0u; k < OWNED; k++) {
    let digit = firstDigit + k;
    shifts[digit] += starts[tile / tilesInSpan() * DIGITS + digit] + inSpan[tile * DIGITS + digit];
  }

  // Rank each key within its slice.
  var ranks: array<u32, ITEMS>;
  ${unrolled('item', tuning.sort.items, 'ranks[item] = rankInSlice(thread, digitOf(keys[item]));')}

  // Turn each counter into the first slot of its slice's keys of its digit. A lone tile has no tables, and needs none.
  var owned = 0u;
  for (var k = 0u; k < OWNED; k++) {
    for (var slice = 0u; slice < SLICES; slice++) { owned += countAt(slice * DIGITS + firstDigit + k); }
  }
  var nextSlot = scanWorkgroup(me, thread, owned).before;
  for (var k = 0u; k < OWNED; k++) {
    let digit = firstDigit + k;
    shifts[digit] = select(shifts[digit] - nextSlot, 0u, opLength <= TILE);
    for (var slice = 0u; slice < SLICES; slice++) {
      let count = countAt(slice * DIGITS + digit);
      put(slice * DIGITS + digit, nextSlot);
      nextSlot += count;
    }
  }
  workgroupBarrier();

  // Sort the tile in workgroup memory, so that neighbouring threads write neighbouring words.
  for (var item = 0u; item < ITEMS; item++) { ranks[item] += fetch(thread / SLICE * DIGITS + digitOf(keys[item])); }
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) { put(ranks[item], keys[item]); }
  workgroupBarrier();

  // Threads past the end write the last key again, since a branch would make each item wait for the one before.
  let lastSlot = min(opLength - tile * TILE, TILE) - 1u;
  var places: array<u32, ITEMS>;
  for (var item = 0u; item < ITEMS; item++) {
    let slot = min(item * WORKGROUP + thread, lastSlot);
    keys[item] = fetch(slot);
    places[item] = shifts[digitOf(keys[item])] + slot;
  }
  if (${sortedKeys ? 'true' : '!isLastPass()'}) {
    for (var item = 0u; item < ITEMS; item++) { keysOut[places[item]] = decoded(keys[item]); }
  }
${sortedValues ? moveValuesCode(op) : ''}
}`;
}
