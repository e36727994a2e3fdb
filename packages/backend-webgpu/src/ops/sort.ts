/**
 * A least-significant-digit radix sort with 8-bit digits. Each pass counts the digits of each tile, turns the counts
 * into offsets, and moves the keys. No workgroup waits for another.
 */
import { planSortPasses, type SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { countCode, offsetsCode } from '../sort/count.js';
import { localCode } from '../sort/local.js';
import { moveCode } from '../sort/move.js';
import { reading, type Step, type StepContext, writing } from '../step.js';
import { DIGITS, type Tuning } from '../tuning.js';
import { inputPart } from '../wgsl/input.js';

/** The fewest keys for each thread. A shader with so few compiles and runs much sooner than a full tile's. */
const FEW_ITEMS = 4;

function localStep(op: SortOp<GpuBuffer>, tuning: Tuning): Step {
  const { workgroup, items } = tuning.sort;
  const sort = { workgroup, items: op.capacity <= workgroup * FEW_ITEMS ? FEW_ITEMS : items };
  const [keys, values] = op.inputs;
  const [sortedKeys, sortedValues] = op.outputs;
  const bindings = [
    reading('keysIn', keys),
    values && reading('valuesIn', values),
    sortedKeys && writing('keysOut', sortedKeys),
    sortedValues && writing('valuesOut', sortedValues),
  ].filter((binding) => binding !== undefined);
  return {
    name: 'local',
    code: localCode(op, { ...tuning, sort }),
    bindings,
    constants: [op.bits],
    grid: { per: workgroup * items },
  };
}

export function sortSteps(op: SortOp<GpuBuffer>, { tuning, scratch }: StepContext): Step[] {
  const tile = tuning.sort.workgroup * tuning.sort.items;
  const tiles = Math.ceil(op.capacity / tile);
  if (tiles <= 1) return [localStep(op, tuning)];
  const spans = Math.min(tiles, tuning.maxSortSpans);
  const [inSpan, upTo, starts] = [tiles, spans, spans].map((rows) => scratch.take(DIGITS * rows));
  const code = { count: countCode(op, tuning), offsets: offsetsCode(tuning), move: moveCode(op, tuning) };
  const from = tile + 1;

  return planSortPasses(op, 8, scratch).flatMap(({ constants, keys, values }) => {
    const keysIn = inputPart('keysIn', keys.from, true);
    const count: Step = {
      name: 'count',
      code: keysIn.code + code.count,
      bindings: [...keysIn.bindings, writing('inSpan', inSpan), writing('upTo', upTo)],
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
    return [count, offsets, move];
  });
}
