import { BufferRef } from '../buffer.js';
import type { Engine } from '../engine.js';
import { Recording } from '../plan/recording.js';
import { Cell, Store } from '../store.js';
import { wordsOf } from './words.js';

const SMALLEST_CAPACITY = 1024;

/**
 * Lengths are rounded up so that calls of about one size share a plan: to a power of two while memory is cheap, and
 * then in steps of an eighth.
 */
function capacityFor(length: number, maxLength: number): number {
  if (length > maxLength) return length;
  const above = 2 ** Math.ceil(Math.log2(Math.max(length, SMALLEST_CAPACITY)));
  const step = above <= 2 ** 22 ? above : above / 16;
  return Math.min(maxLength, Math.max(1, Math.ceil(length / step)) * step);
}

/** One array call: a recording, and the caller's arrays that it is to run on. */
export class ArrayCall {
  readonly recording = new Recording();
  readonly inputs: BufferRef[] = [];
  data: Uint32Array[] = [];
  readonly #maxLength: number;

  constructor({ maxLength }: Engine) {
    this.#maxLength = maxLength;
  }

  /** The buffer that stands for an array in the recording. */
  take(name: string, array: unknown): BufferRef {
    const { type, words } = wordsOf(name, array);
    const { recording } = this;
    const store = new Store(recording, capacityFor(words.length, this.#maxLength));
    // Arrays of one length share a cell, which spares the plan from finding the shortest.
    const sameLength = this.inputs[this.data.findIndex(({ length }) => length === words.length)];
    const buffer = new BufferRef(type, store, sameLength?.lengthCell ?? new Cell(recording));
    this.inputs.push(buffer);
    this.data.push(words);
    return buffer;
  }

  #hasOwnData = false;

  /** Must come before the call first waits, since the caller may reuse its arrays as soon as it returns. */
  copyData(): void {
    if (!this.#hasOwnData) this.data = this.data.map((words) => words.slice());
    this.#hasOwnData = true;
  }
}
