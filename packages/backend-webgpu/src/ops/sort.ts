/**
 * A least-significant-digit radix sort with 8-bit digits. Each pass counts the digits of each workgroup's keys, scans
 * the counts, and moves the keys. No workgroup waits for another.
 */
import { planSortPasses, type SortOp } from '@foldscan/core';
import { type GpuBuffer, reading, type Step, type StepContext, writing } from '../step.js';
import { DIGITS, type Tuning } from '../tuning.js';
import { rankCode } from '../wgsl/rank.js';
import { functionOf } from '../wgsl/routine.js';
import { workgroupCode } from '../wgsl/workgroup.js';

/** `table` holds the total of each digit, and then for each digit a row with a count for each workgroup. */
function layoutCode({ sort, maxSortGroups }: Tuning): string {
  return /* wgsl */ `
const WORKGROUP = ${sort.workgroup}u;
const ITEMS = ${sort.items}u;
const TILE = WORKGROUP * ITEMS;
const DIGITS = ${DIGITS}u;

fn groupCount() -> u32 { return min(ceilDiv(opLength, TILE), ${maxSortGroups}u); }
fn rowOf(digit: u32) -> u32 { return DIGITS + digit * groupCount(); }

// The tiles are dealt out in order, as evenly as they go.
fn firstTileOf(group: u32) -> u32 {
  let tiles = ceilDiv(opLength, TILE);
  return group * (tiles / groupCount()) + min(group, tiles % groupCount());
}`;
}

/** `constants` holds the digit's shift and mask, and whether the pass is the first and the last. */
function keyCode({ encode }: SortOp<GpuBuffer>): string {
  return /* wgsl */ `
${functionOf('encode', encode, 'u32')}

fn isFirstPass() -> bool { return constants.z != 0u; }
fn isLastPass() -> bool { return constants.w != 0u; }
fn encoded(word: u32) -> u32 { return select(word, encode(word), isFirstPass()); }
fn digitOf(key: u32) -> u32 { return (key >> constants.x) & constants.y; }`;
}

function sumCode(tuning: Tuning): string {
  return /* wgsl */ `
alias Tuple = u32;
const IDENTITY = 0u;
fn combine(a: u32, b: u32) -> u32 { return a + b; }
${workgroupCode(tuning, true)}`;
}

function countCode(op: SortOp<GpuBuffer>, tuning: Tuning): string {
  return /* wgsl */ `
${layoutCode(tuning)}
${keyCode(op)}

var<workgroup> counts: array<atomic<u32>, DIGITS>;

@compute @workgroup_size(WORKGROUP)
fn main(grid: Group, @builtin(local_invocation_index) local: u32) {
  let group = indexOf(grid);
  if (group >= groupCount()) { return; }

  let endTile = firstTileOf(group + 1u);
  for (var tile = firstTileOf(group); tile < endTile; tile++) {
    // All the loads go out before the first is needed.
    let firstQuad = tile * TILE / 4u + local;
    var quads: array<vec4u, ITEMS / 4u>;
    for (var turn = 0u; turn < ITEMS / 4u; turn++) { quads[turn] = keysIn[firstQuad + turn * WORKGROUP]; }
    for (var turn = 0u; turn < ITEMS / 4u; turn++) {
      for (var lane = 0u; lane < 4u; lane++) {
        if (4u * (firstQuad + turn * WORKGROUP) + lane < opLength) {
          atomicAdd(&counts[digitOf(encoded(quads[turn][lane]))], 1u);
        }
      }
    }
  }
  workgroupBarrier();

  for (var digit = local; digit < DIGITS; digit += WORKGROUP) {
    table[rowOf(digit) + group] = atomicLoad(&counts[digit]);
  }
}`;
}

/** One workgroup for each digit turns its row of counts into offsets. */
function offsetsCode(tuning: Tuning): string {
  return /* wgsl */ `
${layoutCode(tuning)}
${sumCode(tuning)}

@compute @workgroup_size(WORKGROUP)
fn main(grid: Group, me: Invocation) {
  let digit = indexOf(grid);
  if (digit >= DIGITS) { return; }
  let thread = threadOf(me);
  let share = ceilDiv(groupCount(), WORKGROUP);
  let start = rowOf(digit) + thread * share;
  let end = min(start + share, rowOf(digit + 1u));

  var sum = 0u;
  for (var at = start; at < end; at++) { sum += table[at]; }
  let scanned = scanWorkgroup(me, thread, sum);

  var offset = scanned.before;
  for (var at = start; at < end; at++) {
    let count = table[at];
    table[at] = offset;
    offset += count;
  }
  if (thread == 0u) { table[digit] = scanned.total; }
}`;
}

function moveValuesCode({ inputs }: SortOp<GpuBuffer>): string {
  const value =
    inputs.length === 2
      ? 'values[item] = valuesIn[index];'
      : 'if (isFirstPass()) { values[item] = index; } else { values[item] = valuesIn[index]; }';
  return /* wgsl */ `
    // The values take the same way.
    var values: array<u32, ITEMS>;
    for (var item = 0u; item < ITEMS; item++) {
      let index = firstIndex + item * SLICE;
      ${value}
    }
    workgroupBarrier();
    for (var item = 0u; item < ITEMS; item++) { staged[ranks[item]] = values[item]; }
    workgroupBarrier();
    for (var item = 0u; item < ITEMS; item++) {
      let slot = item * WORKGROUP + me.local;
      if (slot < filled) { valuesOut[places[item]] = staged[slot]; }
    }`;
}

