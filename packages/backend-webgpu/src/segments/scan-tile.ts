/**
 * Scans one tile, starting again at each head. A thread holds only the elements, as `Item`s, and their heads as bits.
 * A `Tuple` has a count of heads too.
 */
import { type Combiner, printWord } from '@foldscan/core';
import type { Tuning } from '../tuning.js';
import { functionOf, operatorCode, wordsOf } from '../wgsl/routine.js';
import { workgroupCode } from '../wgsl/workgroup.js';

/**
 * It needs the shape of a tile, `itemsAt`, `headsFrom` and `carryOf(tile)`. Each quad's results go to
 * `finishQuad(first, place, before, upTo)`, where `before` is the total of its first segment's earlier elements.
 * Before that, `noteRun(thread, heads)` learns how many heads come before each thread's run of quads.
 */
export function scanTileCode(combiner: Combiner, restarting: Combiner, { subgroups }: Tuning): string {
  const width = combiner.identity.length;
  return /* wgsl */ `
${operatorCode(restarting)}
${workgroupCode(subgroups, false)}

alias Item = ${width === 1 ? 'u32' : `vec${width}u`};
const NOTHING = Item(${combiner.identity.map(printWord).join(', ')});
${functionOf('joinWords', combiner.routine, 'Item')}

// The total up to an item, from the total up to the one before it.
fn extend(earlier: Item, later: Item, heads: u32) -> Item {
  return select(later, joinWords(${[...wordsOf('earlier', combiner), ...wordsOf('later', combiner)].join(', ')}), heads == 0u);
}

// One word more tells whether the tile's last element ends its segment.
var<workgroup> tileHeads: array<u32, TILE / 32u + 1u>;
fn headsAt(place: u32, count: u32) -> u32 { return (tileHeads[place / 32u] >> (place % 32u)) & (0xffffffffu >> (32u - count)); }

// An item for each quad. The padding keeps a thread's run of them off its neighbour's memory bank.
var<workgroup> ofQuads: array<Item, WORKGROUP * QUADS + WORKGROUP * QUADS / 32u>;
fn padded(quad: u32) -> u32 { return quad + quad / 32u; }

fn run(tile: u32, me: Invocation) {
  let thread = threadOf(me);
  let first = tile * constants.tileLength;
  let count = min(constants.tileLength, opLength - first);

  // Neighbouring threads load neighbouring quads, and scan within each.
  var held: array<array<Item, 4>, QUADS>;
  for (var turn = 0u; turn < QUADS; turn++) {
    held[turn] = itemsAt(first / 4u + min(turn * WORKGROUP + me.local, (count - 1u) / 4u));
  }
  let carry = carryOf(tile);
  for (var word = me.local; word <= TILE / 32u; word += WORKGROUP) { tileHeads[word] = headsFrom(first + 32u * word); }
  workgroupBarrier();
  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = turn * WORKGROUP + me.local;
    let heads = headsAt(4u * quad, 4u);
    for (var lane = 1u; lane < 4u; lane++) {
      held[turn][lane] = extend(held[turn][lane - 1u], held[turn][lane], heads & (1u << lane));
    }
    ofQuads[padded(quad)] = held[turn][3];
  }
  workgroupBarrier();

  // Each thread folds a run of quads. Once the runs are scanned, it turns each quad's total into what comes before it.
  let runHeads = headsAt(4u * QUADS * thread, 4u * QUADS);
  var total = NOTHING;
  for (var k = 0u; k < QUADS; k++) { total = extend(total, ofQuads[padded(thread * QUADS + k)], runHeads & (15u << (4u * k))); }
  let beforeRun = combine(carry, scanWorkgroup(me, thread, Tuple(countOneBits(runHeads), total)).before);
  noteRun(thread, beforeRun.x);
  var running = beforeRun.${'yzw'.slice(0, width)};
  for (var k = 0u; k < QUADS; k++) {
    let at = padded(thread * QUADS + k);
    let next = extend(running, ofQuads[at], runHeads & (15u << (4u * k)));
    ofQuads[at] = running;
    running = next;
  }
  workgroupBarrier();

  // A quad adds that to its elements before its first head.
  for (var turn = 0u; turn < QUADS; turn++) {
    let quad = turn * WORKGROUP + me.local;
    let before = ofQuads[padded(quad)];
    let heads = headsAt(4u * quad, 4u);
    var upTo = held[turn];
    for (var lane = 0u; lane < 4u; lane++) { upTo[lane] = extend(before, upTo[lane], heads & ((2u << lane) - 1u)); }
    if (4u * quad < count) { finishQuad(first, 4u * quad, before, upTo); }
  }
}`;
}
