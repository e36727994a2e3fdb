/** The ops for `topK` and for segments, in JavaScript. They are a download of their own. */
import type { Scratch, Task } from '../buffer.js';
import type { Reader } from '../source.js';
import { prepareCut } from './as-offsets.js';
import type { SegmentedOp } from './cuts.js';
import { prepareOneByOne } from './one-by-one.js';
import { prepareShortlist } from './shortlist.js';
import { prepareSegmentSort } from './sort.js';

export function prepareSegmented(op: SegmentedOp, scratch: Scratch, read?: Reader): Task {
  if (op.kind === 'shortlist') return prepareShortlist(op, scratch, read);
  if (op.cut) return prepareCut(op, op.cut, scratch, prepareSegmented);
  return op.kind === 'sort' ? prepareSegmentSort(op, scratch) : prepareOneByOne(op, scratch);
}
