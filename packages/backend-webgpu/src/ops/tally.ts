/**
 * Counts words in a hash table. Each workgroup has a smaller one of its own, which takes the words that it meets first.
 * The distinct words are then put in order.
 */
import type { TallyOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { forEachIndex, type Resources, reading, type Shader, writing } from '../shader.js';
import { sourceSnippet } from '../wgsl/routine.js';

/** In a table that is no fuller, a word soon finds its slot. */
const SLOTS_FOR_A_WORD = 4;

/**
 * Declares a function that adds to a word's count, unless it finds no slot in so many tries. A slot of 0 is empty.
 * The exchange may fail for no reason, and is then tried again. `atClaim` runs once for each slot that gets a word.
 */
function addingCode(name: string, words: string, counts: string, bits: string, tries: number, atClaim = ''): string {
  return /* wgsl */ `
fn ${name}(word: u32, count: u32) -> bool {
  var slot = firstSlot(word, ${bits});
  for (var tried = 0u; tried < ${tries}u; tried++) {
    var held = atomicLoad(&${words}[slot]);
    if (held == 0u) {
      let claim = atomicCompareExchangeWeak(&${words}[slot], 0u, word);
      held = select(claim.old_value, word, claim.exchanged);
      if (claim.exchanged) { ${atClaim} }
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

// The list has a count, and then the slots in use. A count above the most says that the op has given up.
fn enlist(slot: u32) {
  let place = atomicAdd(&list[0], 1u);
  if (place < constants.maxWords) { atomicStore(&list[1u + place], slot); }
}
${addingCode('addLocally', 'localWords', 'localCounts', 'LOCAL_BITS', 6)}
${addingCode('addToTable', 'tableWords', 'tableCounts', 'constants.slotBits', 16, 'enlist(slot);')}

fn spill(word: u32, count: u32) {
  if (atomicLoad(&list[0]) > constants.maxWords || !addToTable(word, count)) { atomicOr(&spills, GIVEN_UP); }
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
  let zeros = atomicLoad(&localCounts[1u << LOCAL_BITS]);
  let slotOfZero = 1u << constants.slotBits;
  if (me.local == 0u && zeros != 0u && atomicAdd(&tableCounts[slotOfZero], zeros) == 0u) { enlist(slotOfZero); }
  for (var slot = me.local; slot < (1u << LOCAL_BITS); slot += WORKGROUP) {
    let count = atomicLoad(&localCounts[slot]);
    if (count != 0u && atomicLoad(&spills) < GIVEN_UP) { spill(atomicLoad(&localWords[slot]), count); }
  }
  workgroupBarrier();
  if (me.local == 0u && atomicLoad(&spills) >= GIVEN_UP) { atomicMax(&list[0], constants.maxWords + 1u); }
}`;
}

/** A word's place is the number of smaller ones. For so few, that is quicker than a sort, to run and above all to compile. */
const rankCode = (workgroup: number): string => /* wgsl */ `
const WORKGROUP = ${workgroup}u;
var<workgroup> smaller: atomic<u32>;

fn run(group: u32, me: Invocation) {
  let found = select(list[0], 0u, list[0] > constants.maxWords);
  if (group == 0u && me.local == 0u) { wordCount[0] = found; }

  for (var entry = group; entry < found; entry += constants.groups) {
    // Each thread compares the word with a share of the others.
    let slot = list[1u + entry];
    let word = tableWords[slot];
    var count = 0u;
    for (var other = me.local; other < found; other += WORKGROUP) { count += u32(tableWords[list[1u + other]] < word); }
    atomicAdd(&smaller, count);
    workgroupBarrier();

    // One thread puts it in its place.
    if (me.local == 0u) {
      let place = atomicExchange(&smaller, 0u);
      words[place] = word;
      counts[place] = tableCounts[slot];
    }
    workgroupBarrier();
  }
}`;

export function shadersOf(op: TallyOp<GpuBuffer>, { tuning, scratch }: Resources): Shader[] {
  const { workgroup, groups, cacheWords } = tuning.accumulate;
  const { maxWords } = tuning.tally;
  const slots = SLOTS_FOR_A_WORD * maxWords;
  const table = Object.entries({ tableWords: slots + 1, tableCounts: slots + 1, list: maxWords + 1 }).map(
    ([name, words]) => [name, scratch.take(words)] as const,
  );
  const zero = /* wgsl */ `tableWords[index] = 0u;
  tableCounts[index] = 0u;
  if (index == 0u) { list[0] = 0u; }`;
  const clear: Shader = {
    name: 'clear',
    ...forEachIndex(tuning.workgroup, 'constants.minLength', zero),
    bindings: table.map((each) => writing(...each)),
    grid: { tileLength: tuning.workgroup, minLength: slots + 1, endTile: Math.ceil((slots + 1) / tuning.workgroup) },
  };
  const source = sourceSnippet(op, 'u32');
  const count: Shader = {
    name: 'count',
    code: source.code + countCode(workgroup, Math.floor(Math.log2(cacheWords / 2 - 1))),
    bindings: [...source.bindings, ...table.map((each) => writing(...each, 'atomic<u32>'))],
    work: source.work,
    constants: { groups, maxWords, slotBits: Math.log2(slots) },
    grid: { tileLength: 4 * workgroup, endTile: groups },
  };
  const rank: Shader = {
    name: 'rank',
    code: rankCode(tuning.workgroup),
    bindings: [
      ...table.map((each) => reading(...each)),
      ...['words', 'counts', 'wordCount'].map((name, k) => writing(name, op.outputs[k])),
    ],
    constants: { maxWords, groups: tuning.blindGroups },
    grid: { tileLength: 1, minLength: tuning.blindGroups, endTile: tuning.blindGroups },
  };
  return [clear, count, rank];
}
