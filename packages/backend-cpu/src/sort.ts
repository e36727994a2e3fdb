/** A least-significant-digit radix sort. */
import type { Routine, SortOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Scratch, type Task } from './buffer.js';
import { BLOCK, Evaluator } from './evaluator.js';
import { countFrom, STRETCH } from './source.js';

/** Wide digits save a pass, but only long inputs repay their table. */
const digitBitsFor = (length: number): number => (length < 64 ? 4 : length < 4096 ? 8 : 11);

type Recode = (from: Int32Array, to: Int32Array, length: number, params: Uint32Array) => void;

function recoderOf(routine: Routine, capacity: number): Recode {
  const evaluator = new Evaluator(routine, Math.min(BLOCK, capacity));
  return (from, to, length, params) => {
    evaluator.begin(length, params);
    for (let start = 0; start < length; start += BLOCK) {
      const count = Math.min(BLOCK, length - start);
      evaluator.parameters[0].set(from.subarray(start, start + count));
      evaluator.run(count);
      to.set(evaluator.results[0].subarray(0, count), start);
    }
  };
}

/** Counts the three wide digits in one read of the keys. Its constants make it twice as quick as `countDigit`. */
// biome-ignore format: a table
function countWideDigits(keys: Int32Array, used: number, counts: Int32Array): void {
  let i = 0;
  for (const end = keys.length - 3; i < end; i += 4) {
    const a = keys[i] & used, b = keys[i + 1] & used, c = keys[i + 2] & used, d = keys[i + 3] & used;
    counts[a & 2047]++; counts[2048 | ((a >> 11) & 2047)]++; counts[4096 | (a >>> 22)]++;
    counts[b & 2047]++; counts[2048 | ((b >> 11) & 2047)]++; counts[4096 | (b >>> 22)]++;
    counts[c & 2047]++; counts[2048 | ((c >> 11) & 2047)]++; counts[4096 | (c >>> 22)]++;
    counts[d & 2047]++; counts[2048 | ((d >> 11) & 2047)]++; counts[4096 | (d >>> 22)]++;
  }
  for (; i < keys.length; i++) {
    for (let digit = 0; digit < 3; digit++) counts[(digit << 11) | (((keys[i] & used) >>> (11 * digit)) & 2047)]++;
  }
}

function countDigit(keys: Int32Array, shift: number, mask: number, counts: Int32Array): void {
  for (let i = 0; i < keys.length; i++) counts[(keys[i] >> shift) & mask]++;
}

/** Evenly spaced keys in order are the worst case for a cache, and the test ends at once on others. */
function isInOrder(keys: Int32Array, used: number): boolean {
  const sign = 1 << 31;
  for (let i = 1; i < keys.length; i++) if (((keys[i - 1] & used) ^ sign) > ((keys[i] & used) ^ sign)) return false;
  return true;
}

/** Turns counts into the place of each digit's first key. */
function toCursors(counts: Int32Array): Int32Array {
  for (let digit = 0, start = 0; digit < counts.length; digit++) {
    const count = counts[digit];
    counts[digit] = start;
    start += count;
  }
  return counts;
}

interface Pass {
  readonly shift: number;
  readonly mask: number;
  readonly cursors: Int32Array;
}

/** A digit that all keys share needs no pass. */
function planPasses(keys: Int32Array, bits: number, table: Int32Array): Pass[] {
  const used = (-1 >>> (32 - bits)) | 0;
  if (isInOrder(keys, used)) return [];
  const width = digitBitsFor(keys.length);
  table.fill(0, 0, Math.ceil(32 / width) << width);
  for (let start = 0; width === 11 && start < keys.length; start += STRETCH) {
    countWideDigits(keys.subarray(start, start + STRETCH), used, table);
  }
  const passes: Pass[] = [];
  for (let pass = 0, shift = 0; shift < bits; pass++, shift += width) {
    const counts = table.subarray(pass << width, (pass + 1) << width);
    const mask = (1 << Math.min(width, bits - shift)) - 1;
    if (width < 11) countDigit(keys, shift, mask, counts);
    if (!counts.includes(keys.length)) passes.push({ shift, mask, cursors: toCursors(counts) });
  }
  return passes;
}

