/** Takes in the arrays that callers hold. */
import { invalid, mustBe, tagOf } from '../errors.js';
import type { ElementType } from '../types.js';

const TYPES: Record<string, ElementType | undefined> = { Uint32Array: 'u32', Int32Array: 'i32', Float32Array: 'f32' };

export interface Words {
  readonly type: ElementType;
  /** A view of the caller's memory, so it is good only until the call returns. */
  readonly words: Uint32Array;
}

export function wordsOf(name: string, array: unknown): Words {
  const type = ArrayBuffer.isView(array) ? TYPES[tagOf(array)] : undefined;
  if (!type) throw mustBe(name, 'a Uint32Array, Int32Array or Float32Array', array);
  const view = array as Uint32Array;
  checkAttached(name, view);
  return { type, words: new Uint32Array(view.buffer, view.byteOffset, view.length) };
}

/** An array whose memory is gone has length 0, and would pass for an empty one. Its methods know better. */
function checkAttached(name: string, view: Uint32Array): void {
  try {
    view.at(0);
  } catch {
    throw invalid(`${name} has no memory: its buffer was detached by a transfer, or has shrunk. Pass a live array.`);
  }
}
