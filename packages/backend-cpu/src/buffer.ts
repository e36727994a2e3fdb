import { ComputeError, type DeviceBuffer, type ScratchPool } from '@foldscan/core';

export interface CpuBuffer extends DeviceBuffer {
  /** Signed, since JavaScript's integer operators are. */
  readonly words: Int32Array<ArrayBuffer>;
}

export type Scratch = ScratchPool<CpuBuffer>;

/** An op that is ready to run. */
export type Task = (length: number, params: Uint32Array) => void;

export function allocate(words: number): Int32Array<ArrayBuffer> {
  try {
    return new Int32Array(words);
  } catch (cause) {
    throw new ComputeError('out-of-memory', `No memory for ${words} elements. Free some buffers or plans.`, { cause });
  }
}

export function floatsOf(words: Int32Array): Float32Array {
  return new Float32Array(words.buffer, words.byteOffset, words.length);
}
