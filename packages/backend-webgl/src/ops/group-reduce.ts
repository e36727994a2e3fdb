/**
 * Counts or combines the rows of each of a few groups, with neither atomics nor a sort. It is a download of its own.
 *
 * 1. `planes` packs the labels of a block of 32 rows into three texels, one word for each bit.
 * 2. A fragment takes a column of neighbouring groups, and a run of blocks. An AND of planes gives it a bit for each row
 *    that is in those groups. It counts the bits, or combines the terms of those rows.
 * 3. The runs' totals are folded.
 *
 * Only the device may know how many groups there are. The more there are, the longer it makes the runs, so that the
 * totals always fit the same textures.
 */

import type { Combiner, GroupReduceOp } from '@foldscan/core';
import { type Draw, type DrawResources, numbered, quadsIn } from '../draw.js';
import { storeCode } from '../glsl/level.js';
import { functionOf, LANES, operatorCode, quadOfSource, sourceTextures } from '../glsl/routine.js';
import type { Texture } from '../texture.js';
import { INTEGER_SUM } from './integer-sum.js';

type Op = GroupReduceOp<Texture>;

const blocksIn = (length: number): number => Math.ceil(length / 32);

/** A function for some of the source's results. */
const partOfSource = (name: string, { source: { routine } }: Op, start: number, end?: number): string =>
  functionOf(name, { ...routine, results: routine.results.slice(start, end) });

function planesCode(op: Op): string {
  const { loads, args } = quadOfSource(op.source);
  return /* glsl */ `
${partOfSource('labelOf', op, 0, 1)}

// Shifted by its lane, a bit of a nibble lands at its row's position.
uvec4 planesOf(uvec4 nibbles) {
  uvec4 bit = uvec4(0u, 1u, 2u, 3u);
  return ${LANES.map((lane, k) => `(((uvec4(nibbles.${lane}) >> bit) & 0x11111111u) << ${k}u)`).join('\n    | ')};
}

void main() {
  uint groups = quadAt(groupCell, 0u).x;
  uint rows = opLength();
  uvec4 low = uvec4(0u), middle = uvec4(0u), high = uvec4(0u);
  for (uint k = 0u; k < 8u; k++) {
    uint quad = 8u * thisQuad() + k;
    ${loads}
    uvec4 labels = uvec4(${args.map((each) => `labelOf(${each})`).join(', ')});

    // A row that is in no group, or past the end, gets a label that no column has.
    uvec4 isOut = uvec4(greaterThanEqual(labels, uvec4(groups)));
    isOut |= uvec4(greaterThanEqual(4u * quad + uvec4(0u, 1u, 2u, 3u), uvec4(rows)));
    labels |= isOut * 0xfffu;
    low |= (labels & 15u) << (4u * k);
    middle |= ((labels >> 4u) & 15u) << (4u * k);
    high |= ((labels >> 8u) & 15u) << (4u * k);
  }
  target0 = planesOf(low);
  target1 = planesOf(middle);
  target2 = planesOf(high);
}`;
}

/**
 * A column has `COLUMN_QUADS` quads of groups, each in a target of its own. Its runs have consecutive numbers, which go
 * down the texture before they go across. A GPU shades a small rectangle in step, and that then has one column, whose
 * fragments have about as many rows each.
 */
const LAYOUT = /* glsl */ `
uint groups, blocks, columns, runs, height;

void measure() {
  groups = quadAt(groupCell, 0u).x;
  blocks = ceilDiv(opLength(), 32u);
  columns = ceilDiv(groups, 4u * COLUMN_QUADS);
  runs = ceilDiv(blocks, max(ceilDiv(columns * COLUMN_QUADS, QUADS_PER_BLOCK), MIN_BLOCKS));
  height = ceilDiv(columns * runs, WIDTH);
}`;

