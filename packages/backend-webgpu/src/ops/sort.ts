/**
 * A least-significant-digit radix sort with 8-bit digits. Each pass counts the digits of each tile, turns the counts
 * into offsets, and moves the keys. No workgroup waits for another.
 */
import { planSortPasses, type SortOp } from '@foldscan/core';
import { countCode, offsetsCode } from '../sort/count.js';
import { moveCode } from '../sort/move.js';
import { type GpuBuffer, reading, type Step, type StepContext, writing } from '../step.js';
import { DIGITS } from '../tuning.js';

export function sortSteps(op: SortOp<GpuBuffer>, { tuning, scratch }: StepContext): Step[] {
  const tile = tuning.sort.workgroup * tuning.sort.items;
  const tiles = Math.ceil(op.capacity / tile);
  const spans = Math.min(tiles, tuning.maxSortSpans);
  const [inSpan, upTo, starts] = [tiles, spans, spans].map((rows) => scratch.take(DIGITS * rows));
  const code = { count: countCode(op, tuning), offsets: offsetsCode(tuning), move: moveCode(op, tuning) };
  const from = tile + 1;

  return planSortPasses(op, 8, scratch).flatMap(({ constants, keys, values }) => {
    const count: Step = {
      name: 'count',
      code: code.count,
      bindings: [reading('keysIn', keys.from, 'vec4u'), writing('inSpan', inSpan), writing('upTo', upTo)],
      constants,
      grid: { per: tile, atMost: tuning.maxSortSpans, from },
    };
    const offsets: Step = {
      name: 'offsets',
      code: code.offsets,
      bindings: [reading('upTo', upTo), writing('starts', starts)],
      grid: { per: 1, atLeast: DIGITS, atMost: DIGITS, from },
    };
    const move: Step = {
      name: 'move',
      code: code.move,
      bindings: [
        reading('keysIn', keys.from),
        // Where the last pass writes no keys, a buffer that it does not use stands in for them.
        writing('keysOut', keys.to ?? upTo),
        ...(values ? [reading('valuesIn', values.from), writing('valuesOut', values.to)] : []),
        reading('inSpan', inSpan),
        reading('starts', starts),
      ],
      constants,
      grid: { per: tile },
    };
    return tiles > 1 ? [count, offsets, move] : [move];
  });
}
