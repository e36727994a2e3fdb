import type { KernelOp } from '@foldscan/core';
import type { CpuBuffer, Task } from './buffer.js';
import { readerOf } from './source.js';

function interleave(from: Int32Array, count: number, to: Int32Array, first: number, stride: number): void {
  if (stride === 1) to.set(from.subarray(0, count), first);
  else for (let i = 0; i < count; i++) to[first + i * stride] = from[i];
}

export function prepareKernel(op: KernelOp<CpuBuffer>): Task {
  const read = readerOf(op);
  const fields = op.widths.flatMap((width, k) =>
    Array.from({ length: width }, (_, field) => ({ to: op.outputs[k].words, field, width })),
  );
  return (length, params) =>
    read(length, params, (words, start, count) => {
      for (const [k, { to, field, width }] of fields.entries()) {
        interleave(words[k], count, to, start * width + field, width);
      }
    });
}