const MATCHING = /* glsl */ `
${LAYOUT}

// Finds this fragment's column and run, if it has any.
bool findRun(out uint column, out uint run) {
  measure();
  uvec2 place = uvec2(gl_FragCoord.xy);
  uint number = place.x * height + place.y;
  column = number / max(runs, 1u);
  run = number - column * runs;
  return place.y < height && column < columns;
}

// What to XOR a nibble's planes with, to set the bits of the rows that have this one.
uvec4 flipsFor(uint nibble) { return ((uvec4(nibble) >> uvec4(0u, 1u, 2u, 3u)) & 1u) - 1u; }

// A bit for each of a block's rows whose label has the two upper nibbles of \`group\`.
uint matchAbove(uint block, uint group) {
  uvec4 same = quadAt(planes1, block) ^ flipsFor(group >> 4u);
  // Up to here, the middle nibble alone tells the rows that are in no group.
  if (groups > 240u) same &= quadAt(planes2, block) ^ flipsFor(group >> 8u);
  return same.x & same.y & same.z & same.w;
}`;

/** It does the same work for any labels. */
const COUNT = /* glsl */ `
${MATCHING}

// GLSL ES 3.00 has no bitCount.
uvec4 bitsIn(uvec4 bits) {
  uvec4 pairs = bits - ((bits >> 1u) & 0x55555555u);
  uvec4 nibbles = (pairs & 0x33333333u) + ((pairs >> 2u) & 0x33333333u);
  return (((nibbles + (nibbles >> 4u)) & 0x0f0f0f0fu) * 0x01010101u) >> 24u;
}

// The rows that have each of the four values of two bits.
uvec4 decode(uvec2 two) { return uvec4(~two.x & ~two.y, two.x & ~two.y, ~two.x & two.y, two.x & two.y); }

void main() {
  uint column, run;
  if (!findRun(column, run)) { discard; return; }
  uvec4 a = uvec4(0u), b = a, c = a, d = a;
  for (uint block = run; block < blocks; block += runs) {
    uvec4 low = quadAt(planes0, block);
    uvec4 inLane = decode(low.xy);
    uvec4 inQuad = decode(low.zw) & matchAbove(block, 16u * column);
    a += bitsIn(inLane & inQuad.x);
    b += bitsIn(inLane & inQuad.y);
    c += bitsIn(inLane & inQuad.z);
    d += bitsIn(inLane & inQuad.w);
  }
  target0 = a;
  target1 = b;
  target2 = c;
  target3 = d;
}`;

const TOTALS = ['a', 'b', 'c', 'd'];

function combineCode(op: Op, combiner: Combiner): string {
  const args = ['row', ...op.source.streams.map((slot) => `wordAt(input${slot}, row)`)];
  return /* glsl */ `
${MATCHING}
${operatorCode(combiner)}

${partOfSource('termOf', op, 1)}

void main() {
  uint column, run;
  if (!findRun(column, run)) { discard; return; }
  Tuple a = IDENTITY, b = IDENTITY, c = IDENTITY, d = IDENTITY;
  for (uint block = run; block < blocks; block += runs) {
    uvec4 low = quadAt(planes0, block);
    uvec2 same = low.zw ^ flipsFor(column).xy;
    uint unread = same.x & same.y & matchAbove(block, 4u * column);
    while (unread != 0u) {
      uint bit = unread & ~(unread - 1u);
      unread ^= bit;
      // A bit's position is its exponent as a float.
      uint row = 32u * block + (floatBitsToUint(float(bit)) >> 23u) - 127u;
      bool isOdd = (low.x & bit) != 0u;
      bool isUpper = (low.y & bit) != 0u;
      Tuple total = combine(isUpper ? (isOdd ? d : c) : (isOdd ? b : a), termOf(${args.join(', ')}));
      a = !isUpper && !isOdd ? total : a;
      b = !isUpper && isOdd ? total : b;
      c = isUpper && !isOdd ? total : c;
      d = isUpper && isOdd ? total : d;
    }
  }
  ${storeCode(TOTALS, combiner, op.outputs)}
}`;
}

