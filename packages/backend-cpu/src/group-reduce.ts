/** The op `groupReduce`, a row at a time. The CPU has quicker ops for its own work, so only `verify` downloads this. */
import type { GroupReduceOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Scratch, type Task } from './buffer.js';
import { Evaluator } from './evaluator.js';
import { readerOf } from './source.js';

export function prepareGroupReduce(op: GroupReduceOp<CpuBuffer>, _: Scratch, read = readerOf(op)): Task {
  const combine = op.combiner && new Evaluator(op.combiner.routine, 1);
  return (length, params) => {
    const groups = op.cells[op.groupCount].words[0];
    const totals = op.outputs.map((output, k) => roomIn(output, groups).fill(op.combiner?.identity[k] ?? 0));
    combine?.begin(1, params);
    read(length, params, ([labels, ...terms], _, count) => {
      for (let i = 0; i < count; i++) {
        const group = labels[i] >>> 0;
        if (group >= groups) continue;
        if (!combine) {
          totals[0][group]++;
          continue;
        }
        for (const [k, total] of totals.entries()) {
          combine.parameters[k][0] = total[group];
          combine.parameters[totals.length + k][0] = terms[k][i];
        }
        combine.run(1);
        for (const [k, total] of totals.entries()) total[group] = combine.results[k][0];
      }
    });
  };
}
