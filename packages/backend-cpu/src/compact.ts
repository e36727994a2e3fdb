import type { CompactOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Task } from './buffer.js';
import { readerOf } from './source.js';

/** Every word is written, and only a kept one is stepped past, since a branch on the flag would often be mispredicted. */
function append(flags: Int32Array, words: Int32Array, count: number, kept: Int32Array, end: number): number {
  for (let i = 0; i < count; i++) {
    kept[end] = words[i];
    end += flags[i];
  }
  return end;
}

/** `left[0]` is how many more of the words with the second flag may be kept. */
function appendWithQuota(
  [flags, ties, words]: readonly Int32Array[],
  count: number,
  kept: Int32Array,
  end: number,
  left: Int32Array,
): number {
  for (let i = 0; i < count; i++) {
    if (flags[i] !== 0 || (ties[i] !== 0 && left[0]-- > 0)) kept[end++] = words[i];
  }
  return end;
}

export function prepareCompact(op: CompactOp<CpuBuffer>): Task {
  const read = readerOf(op);
  const [output, total] = op.outputs;
  return (length, params) => {
    const kept = roomIn(output, Math.min(length, output.capacity));
    const left = op.quota === undefined ? undefined : op.cells[op.quota].words.slice();
    let end = 0;
    read(length, params, (words, _, count) => {
      end = left ? appendWithQuota(words, count, kept, end, left) : append(words[0], words[1], count, kept, end);
    });
    total.words[0] = end;
  };
}
