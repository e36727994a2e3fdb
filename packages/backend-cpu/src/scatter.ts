import type { ScatterOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Task } from './buffer.js';

export function prepareScatter({ inputs, cells, outputs }: ScatterOp<CpuBuffer>): Task {
  return (length) => {
    const outputLength = cells[0].words[0];
    const [targets, values] = inputs.map(({ words }) => words);
    const output = roomIn(outputs[0], outputLength).fill(0, 0, outputLength);
    for (let i = 0; i < length; i++) {
      if (targets[i] >>> 0 < outputLength) output[targets[i]] = values[i];
    }
  };
}
