/**
 * A least-significant-digit radix sort with 4-bit digits. A fragment can write only its own texel, and drawing points
 * is slow, so each place in the output finds the key that belongs there:
 *
 * 1. `planes` packs the digits of 32 keys into a texel, one word for each bit.
 * 2. A table gets an entry for each digit and each block of 64 keys, in that order, with the count of such keys.
 *    Its exclusive scan, `offsets`, says where each entry's keys begin in the output.
 * 3. `guide` holds the entry of every 32nd place, which leaves a search of a few steps for the rest.
 * 4. Each place finds its entry, and then its key among the block's.
 */

import { planSortPasses, type SortOp } from '@foldscan/core';
import { type Draw, type DrawResources, quadsIn } from '../draw.js';
import { type LevelSize, lengthOf, storedLevel } from '../glsl/level.js';
import { functionOf, LANES } from '../glsl/routine.js';
import type { Texture } from '../texture.js';
import { INTEGER_SUM } from './integer-sum.js';
import { scanLevel } from './scan.js';

/** Blocks come in fours, so that a quad of entries has one digit: 256 keys make 8 planes texels and 64 entries. */
const TABLE: LevelSize = { CHUNK: 256, PER_CHUNK: 64, SPAN: 1 };
const planeTexels = (length: number): number => 8 * Math.ceil(length / 256);
const guideWords = (length: number): number => Math.ceil(length / 32) + 1;

const BLOCKS = /* glsl */ `
uint blockCount() { return 4u * ceilDiv(opLength(), 256u); }

// A bit for each of a block's keys that has the digit.
uvec2 matches(uint block, uint digit) {
  uvec4 flips = ((uvec4(digit) >> uvec4(0u, 1u, 2u, 3u)) & 1u) - 1u;
  uvec4 low = quadAt(planes, 2u * block) ^ flips;
  uvec4 high = quadAt(planes, 2u * block + 1u) ^ flips;
  return uvec2(low.x & low.y & low.z & low.w, high.x & high.y & high.z & high.w);
}

// GLSL ES 3.00 has no bitCount. These give the count of each pair of bits, each nibble, and each byte.
uint inPairs(uint bits) { return bits - ((bits >> 1u) & 0x55555555u); }
uint inNibbles(uint pairs) { return (pairs & 0x33333333u) + ((pairs >> 2u) & 0x33333333u); }
uint inBytes(uint nibbles) { return (nibbles + (nibbles >> 4u)) & 0x0f0f0f0fu; }
uint bitsIn(uint bits) { return (inBytes(inNibbles(inPairs(bits))) * 0x01010101u) >> 24u; }`;

/** Keys are encoded as the first digit's draws read them, and decoded as the last digit's write them. */
function recodeCode(name: string, routine: SortOp<Texture>['encode'], when: 'IS_FIRST' | 'IS_LAST'): string {
  return /* glsl */ `
${functionOf(`${name}Word`, routine)}

uvec4 ${name}(uvec4 keys) {
  return ${when} == 0u ? keys : uvec4(${LANES.map((lane) => `${name}Word(keys.${lane})`).join(', ')});
}`;
}

function planesCode(op: SortOp<Texture>): string {
  return /* glsl */ `
${recodeCode('encode', op.encode, 'IS_FIRST')}

void main() {
  // Each lane gathers eight digits, a nibble each.
  uvec4 nibbles = uvec4(0u);
  for (uint k = 0u; k < 8u; k++) {
    uvec4 digits = (encode(quadAt(keysIn, 8u * thisQuad() + k)) >> DIGIT_SHIFT) & DIGIT_MASK;
    nibbles |= digits << (4u * k);
  }

  // Shifted by its lane, a bit of a nibble lands at its key's position.
  uvec4 bit = uvec4(0u, 1u, 2u, 3u);
  uvec4 planes = ${LANES.map((lane, k) => `(((uvec4(nibbles.${lane}) >> bit) & 0x11111111u) << ${k}u)`).join('\n    | ')};

  // Keys past the end get the last digit, so they stay at the end.
  uint filled = opLength() - min(opLength(), 32u * thisQuad());
  target0 = planes | (filled < 32u ? 0xffffffffu << filled : 0u);
}`;
}

const COUNTS = /* glsl */ `
${BLOCKS}

uint countOf(uint block, uint digit) {
  uvec2 keys = matches(block, digit);
  return bitsIn(keys.x) + bitsIn(keys.y);
}

void main() {
  uint blocks = max(blockCount(), 1u);
  uint digit = 4u * thisQuad() / blocks;
  uint block = 4u * thisQuad() - digit * blocks;
  target0 = uvec4(countOf(block, digit), countOf(block + 1u, digit), countOf(block + 2u, digit), countOf(block + 3u, digit));
}`;

const GUIDE = /* glsl */ `
void main() {
  uvec4 places = min(32u * (4u * thisQuad() + uvec4(0u, 1u, 2u, 3u)), opLength() - 1u);

  // Four binary searches in step, each for the last entry that begins at or before its place.
  uvec4 entries = uvec4(0u);
  for (uint size = 64u * ceilDiv(opLength(), 256u); size > 1u; size -= size / 2u) {
    uvec4 middle = entries + size / 2u;
    uvec4 starts = uvec4(${LANES.map((lane) => `wordAt(offsets, middle.${lane})`).join(', ')});
    entries += uvec4(lessThanEqual(starts, places)) * (size / 2u);
  }
  target0 = entries;
}`;

