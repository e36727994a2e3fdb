/**
 * The radix sort with tiles of twice the size. A pass spends its time writing each tile's short run of each digit, so
 * longer runs are quicker. Workgroup memory has no room for such a tile, which therefore passes through it in two rounds.
 */
import type { SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import type { Resources, Shader } from '../shader.js';
import { checkAgreement } from '../sort/agreement.js';
import { IN_ORDER } from '../sort/prelude.js';
import { firstSlotsCode } from '../sort/rank.js';
import { loadValuesCode, NOTE_SHIFT } from '../sort/reorder.js';
import { unrolled } from '../wgsl/unroll.js';
import { radixShaders } from './sort.js';

const ROUNDS = 2;

const addToRank = (more: string): string => `ranks[item / 2u] += ${more} << (item % 2u * 16u);`;

/** Each round puts those `words` in workgroup memory whose slots are its own, and then `write` takes them out. */
function inRounds(words: string, write: string): string {
  const round = /* wgsl */ `
    for (var pair = 0u; pair < ITEMS / 2u; pair++) { ranks[pair] += zero; }
    workgroupBarrier();
    for (var item = 0u; item < ITEMS; item++) {
      let at = ((ranks[item / 2u] >> (item % 2u * 16u)) & 0xffffu) - round * STAGED;
      if (at < STAGED) { put(at, ${words}[item]); }
    }
    workgroupBarrier();
    if (round * STAGED <= lastSlot) { ${write} }`;
  return unrolled('round', ROUNDS, round);
}

function moveInRoundsCode(op: SortOp<unknown>, items: number): string {
  const [sortedKeys, sortedValues] = op.outputs;
  const writeKeys = /* wgsl */ `
      var taken: array<u32, SHARE>;
      var places: array<u32, SHARE>;
      for (var k = 0u; k < SHARE; k++) {
        let item = round * SHARE + k;
        let slot = min(item * WORKGROUP + thread, lastSlot);
        taken[k] = fetch(slot - round * STAGED);
        places[k] = shifts[digitOf(taken[k])] + slot;
        digits[item / 4u] |= digitOf(taken[k]) << (item % 4u * 8u);
      }
      if (${sortedKeys ? 'true' : '!isLastPass()'}) {
        for (var k = 0u; k < SHARE; k++) { keysOut[places[k]] = decoded(taken[k]); }
      }`;
  const writeValues = /* wgsl */ `
      for (var k = 0u; k < SHARE; k++) {
        let item = round * SHARE + k;
        let slot = min(item * WORKGROUP + thread, lastSlot);
        valuesOut[shifts[(digits[item / 4u] >> (item % 4u * 8u)) & 255u] + slot] = fetch(slot - round * STAGED);
      }`;
  const moveValues = /* wgsl */ `
  // The values take the same way, which is worked out afresh.
  {
    let thread = me.local + zero;
    let first = bounds.x + firstItemOf(thread);
    let lastSlot = bounds.y - bounds.x - 1u + zero;
    for (var quad = 0u; quad < ITEMS / 4u; quad++) { digits[quad] += zero; }
    ${loadValuesCode(op)}
    ${inRounds('values', writeValues)}
  }`;
  return /* wgsl */ `const SHARE = STAGED / WORKGROUP;
  // Registers are scarce, so a word holds two ranks, or the digits of four slots. A compiler would unpack them once and
  // keep all that too, but adding a zero that it cannot see makes them new numbers.
  var ranks: array<u32, ITEMS / 2u>;
  var digits: array<u32, ITEMS / 4u>;
  let zero = constants.slot / 32u;

  // Rank each key within its slice.
  ${unrolled('item', items, addToRank('rankInSlice(thread, digitOf(keys[item]))'))}

  ${firstSlotsCode(NOTE_SHIFT)}

  // Each key goes to its slot, from which neighbouring threads write neighbouring words.
  for (var item = 0u; item < ITEMS; item++) { ${addToRank('fetch(thread / SLICE * DIGITS + digitOf(keys[item]))')} }
  ${inRounds('keys', writeKeys)}
${sortedValues ? moveValues : ''}`;
}

function doubleTileShaders(op: SortOp<GpuBuffer>, { tuning, scratch }: Resources): Shader[] {
  const sort = { ...tuning.sort, items: ROUNDS * tuning.sort.items, rounds: ROUNDS };
  const moving = moveInRoundsCode(op, sort.items);
  return radixShaders(op, { tuning: { ...tuning, sort }, scratch }, { ...IN_ORDER, moving });
}

const usualShaders = (op: SortOp<GpuBuffer>, resources: Resources): Shader[] => radixShaders(op, resources, IN_ORDER);

/** Double tiles take twice as long to compile, which only a thousand runs would repay. So single ones sort meanwhile. */
export function shadersOf(op: SortOp<GpuBuffer>, resources: Resources): Shader[] {
  const { tuning, scratch } = resources;
  const late = doubleTileShaders(op, resources);
  if (tuning.waitsForHugeSort) return late;
  scratch.releaseAll();
  const early = usualShaders(op, resources);
  // So many tiles have the shaders of the op itself, which are then not compiled again.
  const length = (tuning.fewSortTiles + 1) * ROUNDS * tuning.sort.workgroup * tuning.sort.items + 1;
  const trial: Shader['trial'] = (bench) => checkAgreement(bench, op, length, [usualShaders, doubleTileShaders]);
  return [
    ...early.map((shader): Shader => ({ ...shader, stage: 'early' })),
    ...late.map((shader, k): Shader => ({ ...shader, stage: 'late', trial: k === 0 ? trial : undefined })),
  ];
}
