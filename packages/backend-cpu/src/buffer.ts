import { allocate, type DeviceBuffer, type ScratchPool } from '@foldscan/core';

export interface CpuBuffer extends DeviceBuffer {
  /**
   * Signed, since JavaScript's integer operators are. An array call lends its inputs and takes its results, so these
   * may be other words on each run, and no more than the length.
   */
  words: Int32Array;
}

export type Scratch = ScratchPool<CpuBuffer>;

/** An op that is ready to run. */
export type Task = (length: number, params: Uint32Array) => void;

/** The words of an output, of which there are at least `count`. */
export function roomIn(buffer: CpuBuffer, count: number): Int32Array {
  if (buffer.words.length < count) buffer.words = signed(allocate(count));
  return buffer.words;
}

export function signed(words: Uint32Array): Int32Array {
  return new Int32Array(words.buffer, words.byteOffset, words.length);
}

export function floatsOf(words: Int32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}