function moveCode(op: SortOp<GpuBuffer>, tuning: Tuning): string {
  const [sortedKeys, sortedValues] = op.outputs;
  const storeKey = sortedKeys
    ? 'if (slot < filled) { keysOut[places[item]] = select(key, decode(key), isLastPass()); }'
    : 'if (slot < filled && !isLastPass()) { keysOut[places[item]] = key; }';
  return /* wgsl */ `
${layoutCode(tuning)}
${keyCode(op)}
${functionOf('decode', op.decode, 'u32')}
${sumCode(tuning)}

const SLICE = ${tuning.sort.slice}u;
const SLICES = WORKGROUP / SLICE;
// Each thread looks after this many adjacent digits.
const OWNED = DIGITS / WORKGROUP;
${rankCode(tuning)}

var<workgroup> staged: array<u32, TILE>;
// For each digit, what to add to a slot in \`staged\` to get a place in the output.
var<workgroup> shifts: array<u32, DIGITS>;

@compute @workgroup_size(WORKGROUP)
fn main(grid: Group, me: Invocation) {
  let group = indexOf(grid);
  if (group >= groupCount()) { return; }
  let thread = threadOf(me);
  let firstDigit = thread * OWNED;
  let isOnlyTile = opLength <= TILE;

  // Where this workgroup's keys of each digit begin. A lone tile has no table, and needs none.
  var ownedTotal = 0u;
  var cursors: array<u32, OWNED>;
  for (var k = 0u; k < OWNED; k++) {
    cursors[k] = ownedTotal + table[rowOf(firstDigit + k) + group];
    ownedTotal += table[firstDigit + k];
  }
  let smallerDigits = scanWorkgroup(me, thread, ownedTotal).before;

  let endTile = firstTileOf(group + 1u);
  for (var tile = firstTileOf(group); tile < endTile; tile++) {
    // Each slice loads a run of keys. Those past the end get the last digit, so they stay at the end.
    let firstIndex = tile * TILE + thread / SLICE * SLICE * ITEMS + thread % SLICE;
    let filled = opLength - tile * TILE;
    var keys: array<u32, ITEMS>;
    for (var item = 0u; item < ITEMS; item++) {
      let index = firstIndex + item * SLICE;
      keys[item] = select(0xffffffffu, encoded(keysIn[index]), index < opLength);
    }

    // Rank each key within its slice.
    var ranks: array<u32, ITEMS>;
    for (var item = 0u; item < ITEMS; item++) { ranks[item] = rankInSlice(me, thread, digitOf(keys[item])); }
    workgroupBarrier();

    // Turn each counter into the first slot of its slice's keys of its digit.
    var ownedCount = 0u;
    for (var k = 0u; k < OWNED; k++) {
      for (var slice = 0u; slice < SLICES; slice++) { ownedCount += countAt(slice * DIGITS + firstDigit + k); }
    }
    var nextSlot = scanWorkgroup(me, thread, ownedCount).before;
    for (var k = 0u; k < OWNED; k++) {
      let firstSlot = nextSlot;
      for (var slice = 0u; slice < SLICES; slice++) {
        let count = countAt(slice * DIGITS + firstDigit + k);
        setCounter(slice * DIGITS + firstDigit + k, nextSlot);
        nextSlot += count;
      }
      shifts[firstDigit + k] = select(smallerDigits + cursors[k] - firstSlot, 0u, isOnlyTile);
      cursors[k] += nextSlot - firstSlot;
    }
    workgroupBarrier();

    // Sort the tile in workgroup memory, so that neighbouring threads write neighbouring words.
    for (var item = 0u; item < ITEMS; item++) {
      ranks[item] += startAt(thread / SLICE * DIGITS + digitOf(keys[item]));
      staged[ranks[item]] = keys[item];
    }
    workgroupBarrier();
    var places: array<u32, ITEMS>;
    for (var item = 0u; item < ITEMS; item++) {
      let slot = item * WORKGROUP + me.local;
      let key = staged[slot];
      places[item] = shifts[digitOf(key)] + slot;
      ${storeKey}
    }
${sortedValues ? moveValuesCode(op) : ''}

    if (tile + 1u < endTile) {
      for (var counter = me.local; counter < SLICES * DIGITS; counter += WORKGROUP) { setCounter(counter, 0u); }
      workgroupBarrier();
    }
  }
}`;
}

export function sortSteps(op: SortOp<GpuBuffer>, { tuning, scratch }: StepContext): Step[] {
  const tile = tuning.sort.workgroup * tuning.sort.items;
  const groups = Math.min(Math.ceil(op.capacity / tile), tuning.maxSortGroups);
  const table = scratch.take(DIGITS * (1 + groups));
  const grid = { per: tile, atMost: tuning.maxSortGroups };
  const [count, offsets, move] = [countCode(op, tuning), offsetsCode(tuning), moveCode(op, tuning)];

  return planSortPasses(op, 8, scratch).flatMap(({ constants, keys, values }) => {
    const valueBindings = values ? [reading('valuesIn', values.from), writing('valuesOut', values.to)] : [];
    const moving: Step = {
      name: 'move',
      code: move,
      // Where the keys are not wanted at the end, any other buffer can stand in for them.
      bindings: [
        reading('keysIn', keys.from),
        writing('keysOut', keys.to ?? scratch.take(1)),
        ...valueBindings,
        reading('table', table),
      ],
      constants,
      grid,
    };
    if (groups <= 1) return [moving];
    const from = tile + 1;
    return [
      {
        name: 'count',
        code: count,
        bindings: [reading('keysIn', keys.from, 'vec4u'), writing('table', table)],
        constants,
        grid: { ...grid, from },
      },
      {
        name: 'offsets',
        code: offsets,
        bindings: [writing('table', table)],
        grid: { per: 1, atLeast: DIGITS, atMost: DIGITS, from },
      },
      moving,
    ];
  });
}
