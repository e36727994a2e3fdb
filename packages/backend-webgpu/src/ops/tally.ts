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
  let mixed = word * 0x9e3779b1u;
  var slot = ((mixed ^ (mixed >> 15u)) * 0x85ebca6bu) >> (32u - ${bits});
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
    if (held != 0u) { slot = (slot + tried + 1u) & ((1u << ${bits}) - 1u); }
  }
  return false;
}`;
}

function countCode(workgroup: number, localBits: number): string {
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const LOCAL_BITS = ${localBits}u;
var<workgroup> localWords: array<atomic<u32>, 1u << LOCAL_BITS>;
var<workgroup> localCounts: array<atomic<u32>, 1u << LOCAL_BITS>;
${addingCode('addLocally', 'localWords', 'localCounts', 'LOCAL_BITS', 6)}
${addingCode('addToTable', 'tableWords', 'tableCounts', 'constants.slotBits', 16)}

// Gives whether there is any use in going on.
fn spill(word: u32, count: u32) -> bool {
  if (atomicLoad(&overflow[0]) != 0u) { return false; }
  if (!addToTable(word, count)) { atomicStore(&overflow[0], 1u); }
  return true;
}

fn run(group: u32, me: Invocation) {
  // A thread saves up a run of one word, so that equal values do not queue for one counter.
  var runWord = 0u;
  var runCount = 0u;
  var zeros = 0u;
  var goesOn = true;
  var quad = group * WORKGROUP + me.local;
  var next = sourceQuad(quad);
  while (4u * quad < opLength && goesOn) {
    let held = vec4u(next[0], next[1], next[2], next[3]);
    let filled = min(4u, opLength - 4u * quad);
    quad += constants.groups * WORKGROUP;
    next = sourceQuad(min(quad, (opLength - 1u) / 4u));
    for (var lane = 0u; lane < filled; lane++) {
      let word = held[lane];
      if (word == 0u) {
        zeros++;
        continue;
      }
      if (word != runWord && runCount != 0u) {
        if (!addLocally(runWord, runCount)) { goesOn = spill(runWord, runCount); }
        runCount = 0u;
      }
      runWord = word;
      runCount++;
    }
  }
  if (runCount != 0u && !addLocally(runWord, runCount)) { spill(runWord, runCount); }
  if (zeros != 0u) { atomicAdd(&tableCounts[1u << constants.slotBits], zeros); }

  // The workgroup's table goes into the whole one.
  workgroupBarrier();
  for (var slot = me.local; slot < (1u << LOCAL_BITS); slot += WORKGROUP) {
    let count = atomicLoad(&localCounts[slot]);
    if (count != 0u) { spill(atomicLoad(&localWords[slot]), count); }
  }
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
    // Two workgroups should fit a multiprocessor.
    code: source.code + countCode(workgroup, Math.floor(Math.log2(Math.min(cacheWords, 4096) / 2))),
    bindings: [...source.bindings, ...op.outputs.map((buffer, k) => writing(names[k], buffer, 'atomic<u32>'))],
    work: source.work,
    constants: { groups, slotBits: Math.log2(slots) },
    grid: { tileLength: 4 * workgroup, endTile: groups },
  };
  return [clear, count];
}
