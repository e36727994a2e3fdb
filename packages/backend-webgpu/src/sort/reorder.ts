/** The shader that moves one tile's keys and values to their places for a digit. */
import type { SortOp } from '@foldscan/core';
import type { Tuning } from '../tuning.js';
import { keyCode, preludeCode, type Tiling } from './prelude.js';
import { orderTileCode, RANKING } from './rank.js';

/** A lone tile has no tables, and needs none. */
export const NOTE_SHIFT = 'shifts[digit] = select(shifts[digit] - nextSlot, 0u, opLength <= TILE);';

/** Statements that declare a thread's `values`. Those of an argsort begin as the indices. */
export function loadValuesCode({ inputs }: SortOp<unknown>): string {
  const load = 'for (var item = 0u; item < ITEMS; item++) { values[item] = valuesIn[first + item * SLICE]; }';
  const indices = 'for (var item = 0u; item < ITEMS; item++) { values[item] = first + item * SLICE; }';
  return /* wgsl */ `var values: array<u32, ITEMS>;
  ${inputs.length === 2 ? load : `if (isFirstPass()) {\n    ${indices}\n  } else {\n    ${load}\n  }`}`;
}

function moveAtOnceCode(op: SortOp<unknown>, { sort }: Tuning): string {
  const [sortedKeys, sortedValues] = op.outputs;
  const moveValues = /* wgsl */ `
  // The values take the same way.
  ${loadValuesCode(op)}
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) { put(ranks[item], values[item]); }
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) {
    valuesOut[places[item]] = fetch(min(item * WORKGROUP + thread, lastSlot));
  }`;
  return /* wgsl */ `${orderTileCode(sort.items, NOTE_SHIFT)}

  // Neighbouring threads now write neighbouring words.
  var places: array<u32, ITEMS>;
  for (var item = 0u; item < ITEMS; item++) {
    let slot = min(item * WORKGROUP + thread, lastSlot);
    keys[item] = fetch(slot);
    places[item] = shifts[digitOf(keys[item])] + slot;
  }
  if (${sortedKeys ? 'true' : '!isLastPass()'}) {
    for (var item = 0u; item < ITEMS; item++) { keysOut[places[item]] = decoded(keys[item]); }
  }
${sortedValues ? moveValues : ''}`;
}

/** A tile needs the zeros that a workgroup's memory starts with. */
export const RESET_COUNTERS = /* wgsl */ `workgroupBarrier();
    clearCounters(me.local);
    for (var k = 0u; k < OWNED; k++) { shifts[me.local * OWNED + k] = 0u; }
    workgroupBarrier();`;

/** Each span is one tile here. Before its keys of a digit come all smaller digits, and that digit in earlier tiles. */
const ADD_UP_START = /* wgsl */ `var start = 0u;
  for (var other = 0u; other < tileCount(); other++) {
    let digitsBefore = digit + u32(other < span);
    if (digitsBefore > 0u) { start += upTo[other * DIGITS + digitsBefore - 1u]; }
  }
  return start;`;

/** With `hasFewTiles` it reads `upTo`, and needs no `starts`. */
export function reorderCode(op: SortOp<unknown>, tuning: Tuning, hasFewTiles: boolean, tiling: Tiling): string {
  const { placing = '', moving = moveAtOnceCode(op, tuning) } = tiling;
  return /* wgsl */ `
${preludeCode(tuning)}
${keyCode(op)}
${RANKING}

// For each digit, what to add to a key's slot in the sorted tile to get its place in the output.
var<workgroup> shifts: array<u32, DIGITS>;

// The place of a span's first key with this digit.
fn startOf(span: u32, digit: u32) -> u32 {
  ${hasFewTiles ? ADD_UP_START : 'return starts[span * DIGITS + digit];'}
}

fn placeOf(tile: u32, digit: u32) -> u32 { return startOf(tile / tilesInSpan(), digit) + inSpan[tile * DIGITS + digit]; }

fn run(tile: u32, me: Invocation) {
  let bounds = boundsOf(tile);
  if (bounds.x >= bounds.y || !isWanted()) { return; }
  let thread = me.local;
  let firstDigit = thread * OWNED;

  // Keys past the end get the last digit, so they stay at the end.
  let first = bounds.x + firstItemOf(thread);
  var keys: array<u32, ITEMS>;
  var allKeys = 0u;
  for (var item = 0u; item < ITEMS; item++) {
    let index = first + item * SLICE;
    keys[item] = select(0xffffffffu, encoded(keysIn[index]), index < bounds.y);
    allKeys |= keys[item];
  }
  // Never true, but it keeps the compiler from delaying each load until its key is ranked.
  if (allKeys < constants.slot / 32u) { shifts[firstDigit] = allKeys; }
  for (var k = 0u; k < OWNED; k++) { shifts[firstDigit + k] += placeOf(tile, firstDigit + k); }
  ${placing}

  // Threads past the end will write the last key again, since a branch would make each item wait for the one before.
  let lastSlot = bounds.y - bounds.x - 1u;
  ${moving}
}`;
}
