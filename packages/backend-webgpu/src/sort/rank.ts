/** Orders a tile's keys by one digit, within a workgroup. */
import { SLICE } from '../tuning.js';
import { unrolled } from '../wgsl/unroll.js';

/**
 * A slice is 16 neighbouring threads with a counter for each digit. The order in which atomics land is no rank, so each
 * key also sets its lane's bit, and the mask that results tells its place among its peers. This takes fewer
 * instructions than matching by ballots. It needs `digitOf`.
 */
export const RANKING = /* wgsl */ `
const SLICE = ${SLICE}u;
const SLICES = WORKGROUP / SLICE;

// Workgroup memory decides how many workgroups run at once, so the counters and then the tile use the same words.
var<workgroup> words: array<atomic<u32>, max(STAGED, SLICES * DIGITS)>;
fn fetch(at: u32) -> u32 { return atomicLoad(&words[at]); }
fn put(at: u32, word: u32) { atomicStore(&words[at], word); }

fn clearCounters(thread: u32) {
  for (var k = 0u; k < SLICES * OWNED; k++) { put(k * WORKGROUP + thread, 0u); }
}

// Each slice takes a run of the tile's keys. A thread's items are SLICE apart.
fn firstItemOf(thread: u32) -> u32 { return thread / SLICE * SLICE * ITEMS + thread % SLICE; }

// The high half of a counter counts keys. The low half is the mask, which is empty between calls.
fn countAt(counter: u32) -> u32 { return fetch(counter) >> 16u; }

// The stable rank of a key among the keys with its digit that its slice has seen.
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

/** Statements that follow the ranking. `atDigit` runs for each `digit` with its first slot in `nextSlot`. */
export function firstSlotsCode(atDigit: string): string {
  return /* wgsl */ `// Turn each counter into the first slot of its slice's keys of its digit.
  var owned = 0u;
  for (var k = 0u; k < OWNED; k++) {
    for (var slice = 0u; slice < SLICES; slice++) { owned += countAt(slice * DIGITS + thread * OWNED + k); }
  }
  var nextSlot = scanWorkgroup(me, thread, owned).before;
  for (var k = 0u; k < OWNED; k++) {
    let digit = thread * OWNED + k;
    ${atDigit}
    for (var slice = 0u; slice < SLICES; slice++) {
      let count = countAt(slice * DIGITS + digit);
      put(slice * DIGITS + digit, nextSlot);
      nextSlot += count;
    }
  }
  workgroupBarrier();`;
}

/** Statements that take `keys` and counters of zero to `ranks`, each key's slot, and the keys in those slots. */
export function orderTileCode(items: number, atDigit = ''): string {
  return /* wgsl */ `// Rank each key within its slice.
  var ranks: array<u32, ITEMS>;
  ${unrolled('item', items, 'ranks[item] = rankInSlice(thread, digitOf(keys[item]));')}

  ${firstSlotsCode(atDigit)}

  // Put each key in its slot.
  for (var item = 0u; item < ITEMS; item++) { ranks[item] += fetch(thread / SLICE * DIGITS + digitOf(keys[item])); }
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) { put(ranks[item], keys[item]); }
  workgroupBarrier();`;
}
