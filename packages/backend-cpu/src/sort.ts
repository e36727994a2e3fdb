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

/** Counts three digits in one read of the keys, each into its own third of `counts`. */
function countDigits(keys: Int32Array, shift: number, width: number, used: number, counts: Int32Array): void {
  const mask = (1 << width) - 1;
  const second = 1 << width;
  for (let i = 0; i < keys.length; i++) {
    const key = (keys[i] >>> shift) & used;
    counts[key & mask]++;
    counts[second + ((key >>> width) & mask)]++;
    counts[2 * second + ((key >>> (2 * width)) & mask)]++;
  }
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
function planPasses(keys: Int32Array, length: number, bits: number, table: Int32Array): Pass[] {
  const width = digitBitsFor(length);
  const passes: Pass[] = [];
  for (let pass = 0, shift = 0; shift < bits; pass++, shift += width) {
    if (pass % 3 === 0) {
      const counts = table.subarray(pass << width, (pass + 3) << width).fill(0);
      for (let start = 0; start < length; start += STRETCH) {
        const stretch = keys.subarray(start, Math.min(length, start + STRETCH));
        countDigits(stretch, shift, width, (-1 >>> (32 - bits + shift)) | 0, counts);
      }
    }
    const counts = table.subarray(pass << width, (pass + 1) << width);
    const mask = (1 << Math.min(width, bits - shift)) - 1;
    if (!counts.includes(length)) passes.push({ shift, mask, cursors: toCursors(counts) });
  }
  return passes;
}

function moveKeys(keys: Int32Array, to: Int32Array, { shift, mask, cursors }: Pass): void {
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    to[cursors[(key >> shift) & mask]++] = key;
  }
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
  // Three wide digits, or six narrower ones.
  const table = new Int32Array(op.capacity < 4096 ? 6 << 8 : 3 << 11);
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
    const passes = planPasses(keys, length, op.bits, table);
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
