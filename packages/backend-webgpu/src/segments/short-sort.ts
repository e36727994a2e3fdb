/**
 * Sorts short segments in one pass, by merging in workgroup memory. A workgroup has a **window** of the input. Each
 * thread sorts a few adjacent keys, and then runs of threads are merged in pairs. Only the segment that lies across the
 * middle of a pair has anything to merge, so short segments leave the later rounds nearly idle.
 */
import type { SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { reading, type Shader, writing } from '../shader.js';
import { codingCode } from '../sort/prelude.js';
import type { Tuning } from '../tuning.js';
import type { CutOp, Heads } from './heads.js';

/** Keys for each thread. Their heads must not lie across two words. */
const ITEMS = 8;

const windowOf = ({ mergeWorkgroup }: Tuning): number => mergeWorkgroup * ITEMS;

/** A segment that may begin anywhere in one half of a window must end in it. */
export const longestMerged = ({ cut }: CutOp, tuning: Tuning): number => windowOf(tuning) / (cut.by === 'rows' ? 1 : 2);

/** Each declares `ownPlaces`, which gives the part of the window that is this workgroup's to sort. */
const WHOLE_ROWS = /* wgsl */ `
fn ownPlaces(first: u32, mine: u32, heads: u32) -> vec2u {
  workgroupBarrier();
  return vec2u(0u, min(constants.tileLength, opLength - first));
}`;

const BEGUN_IN_FIRST_HALF = /* wgsl */ `
// The first head, the last of the first half, and the first of the second. A least place is kept as a greatest distance from the end.
var<workgroup> landmarks: array<atomic<u32>, 3>;

fn ownPlaces(first: u32, mine: u32, heads: u32) -> vec2u {
  if (heads != 0u) {
    let isEarly = mine < WINDOW / 2u;
    atomicMax(&landmarks[select(2u, 0u, isEarly)], WINDOW - mine - countTrailingZeros(heads));
    if (isEarly) { atomicMax(&landmarks[1], mine + 31u - countLeadingZeros(heads)); }
  }
  workgroupBarrier();
  let last = atomicLoad(&landmarks[1]);
  let next = WINDOW - atomicLoad(&landmarks[2]);
  let end = select(last, next, next - last <= WINDOW / 2u);
  return min(vec2u(WINDOW - atomicLoad(&landmarks[0]), end), vec2u(opLength - first));
}`;

const RESET_LANDMARKS = /* wgsl */ `if (me.local < 3u) { atomicStore(&landmarks[me.local], 0u); }
    workgroupBarrier();`;

/** The sources go through the words of the keys, which are then written anew. More memory would mean fewer workgroups at once. */
const MOVE_SOURCES = /* wgsl */ `
    for (var item = 0u; item < ITEMS; item++) { if (mine + item - low < count) { words[padded(mine) + item] = sources[item]; } }
    workgroupBarrier();
    for (var item = 0u; item < ITEMS; item++) { if (mine + item - low < count) { sources[item] = words[padded(taken[item])]; } }
    workgroupBarrier();`;

/** The later key of each pair that a thread compares: odd and even ones in turn. Compilers leave loops over them rolled. */
const SWAPS = Array.from({ length: ITEMS }, (_, round) => (round % 2 ? [2, 4, 6] : [1, 3, 5, 7])).flat();

const swapCode = (item: number): string => /* wgsl */ `{
      let pair = vec4u(keys[${item - 1}], keys[${item}], sources[${item - 1}], sources[${item}]);
      let inOrder = select(pair, pair.yxwz, ((heads & ${2 ** item}u) == 0u) & comesBefore(pair.y, pair.x));
      keys[${item - 1}] = inOrder.x; keys[${item}] = inOrder.y; sources[${item - 1}] = inOrder.z; sources[${item}] = inOrder.w;
    }`;

function storeCode(output: string, word: string): string {
  return /* wgsl */ `
  for (var turn = 0u; turn < ITEMS; turn++) {
    let place = turn * WORKGROUP + me.local;
    let word = words[padded(place)];
    if (place >= own.x && place < own.y) { ${output}[first + place] = ${word}; }
  }`;
}

function shortSortCode(op: SortOp<GpuBuffer> & CutOp, tuning: Tuning, hasValues: boolean): string {
  const [sortedKeys, sortedValues] = op.outputs;
  const storeValues = /* wgsl */ `
  workgroupBarrier();
  for (var item = 0u; item < ITEMS; item++) { words[padded(mine) + item] = sources[item]; }
  workgroupBarrier();
  ${storeCode('valuesOut', hasValues ? 'valuesIn[first + word]' : 'first + word')}`;
  return /* wgsl */ `
const WORKGROUP = ${tuning.mergeWorkgroup}u;
const ITEMS = ${ITEMS}u;
const WINDOW = WORKGROUP * ITEMS;
${codingCode(op)}
${op.cut.by === 'rows' ? WHOLE_ROWS : BEGUN_IN_FIRST_HALF}

// The padding keeps a thread's keys off its neighbour's memory bank.
var<workgroup> words: array<u32, WINDOW + WINDOW / 32u + 1u>;
fn padded(place: u32) -> u32 { return place + place / 32u; }

// For the run that begins at each thread: its first head in the low half, and its last in the high.
var<workgroup> extents: array<u32, WORKGROUP>;

fn comesBefore(a: u32, b: u32) -> bool { return ${op.bits < 32 ? '(a & constants.keyMask) < (b & constants.keyMask)' : 'a < b'}; }

fn run(tile: u32, me: Invocation) {
  let first = tile * constants.tileLength;
  let mine = me.local * ITEMS;
  var keys: array<u32, ITEMS>;
  for (var turn = 0u; turn < ITEMS; turn++) { keys[turn] = keysIn[min(first + turn * WORKGROUP + me.local, opLength - 1u)]; }
  for (var turn = 0u; turn < ITEMS; turn++) { words[padded(turn * WORKGROUP + me.local)] = encode(keys[turn]); }

  // Each place that is past the length, or not this workgroup's, is a segment of its own.
  let filled = min(opLength - min(opLength, first + mine), ITEMS);
  var heads = (headsFrom(first + mine) | u32(first + mine == 0u) | (0xffu << filled)) & 0xffu;
  let own = ownPlaces(first, mine, heads);
  let ownItems = clamp(own, vec2u(mine), vec2u(mine + ITEMS)) - mine;
  heads |= (((1u << ownItems.x) - 1u) | (0xffu << ownItems.y)) & 0xffu;

  // A thread sorts its keys by swapping neighbours, which keeps ties in order.
  var sources: array<u32, ITEMS>;
  for (var item = 0u; item < ITEMS; item++) {
    keys[item] = words[padded(mine) + item];
    sources[item] = mine + item;
  }
  if (heads != 0xffu) {
    ${SWAPS.map(swapCode).join('\n    ')}
    for (var item = 0u; item < ITEMS; item++) { words[padded(mine) + item] = keys[item]; }
  }
  let extent = (mine + countTrailingZeros(heads)) | ((mine + 31u - countLeadingZeros(heads)) << 16u);
  extents[me.local] = select(extent, WINDOW, heads == 0u);

  for (var width = 1u; width < constants.widestRun; width *= 2u) {
    // The segment across the middle has the places from low up to high. The thread has some of them, or none.
    workgroupBarrier();
    let leader = me.local & ~(2u * width - 1u);
    let middle = (leader + width) * ITEMS;
    let ofRuns = vec2u(extents[leader], extents[leader + width]);
    let low = max(leader * ITEMS, ofRuns.x >> 16u);
    let high = min(middle + width * ITEMS, ofRuns.y & 0xffffu);
    let count = select(0u, high - low, high > middle && mine < high && mine + ITEMS > low);

    var taken: array<u32, ITEMS>;
    if (count != 0u) {
      // It searches for how far into each run the threads before it get. The left run wins ties.
      let both = middle + max(mine, low);
      var left = max(low, both - min(both, high));
      var end = min(middle, both - middle);
      while (left < end) {
        let tried = (left + end) / 2u;
        if (comesBefore(words[padded(both - 1u - tried)], words[padded(tried)])) { end = tried; } else { left = tried + 1u; }
      }

      // From there it takes the lesser key, again and again.
      var right = both - left;
      var leftKey = words[padded(left)];
      var rightKey = words[padded(right)];
      for (var item = 0u; item < ITEMS; item++) {
        let isMerged = mine + item - low < count;
        let isRight = (left == middle) | ((right < high) & comesBefore(rightKey, leftKey));
        taken[item] = select(left, right, isRight);
        keys[item] = select(keys[item], select(leftKey, rightKey, isRight), isMerged);
        let next = words[padded(taken[item] + 1u)];
        left += u32(isMerged & !isRight);
        right += u32(isMerged & isRight);
        leftKey = select(leftKey, next, isMerged & !isRight);
        rightKey = select(rightKey, next, isMerged & isRight);
      }
    }
    workgroupBarrier();${sortedValues ? MOVE_SOURCES : ''}
    if (count != 0u) {
      for (var item = 0u; item < ITEMS; item++) { words[padded(mine) + item] = keys[item]; }
    }
    if (me.local == leader) {
      extents[leader] = min(ofRuns.x & 0xffffu, ofRuns.y & 0xffffu) | (max(ofRuns.x, ofRuns.y) & 0xffff0000u);
    }
  }

  // Neighbouring threads write neighbouring words.
  workgroupBarrier();
  ${sortedKeys ? storeCode('keysOut', 'decode(word)') : ''}
  ${sortedValues ? storeValues : ''}
}`;
}

/** `op` has no offsets among its inputs. */
export function shortSortShader(op: SortOp<GpuBuffer> & CutOp, heads: Heads, tuning: Tuning): Shader {
  const [[keys, values], [sortedKeys, sortedValues], { cut }] = [op.inputs, op.outputs, op];
  const window = windowOf(tuning);
  const size = cut.by === 'rows' ? cut.size : undefined;
  return {
    name: 'merge',
    code: heads.code + shortSortCode(op, tuning, values !== undefined),
    bindings: [
      ...heads.bindings,
      reading('keysIn', keys),
      values && reading('valuesIn', values),
      sortedKeys && writing('keysOut', sortedKeys),
      sortedValues && writing('valuesOut', sortedValues),
    ].filter((binding) => binding !== undefined),
    constants: {
      ...heads.constants,
      keyMask: 2 ** op.bits - 1,
      // Rows that divide the window never lie across a longer run.
      widestRun: Math.ceil((size && window % size === 0 ? size : window) / ITEMS),
    },
    grid: { tileLength: size ? window - (window % size) : window / 2 },
    betweenTiles: size ? 'workgroupBarrier();' : RESET_LANDMARKS,
  };
}
