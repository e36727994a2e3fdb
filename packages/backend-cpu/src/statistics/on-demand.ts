/** The ops for sums and for distinct keys, which only the statistics use. They are a download of their own. */
import type { QuantilesOp, StatisticOp } from '@foldscan/core';
import type { CpuBuffer, Scratch, Task } from '../buffer.js';
import { type Reader, readerOf } from '../source.js';
import { prepareAccumulate } from './accumulate.js';
import { prepareDistinct } from './distinct.js';

export function prepareStatistic(
  op: Exclude<StatisticOp<CpuBuffer>, QuantilesOp<CpuBuffer>>,
  scratch: Scratch,
  compiled?: Reader,
): Task {
  const read = compiled ?? readerOf(op);
  return op.kind === 'accumulate' ? prepareAccumulate(op, scratch, read) : prepareDistinct(op, scratch, read);
}
