import type { CompactOp } from '@foldscan/core';
import type { CpuBuffer, Task } from './buffer.js';
import { readerOf } from './source.js';

/** Every word is written, and only a kept one is stepped past, since a branch on the flag would often be mispredicted. */
function append(flags: Int32Array, words: Int32Array, count: number, kept: Int32Array, end: number): number {
  for (let i = 0; i < count; i++) {
    kept[end] = words[i];
    end += flags[i];
  }
  return end;
}

export function prepareCompact(op: CompactOp<CpuBuffer>): Task {
  const read = readerOf(op);
  const [kept, total] = op.outputs.map(({ words }) => words);
  return (length, params) => {
    total[0] = 0;
    read(length, params, ([flags, words], _, count) => {
      total[0] = append(flags, words, count, kept, total[0]);
    });
  };
}