/** Each `SPAN` of the runs has been folded already. Before that, the totals lie as `LAYOUT` says. */
function foldCode(op: Op, fan: number): string {
  const combiner = op.combiner ?? INTEGER_SUM;
  const words = [...combiner.identity.keys()];
  const loads = op.combiner
    ? words.map((k) => `uvec4 word${k} = quadAt(totals${k}, at);`)
    : [
        /* glsl */ `uvec4 word0 = part == 0u ? quadAt(totals0, at) : part == 1u ? quadAt(totals1, at)
      : part == 2u ? quadAt(totals2, at) : quadAt(totals3, at);`,
      ];
  const steps = TOTALS.map(
    (total, lane) => `${total} = combine(${total}, Tuple(${words.map((k) => `word${k}.${LANES[lane]}`).join(', ')}));`,
  );
  return /* glsl */ `
${LAYOUT}
${operatorCode(combiner)}

void main() {
  measure();
  uint below = ceilDiv(runs, SPAN);
  uint above = max(ceilDiv(below, ${fan}u), 1u);
  uint quad = thisQuad() / above;
  if (4u * quad >= groups) { discard; return; }
  uint parts = SPAN == 1u ? COLUMN_QUADS : 1u;
  uint part = quad % parts;
  uint start = quad / parts * below;
  uint stride = SPAN == 1u ? height : 1u;
  Tuple a = IDENTITY, b = IDENTITY, c = IDENTITY, d = IDENTITY;
  for (uint number = start + thisQuad() - quad * above; number < start + below; number += above) {
    uint at = number % stride * WIDTH + number / stride;
    ${[...loads, ...steps].join('\n    ')}
  }
  ${storeCode(TOTALS, combiner, op.outputs)}
}`;
}

export function groupReduceDraws(op: Op, { scratch, tuning }: DrawResources): Draw[] {
  const { minBlocksPerRun: MIN_BLOCKS, groupQuadsPerBlock: QUADS_PER_BLOCK, groupFan } = tuning;
  const { combiner, outputs } = op;
  const COLUMN_QUADS = combiner ? 1 : 4;
  const quads = quadsIn(op.groups);
  const columns = Math.ceil(quads / COLUMN_QUADS);
  const mostRuns = (length: number): number => Math.ceil(blocksIn(length) / MIN_BLOCKS);
  const fragments = (length: number): number =>
    Math.min(Math.ceil((blocksIn(length) * QUADS_PER_BLOCK) / COLUMN_QUADS) + columns, columns * mostRuns(length));
  const take = (textures: number, texels: number): Texture[] =>
    Array.from({ length: textures }, () => scratch.take(4 * texels));

  const constants = { COLUMN_QUADS, MIN_BLOCKS, QUADS_PER_BLOCK };
  const groupCell = op.cells[op.groupCount];
  const planes = take(3, blocksIn(op.capacity));
  let totals = take(COLUMN_QUADS * outputs.length, fragments(op.capacity));
  const draws: Draw[] = [
    {
      name: 'planes',
      code: planesCode(op),
      textures: { groupCell, ...sourceTextures(op) },
      targets: planes,
      count: blocksIn,
    },
    {
      name: combiner ? 'combine' : 'count',
      code: combiner ? combineCode(op, combiner) : COUNT,
      textures: { groupCell, ...numbered('planes', planes), ...(combiner && sourceTextures(op)) },
      targets: totals,
      constants,
      count: fragments,
      // A block takes about 256 instructions.
      work: () => 256 * Math.max(quads / QUADS_PER_BLOCK, MIN_BLOCKS),
    },
  ];

  const code = foldCode(op, groupFan);
  for (let SPAN = 1; ; SPAN *= groupFan) {
    const folded = SPAN * groupFan;
    const isLast = mostRuns(op.capacity) <= folded;
    const count = (length: number): number =>
      quads + (isLast ? 0 : Math.ceil((COLUMN_QUADS * fragments(length)) / folded));
    const targets = isLast ? outputs : take(outputs.length, count(op.capacity));
    // All folds of counts have one shader, and so four textures.
    const read = combiner ? totals : TOTALS.map((_, k) => totals[k % totals.length]);
    const textures = { groupCell, ...numbered('totals', read) };
    draws.push({ name: 'fold', code, textures, targets, constants: { ...constants, SPAN }, count });
    if (isLast) return draws;
    totals = [...targets];
  }
}