/** The JIT checks each array again on every turn of a loop, so eight keys a turn nearly halve the time. */
// biome-ignore format: a table
function moveKeys(keys: Int32Array, to: Int32Array, { shift, mask, cursors }: Pass): void {
  let i = 0;
  for (const end = keys.length - 7; i < end; i += 8) {
    const a = keys[i], b = keys[i + 1], c = keys[i + 2], d = keys[i + 3];
    const e = keys[i + 4], f = keys[i + 5], g = keys[i + 6], h = keys[i + 7];
    const atA = cursors[(a >> shift) & mask]++, atB = cursors[(b >> shift) & mask]++;
    const atC = cursors[(c >> shift) & mask]++, atD = cursors[(d >> shift) & mask]++;
    const atE = cursors[(e >> shift) & mask]++, atF = cursors[(f >> shift) & mask]++;
    const atG = cursors[(g >> shift) & mask]++, atH = cursors[(h >> shift) & mask]++;
    to[atA] = a; to[atB] = b; to[atC] = c; to[atD] = d;
    to[atE] = e; to[atF] = f; to[atG] = g; to[atH] = h;
  }
  for (; i < keys.length; i++) to[cursors[(keys[i] >> shift) & mask]++] = keys[i];
}

function movePairs(
  keys: Int32Array,
  to: Int32Array,
  values: Int32Array,
  valuesTo: Int32Array,
  { shift, mask, cursors }: Pass,
): void {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    const value = values[i];
    const place = cursors[(key >> shift) & mask]++;
    to[place] = key;
    valuesTo[place] = value;
  }
}

export function prepareSort(op: SortOp<CpuBuffer>, scratch: Scratch): Task {
  const [sortedKeys, sortedValues] = op.outputs;
  const spare = (): CpuBuffer => scratch.take(op.capacity);
  const keySides = [sortedKeys ?? spare(), spare()];
  const valueSides = sortedValues ? [sortedValues, spare()] : [];
  // Three wide digits, or four narrower ones.
  const table = new Int32Array(op.capacity < 4096 ? 4 << 8 : 3 << 11);
  const [encode, decode] = [op.encode, op.decode].map((routine) =>
    routine.body.length > 0 ? recoderOf(routine, op.capacity) : undefined,
  );

  return (length, params) => {
    if (length === 0) return;
    // The passes alternate between two sides, of which the first is the output.
    const [keysTo, valuesTo] = [keySides, valueSides].map((sides) => sides.map((side) => roomIn(side, length)));
    let keys = op.inputs[0].words;
    if (encode) {
      encode(keys, keysTo[1], length, params);
      keys = keysTo[1];
    }
    const passes = planPasses(keys.subarray(0, length), op.bits, table);
    let side = encode ? 0 : (passes.length + 1) % 2;
    let values = op.inputs[1]?.words ?? valuesTo[1 - side];
    if (sortedValues && !op.inputs[1]) countFrom(0, length, values);

    for (const pass of passes) {
      for (let start = 0; start < length; start += STRETCH) {
        const stretch = keys.subarray(start, Math.min(length, start + STRETCH));
        if (sortedValues) movePairs(stretch, keysTo[side], values.subarray(start), valuesTo[side], pass);
        else moveKeys(stretch, keysTo[side], pass);
      }
      [keys, values] = [keysTo[side], valuesTo[side]];
      side = 1 - side;
    }
    if (sortedValues && values !== valuesTo[0]) valuesTo[0].set(values.subarray(0, length));
    if (sortedKeys && decode) decode(keys, keysTo[0], length, params);
    else if (sortedKeys && keys !== keysTo[0]) keysTo[0].set(keys.subarray(0, length));
  };
}
