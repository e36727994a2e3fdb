/** A least-significant-digit radix sort. */
import type { Routine, SortOp } from '@foldscan/core';
import type { CpuBuffer, Scratch, Task } from './buffer.js';
import { BLOCK, Evaluator } from './evaluator.js';
import { countFrom } from './source.js';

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
function countDigits(
  keys: Int32Array,
  length: number,
  shift: number,
  width: number,
  bits: number,
  counts: Int32Array,
): void {
  const used = (bits - shift >= 32 ? -1 : (1 << (bits - shift)) - 1) | 0;
  const mask = (1 << width) - 1;
  const second = 1 << width;
  counts.fill(0, 0, 3 * second);
  for (let i = 0; i < length; i++) {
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

function moveKeys([from, to]: Int32Array[], length: number, shift: number, mask: number, cursors: Int32Array): void {
  for (let i = 0; i < length; i++) {
    const key = from[i];
    to[cursors[(key >> shift) & mask]++] = key;
  }
}

function movePairs(
  [from, to]: Int32Array[],
  [valuesFrom, valuesTo]: Int32Array[],
  length: number,
  shift: number,
  mask: number,
  cursors: Int32Array,
): void {
  for (let i = 0; i < length; i++) {
    const key = from[i];
    const value = valuesFrom[i];
    const place = cursors[(key >> shift) & mask]++;
    to[place] = key;
    valuesTo[place] = value;
  }
}

export function prepareSort(op: SortOp<CpuBuffer>, scratch: Scratch): Task {
  const [inputKeys, inputValues] = op.inputs.map(({ words }) => words);
  const [sortedKeys, sortedValues] = op.outputs.map((output) => output?.words);
  const spare = (): Int32Array => scratch.take(op.capacity).words;
  // Each pair is [from, to], and is swapped after every pass.
  const keys = [sortedKeys ?? spare(), spare()];
  const spareValues = sortedValues && spare();
  const counts = new Int32Array(3 << digitBitsFor(op.capacity));
  const encode = recoderOf(op.encode, op.capacity);
  const decode = recoderOf(op.decode, op.capacity);

  return (length, params) => {
    if (length === 0) return;
    encode(inputKeys, keys[0], length, params);
    const values = sortedValues && spareValues && [sortedValues, spareValues];
    if (inputValues) values?.[0].set(inputValues.subarray(0, length));
    else if (values) countFrom(0, length, values[0]);

    const width = digitBitsFor(length);
    for (let pass = 0, shift = 0; shift < op.bits; pass++, shift += width) {
      if (pass % 3 === 0) countDigits(keys[0], length, shift, width, op.bits, counts);
      const ofDigit = counts.subarray((pass % 3) << width, ((pass % 3) + 1) << width);
      // A digit that all keys share needs no pass.
      if (ofDigit.includes(length)) continue;
      const mask = (1 << Math.min(width, op.bits - shift)) - 1;
      if (values) movePairs(keys, values, length, shift, mask, toCursors(ofDigit));
      else moveKeys(keys, length, shift, mask, toCursors(ofDigit));
      keys.reverse();
      values?.reverse();
    }
    if (values && values[0] !== sortedValues) values[1].set(values[0].subarray(0, length));
    if (sortedKeys) decode(keys[0], sortedKeys, length, params);
  };
}
