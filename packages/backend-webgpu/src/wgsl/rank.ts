/**
 * The stable rank of a key among the keys with its digit that its slice has seen. A slice is a few neighbouring
 * threads with a counter for each digit. The order in which atomics land is no rank, so each way first finds a key's
 * peers: the mask of the lanes that hold the same digit.
 *
 * Both declare `rankInSlice`, which every thread must call together, and `countAt`, `startAt` and `setCounter`.
 */
import type { Tuning } from '../tuning.js';

const BY_ATOMICS = /* wgsl */ `
// The high half of a counter counts keys. The low half is a mask of lanes, which is empty between calls.
var<workgroup> counters: array<atomic<u32>, SLICES * DIGITS>;

fn countAt(counter: u32) -> u32 { return atomicLoad(&counters[counter]) >> 16u; }
fn startAt(counter: u32) -> u32 { return atomicLoad(&counters[counter]); }
fn setCounter(counter: u32, value: u32) { atomicStore(&counters[counter], value); }

fn rankInSlice(me: Invocation, thread: u32, digit: u32) -> u32 {
  let counter = thread / SLICE * DIGITS + digit;
  let lane = thread % SLICE;
  atomicAdd(&counters[counter], 0x10000u | (1u << lane));
  workgroupBarrier();
  let seen = atomicLoad(&counters[counter]);
  workgroupBarrier();

  // The last peer empties the mask. That may cross with the next call's additions, with which it commutes.
  let peers = seen & 0xffffu;
  if ((peers >> lane) == 1u) { atomicSub(&counters[counter], peers); }
  return (seen >> 16u) - countOneBits(peers >> lane);
}`;

function byBallots({ sort, subgroups }: Tuning): string {
  const word = subgroups && subgroups.max <= 32 ? 'x' : undefined;
  return /* wgsl */ `
var<workgroup> counters: array<u32, SLICES * DIGITS>;

fn countAt(counter: u32) -> u32 { return counters[counter]; }
fn startAt(counter: u32) -> u32 { return counters[counter]; }
fn setCounter(counter: u32, value: u32) { counters[counter] = value; }

fn rankInSlice(me: Invocation, thread: u32, digit: u32) -> u32 {
  // Starting from the slice's own lanes drops other slices, and any junk in a ballot's unused bits.
  let bitOfLane = me.lane % 32u;
  var peers = ${(2 ** sort.slice - 1).toString()}u << (bitOfLane / SLICE * SLICE);
  for (var bit = 0u; bit < 8u; bit++) {
    let isSet = (digit & (1u << bit)) != 0u;
    let votes = subgroupBallot(isSet)${word ? `.${word}` : '[me.lane / 32u]'};
    peers &= select(~votes, votes, isSet);
  }

  // The last peer advances the counter for them all. Lanes are not in lockstep, so the next call must wait for it.
  let last = firstLeadingBit(peers);
  var before = 0u;
  if (bitOfLane == last) {
    let counter = thread / SLICE * DIGITS + digit;
    before = counters[counter];
    counters[counter] = before + countOneBits(peers);
  }
  workgroupBarrier();
  return subgroupShuffle(before, me.lane - bitOfLane + last) + countOneBits(peers & ((1u << bitOfLane) - 1u));
}`;
}

export function rankCode(tuning: Tuning): string {
  return tuning.sort.matching === 'ballots' ? byBallots(tuning) : BY_ATOMICS;
}
