/** A least-significant-digit radix sort. */
import type { Routine, SortOp } from '@foldscan/core';
import type { CpuBuffer, Scratch, Task } from './buffer.js';
import { BLOCK, Evaluator } from './evaluator.js';
import { countFrom } from './source.js';

/** Wide digits save a pass, but only long inputs repay their table. */
const digitBitsFor = (length: number): number => (length < 64 ? 4 : length < 4096 ? 8 : 11);

/** The place of the next key of each digit. Sorts never overlap in time, so they share it. */
const cursors = /* @__PURE__ */ new Int32Array(2 ** 11);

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

/** The bits in which some keys differ. A digit without any needs no pass. */
function varyingBits(keys: Int32Array, length: number): number {
  const first = keys[0];
  let varying = 0;
  for (let i = 1; i < length; i++) varying |= keys[i] ^ first;
  return varying;
}

function setCursors(keys: Int32Array, length: number, shift: number, mask: number): void {
  cursors.fill(0, 0, mask + 1);
  for (let i = 0; i < length; i++) cursors[(keys[i] >>> shift) & mask]++;
  for (let digit = 0, start = 0; digit <= mask; digit++) {
    const count = cursors[digit];
    cursors[digit] = start;
    start += count;
  }
}

function moveKeys(keys: Int32Array, to: Int32Array, length: number, shift: number, mask: number): void {
  for (let i = 0; i < length; i++) to[cursors[(keys[i] >>> shift) & mask]++] = keys[i];
}

function movePairs(keys: Int32Array[], values: Int32Array[], length: number, shift: number, mask: number): void {
  const [keysFrom, keysTo] = keys;
  const [valuesFrom, valuesTo] = values;
  for (let i = 0; i < length; i++) {
    const place = cursors[(keysFrom[i] >>> shift) & mask]++;
    keysTo[place] = keysFrom[i];
    valuesTo[place] = valuesFrom[i];
  }
}

export function prepareSort(op: SortOp<CpuBuffer>, scratch: Scratch): Task {
  const [inputKeys, inputValues] = op.inputs.map(({ words }) => words);
  const [sortedKeys, sortedValues] = op.outputs.map((output) => output?.words);
  const spare = (): Int32Array => scratch.take(op.capacity).words;
  // Each pair is [from, to], and is swapped after every pass.
  const keys = [sortedKeys ?? spare(), spare()];
  const spareValues = sortedValues && spare();
  const encode = recoderOf(op.encode, op.capacity);
  const decode = recoderOf(op.decode, op.capacity);

  return (length, params) => {
    if (length === 0) return;
    encode(inputKeys, keys[0], length, params);
    const varying = varyingBits(keys[0], length);
    const width = digitBitsFor(length);
    const passes: { shift: number; mask: number }[] = [];
    for (let shift = 0; shift < op.bits; shift += width) {
      const mask = (1 << Math.min(width, op.bits - shift)) - 1;
      if ((varying >>> shift) & mask) passes.push({ shift, mask });
    }

    // The values start on whichever side makes them end in the output.
    const values = sortedValues && spareValues && [sortedValues, spareValues];
    if (passes.length % 2 === 1) values?.reverse();
    if (inputValues) values?.[0].set(inputValues.subarray(0, length));
    else if (values) countFrom(0, length, values[0]);

    for (const { shift, mask } of passes) {
      setCursors(keys[0], length, shift, mask);
      if (values) movePairs(keys, values, length, shift, mask);
      else moveKeys(keys[0], keys[1], length, shift, mask);
      keys.reverse();
      values?.reverse();
    }
    if (sortedKeys) decode(keys[0], sortedKeys, length, params);
  };
}
