/**
 * The two shaders that find where each tile's keys of each digit go. Each table has a row of digits for each tile or
 * span, so that the shaders which run for every tile touch them in whole cache lines.
 */
import type { SortOp } from '@foldscan/core';
import type { Tuning } from '../tuning.js';
import { IS_LAST, IS_WANTED, keyCode, preludeCode } from './prelude.js';

/**
 * One workgroup for each span writes `inSpan`, the keys of a digit in the span's earlier tiles, and `upTo`, the
 * span's keys with that digit or a smaller one. In `differing` go the bits in which any of them differs from the first key.
 */
export function countCode(op: SortOp<unknown>, tuning: Tuning): string {
  return /* wgsl */ `
${preludeCode(tuning)}
${keyCode(op)}

const QUADS = ITEMS / 4u;
// A spare counter takes the keys past the end, which is quicker than a branch around each. Another gathers the bits.
var<workgroup> counts: array<atomic<u32>, DIGITS + 2u>;

fn run(span: u32, me: Invocation) {
  if (opLength <= TILE || span >= spanCount() || !isWanted()) { return; }
  let thread = me.local;
  let firstDigit = thread * OWNED;

  let firstKey = encoded(keysInWord(boundsOf(0u).x));
  var bits = 0u;
  var owned: array<u32, OWNED>;
  let endTile = min((span + 1u) * tilesInSpan(), tileCount());
  for (var tile = span * tilesInSpan(); tile < endTile; tile++) {
    let bounds = boundsOf(tile);
    let firstQuad = bounds.x / 4u + thread;
    var quads: array<vec4u, QUADS>;
    for (var turn = 0u; turn < QUADS; turn++) { quads[turn] = keysInQuad(firstQuad + turn * WORKGROUP); }
    for (var k = 0u; k < OWNED; k++) { inSpan[tile * DIGITS + firstDigit + k] = owned[k]; }
    for (var turn = 0u; turn < QUADS; turn++) {
      for (var lane = 0u; lane < 4u; lane++) {
        let isKey = 4u * (firstQuad + turn * WORKGROUP) + lane - bounds.x < bounds.y - bounds.x;
        let key = select(firstKey, encoded(quads[turn][lane]), isKey);
        bits |= key ^ firstKey;
        atomicAdd(&counts[select(DIGITS, digitOf(key), isKey)], 1u);
      }
    }
    workgroupBarrier();
    for (var k = 0u; k < OWNED; k++) { owned[k] = atomicLoad(&counts[firstDigit + k]); }
    workgroupBarrier();
  }

  atomicOr(&counts[DIGITS + 1u], bits);
  for (var k = 1u; k < OWNED; k++) { owned[k] += owned[k - 1u]; }
  let smaller = scanWorkgroup(me, thread, owned[OWNED - 1u]).before;
  for (var k = 0u; k < OWNED; k++) { upTo[span * DIGITS + firstDigit + k] = smaller + owned[k]; }
  if (thread == 0u) { differing[span] = atomicLoad(&counts[DIGITS + 1u]) & constants.mask; }
}`;
}

/**
 * One workgroup for each digit writes `starts`, the place of each span's first key with that digit.
 *
 * One more writes the `schedule`, which has four bits for the task of each pass. Only the digits that vary need one.
 * They take the last passes, so that the last one writes the outputs. The passes alternate between two buffers, so
 * they are skipped in pairs. One that is left over sorts by the first digit again, which changes nothing.
 */
export function offsetsCode(tuning: Tuning): string {
  return /* wgsl */ `
${preludeCode(tuning)}

const SHARE = (MAX_SPANS + WORKGROUP - 1u) / WORKGROUP;

var<workgroup> allBits: atomic<u32>;

fn wanted(later: u32) -> u32 { return select(${IS_WANTED}u, ${IS_WANTED + IS_LAST}u, later == 0u); }

fn run(digit: u32, me: Invocation) {
  if (opLength <= TILE) { return; }
  let thread = me.local;
  let spans = spanCount();

  if (digit == DIGITS) {
    for (var span = thread; span < spans; span += WORKGROUP) { atomicOr(&allBits, differing[span]); }
    workgroupBarrier();
    var tasks = 0u;
    var slot = constants.passes;
    for (var byte = 3u; byte > 0u; byte--) {
      if (((atomicLoad(&allBits) >> (8u * byte)) & 255u) != 0u) {
        slot--;
        tasks |= (byte + wanted(tasks)) << (4u * slot);
      }
    }
    if (slot % 2u == 0u) { tasks |= wanted(tasks) << (4u * (slot - 1u)); }
    tasks |= wanted(tasks);
    if (thread == 0u) { schedule[0] = tasks; }
    return;
  }

  // Each thread takes a run of spans.
  var counts: array<u32, SHARE>;
  var equal = 0u;
  var smaller = 0u;
  for (var k = 0u; k < SHARE; k++) {
    let span = thread * SHARE + k;
    let row = min(span, spans - 1u) * DIGITS;
    let below = select(0u, upTo[row + max(digit, 1u) - 1u], digit > 0u && span < spans);
    counts[k] = select(0u, upTo[row + digit] - below, span < spans);
    equal += counts[k];
    smaller += below;
  }

  // Before a span's keys come all those with a smaller digit, and those with this digit in earlier spans.
  var start = scanWorkgroup(me, thread, smaller).total;
  workgroupBarrier();
  start += scanWorkgroup(me, thread, equal).before;
  for (var k = 0u; k < SHARE; k++) {
    let span = thread * SHARE + k;
    if (span < spans) { starts[span * DIGITS + digit] = start; }
    start += counts[k];
  }
}`;
}