const FIND_SOURCES = /* glsl */ `
${BLOCKS}

// The last entry from \`low\` to \`high\` that begins at or before \`place\`.
uint search(uint low, uint high, uint place) {
  while (low < high) {
    uint middle = (low + high + 1u) / 2u;
    if (wordAt(offsets, middle) <= place) low = middle;
    else high = middle - 1u;
  }
  return low;
}

// Clears the lowest \`count\` set bits. There are more than that.
uvec2 dropLowest(uvec2 bits, uint count) {
  uint inLow = bitsIn(bits.x);
  bool isHigh = count >= inLow;
  uint word = isHigh ? bits.y : bits.x;
  uint left = isHigh ? count - inLow : count;

  uint pairs = inPairs(word);
  uint nibbles = inNibbles(pairs);
  uint bytes = inBytes(nibbles);
  uint at = 0u;
  uint passed = (bytes + (bytes >> 8u)) & 0xffu;
  if (left >= passed) { left -= passed; at = 16u; }
  passed = (bytes >> at) & 0xffu;
  if (left >= passed) { left -= passed; at += 8u; }
  passed = (nibbles >> at) & 0xfu;
  if (left >= passed) { left -= passed; at += 4u; }
  passed = (pairs >> at) & 0x3u;
  if (left >= passed) { left -= passed; at += 2u; }

  word &= 0xffffffffu << (at + (left & 1u));
  return isHigh ? uvec2(0u, word) : uvec2(word, bits.y);
}

// Clears the lowest set bit, and gives its position: the exponent of that bit as a float.
uint takeLowest(inout uvec2 bits) {
  bool isHigh = bits.x == 0u;
  uint word = isHigh ? bits.y : bits.x;
  uint rest = word & (word - 1u);
  bits = isHigh ? uvec2(0u, rest) : uvec2(rest, bits.y);
  return (floatBitsToUint(float(word ^ rest)) >> 23u) - (isHigh ? 95u : 127u);
}

uint blocks, entry, lastEntry, block;
uvec2 unread;

void enter(uint low, uint place) {
  entry = search(low, lastEntry, place);
  uint digit = entry / blocks;
  block = entry - digit * blocks;
  unread = matches(block, digit);
}

// The key for the next place is the next of this entry, or else the first of a later one.
uint nextSource(uint place) {
  if (unread == uvec2(0u)) enter(entry + 1u, place);
  return 64u * block + takeLowest(unread);
}

uvec4 findSources(uint place) {
  blocks = blockCount();
  lastEntry = wordAt(guide, place / 32u + 1u);
  enter(wordAt(guide, place / 32u), place);
  unread = dropLowest(unread, place - wordAt(offsets, entry));
  uvec4 sources;
  sources.x = 64u * block + takeLowest(unread);
  sources.y = nextSource(place + 1u);
  sources.z = nextSource(place + 2u);
  sources.w = nextSource(place + 3u);
  return sources;
}

uvec4 gather(usampler2D words, uvec4 at) {
  return uvec4(wordAt(words, at.x), wordAt(words, at.y), wordAt(words, at.z), wordAt(words, at.w));
}`;

function moveCode(op: SortOp<Texture>, movesKeys: boolean): string {
  const keys = 'decode(encode(gather(keysIn, sources)))';
  const values = `${op.inputs.length === 1 ? 'IS_FIRST != 0u ? sources : ' : ''}gather(valuesIn, sources)`;
  const moved = [...(movesKeys ? [keys] : []), ...(op.outputs[1] ? [values] : [])];
  return /* glsl */ `
${recodeCode('encode', op.encode, 'IS_FIRST')}
${recodeCode('decode', op.decode, 'IS_LAST')}
${FIND_SOURCES}

void main() {
  if (4u * thisQuad() >= opLength()) { discard; return; }
  uvec4 sources = findSources(4u * thisQuad());
  ${moved.map((words, k) => `target${k} = ${words};`).join('\n  ')}
}`;
}

export function sortDraws(op: SortOp<Texture>, resources: DrawResources): Draw[] {
  const { scratch } = resources;
  const planes = scratch.take(4 * planeTexels(op.capacity));
  const [counts, offsets] = [0, 1].map(() => scratch.take(lengthOf(TABLE, op.capacity)));
  const guide = scratch.take(guideWords(op.capacity));
  const indexing: Draw[] = [
    {
      name: 'counts',
      code: COUNTS,
      textures: { planes },
      targets: [counts],
      count: (length) => lengthOf(TABLE, length) / 4,
    },
    ...scanLevel(storedLevel([counts], INTEGER_SUM, TABLE, (op.ceiling ?? op).capacity), [offsets], true, resources),
    {
      name: 'guide',
      code: GUIDE,
      textures: { offsets },
      targets: [guide],
      count: (length) => quadsIn(guideWords(length)),
    },
  ];

  return planSortPasses(op, 4, scratch).flatMap(
    ({ constants: [DIGIT_SHIFT, DIGIT_MASK, IS_FIRST, IS_LAST], keys, values }) => [
      {
        name: 'planes',
        code: planesCode(op),
        textures: { keysIn: keys.from },
        targets: [planes],
        constants: { DIGIT_SHIFT, DIGIT_MASK, IS_FIRST },
        count: planeTexels,
      },
      ...indexing,
      {
        name: 'move',
        code: moveCode(op, keys.to !== undefined),
        textures: { planes, offsets, guide, keysIn: keys.from, ...(values && { valuesIn: values.from }) },
        targets: [keys.to, values?.to].filter((target) => target !== undefined),
        constants: { IS_FIRST, IS_LAST },
        count: quadsIn,
      },
    ],
  );
}
