import type { KernelOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Task } from './buffer.js';
import { readerOf } from './source.js';

function interleave(from: Int32Array, count: number, to: Int32Array, first: number, stride: number): void {
  if (stride === 1) to.set(from.subarray(0, count), first);
  else for (let i = 0; i < count; i++) to[first + i * stride] = from[i];
}

export function prepareKernel(op: KernelOp<CpuBuffer>): Task {
  const read = readerOf(op);
  const fields = op.widths.flatMap((width, k) =>
    Array.from({ length: width }, (_, field) => ({ output: op.outputs[k], field, width })),
  );
  return (length, params) =>
    read(length, params, (words, start, count) => {
      for (let k = 0; k < fields.length; k++) {
        const { output, field, width } = fields[k];
        interleave(words[k], count, roomIn(output, length * width), start * width + field, width);
      }
    });
}
