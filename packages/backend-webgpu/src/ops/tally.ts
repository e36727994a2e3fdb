/** Counts words in a hash table. Each workgroup has a smaller one of its own, which takes the words that it meets first. */
import type { TallyOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { forEachIndex, type Resources, type Shader, writing } from '../shader.js';
import { sourceSnippet } from '../wgsl/routine.js';

/**
 * Declares a function that adds to a word's count, unless it finds no slot in so many tries. A slot of 0 is empty.
 * The exchange may fail for no reason, and is then tried again.
 */
function addingCode(name: string, words: string, counts: string, bits: string, tries: number): string {
  return /* wgsl */ `
fn ${name}(word: u32, count: u32) -> bool {
  var slot = firstSlot(word, ${bits});
  for (var tried = 0u; tried < ${tries}u; tried++) {
    var held = atomicLoad(&${words}[slot]);
    if (held == 0u) {
      let claim = atomicCompareExchangeWeak(&${words}[slot], 0u, word);
      held = select(claim.old_value, word, claim.exchanged);
    }
    if (held == word) {
      atomicAdd(&${counts}[slot], count);
      return true;
    }
    if (held != 0u) { slot = nextSlot(slot, tried, ${bits}); }
  }
  return false;
}`;
}

function countCode(workgroup: number, localBits: number): string {
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const LOCAL_BITS = ${localBits}u;
var<workgroup> localWords: array<atomic<u32>, 1u << LOCAL_BITS>;
// Each table has one count more, for the word 0.
var<workgroup> localCounts: array<atomic<u32>, (1u << LOCAL_BITS) + 1u>;
const NONE = 0xffffffffu;

// How many words found no slot in the workgroup's table. The top bit says that it has given up.
var<workgroup> spills: atomic<u32>;
const GIVEN_UP = 0x80000000u;

fn firstSlot(word: u32, bits: u32) -> u32 {
  let mixed = word * 0x9e3779b1u;
  return ((mixed ^ (mixed >> 15u)) * 0x85ebca6bu) >> (32u - bits);
}

fn nextSlot(slot: u32, tried: u32, bits: u32) -> u32 { return (slot + tried + 1u) & ((1u << bits) - 1u); }
${addingCode('addLocally', 'localWords', 'localCounts', 'LOCAL_BITS', 6)}
${addingCode('addToTable', 'tableWords', 'tableCounts', 'constants.slotBits', 16)}

fn spill(word: u32, count: u32) {
  if (atomicLoad(&overflow[0]) != 0u || !addToTable(word, count)) { atomicOr(&spills, GIVEN_UP); }
}

// Nearly every word is in one of its first slots. Looking at those without a branch keeps neighbouring threads in step.
fn add(word: u32, count: u32) {
  var slot = firstSlot(word, LOCAL_BITS);
  var found = NONE;
  for (var tried = 0u; tried < 3u; tried++) {
    found = select(found, slot, atomicLoad(&localWords[slot]) == word);
    slot = nextSlot(slot, tried, LOCAL_BITS);
  }
  found = select(found, 1u << LOCAL_BITS, word == 0u);
  if (found != NONE) {
    atomicAdd(&localCounts[found], count);
  } else if (atomicLoad(&spills) < GIVEN_UP && !addLocally(word, count)) {
    atomicAdd(&spills, 1u);
    spill(word, count);
  }
}

fn run(group: u32, me: Invocation) {
  // A thread saves up quads of one word, so that equal values do not queue for one counter.
  var runWord = 0u;
  var runCount = 0u;
  var allowed = WORKGROUP;
  let quads = ceilDiv(opLength, 4u);
  var next = sourceQuad(min(group * WORKGROUP + me.local, quads - 1u));
  for (var first = group * WORKGROUP; first < quads; first += constants.groups * WORKGROUP) {
    let quad = first + me.local;
    let held = vec4u(next[0], next[1], next[2], next[3]);
    next = sourceQuad(min(quad + constants.groups * WORKGROUP, quads - 1u));
    let filled = min(4u, opLength - min(opLength, 4u * quad));
    if (all(held == vec4u(runWord))) {
      runCount += filled;
    } else {
      if (runCount != 0u) { add(runWord, runCount); }
      for (var lane = 0u; lane < 4u; lane++) { if (lane < filled) { add(held[lane], 1u); } }
      runWord = held.w;
      runCount = 0u;
    }

    // Where more than one word in eight spills, a sort is quicker.
    allowed += WORKGROUP / 2u;
    if (atomicLoad(&spills) > allowed) {
      atomicOr(&spills, GIVEN_UP);
      break;
    }
  }
  if (runCount != 0u) { add(runWord, runCount); }

  // The workgroup's table goes into the whole one.
  workgroupBarrier();
  if (me.local == 0u) { atomicAdd(&tableCounts[1u << constants.slotBits], atomicLoad(&localCounts[1u << LOCAL_BITS])); }
  for (var slot = me.local; slot < (1u << LOCAL_BITS); slot += WORKGROUP) {
    let count = atomicLoad(&localCounts[slot]);
    if (count != 0u && atomicLoad(&spills) < GIVEN_UP) { spill(atomicLoad(&localWords[slot]), count); }
  }
  workgroupBarrier();
  if (me.local == 0u && atomicLoad(&spills) >= GIVEN_UP) { atomicStore(&overflow[0], 1u); }
}`;
}

export function shadersOf(op: TallyOp<GpuBuffer>, { tuning }: Resources): Shader[] {
  const { workgroup, groups, cacheWords } = tuning.accumulate;
  const slots = op.outputs[0].capacity - 1;
  const names = ['tableWords', 'tableCounts', 'overflow'];
  const zero = /* wgsl */ `tableWords[index] = 0u;
  tableCounts[index] = 0u;
  if (index == 0u) { overflow[0] = 0u; }`;
  const clear: Shader = {
    name: 'clear',
    ...forEachIndex(tuning.workgroup, 'constants.minLength', zero),
    bindings: op.outputs.map((buffer, k) => writing(names[k], buffer)),
    grid: { tileLength: tuning.workgroup, minLength: slots + 1, endTile: Math.ceil((slots + 1) / tuning.workgroup) },
  };
  const source = sourceSnippet(op, 'u32');
  const count: Shader = {
    name: 'count',
    code: source.code + countCode(workgroup, Math.floor(Math.log2(cacheWords / 2 - 1))),
    bindings: [...source.bindings, ...op.outputs.map((buffer, k) => writing(names[k], buffer, 'atomic<u32>'))],
    work: source.work,
    constants: { groups, slotBits: Math.log2(slots) },
    grid: { tileLength: 4 * workgroup, endTile: groups },
  };
  return [clear, count];
}
