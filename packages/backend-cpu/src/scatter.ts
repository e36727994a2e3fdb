import type { ScatterOp } from '@foldscan/core';
import type { CpuBuffer, Task } from './buffer.js';

export function prepareScatter({ inputs, cells, outputs }: ScatterOp<CpuBuffer>): Task {
  const [targets, values, output] = [...inputs, ...outputs].map(({ words }) => words);
  return (length) => {
    const outputLength = cells[0].words[0];
    output.fill(0, 0, outputLength);
    for (let i = 0; i < length; i++) {
      if (targets[i] >>> 0 < outputLength) output[targets[i]] = values[i];
    }
  };
}
