/** Finds the registers of a routine that need less than a word for each element. */
import type { Instruction, Routine } from '@foldscan/core';

export interface Analysis {
  /** Registers that hold the same for every element. */
  readonly uniform: ReadonlySet<number>;
  /** Loads at the index plus something uniform, as in a stencil, which are one copy for a whole block. */
  readonly sliding: ReadonlySet<number>;
  /** Registers of which more than the first lane is read. */
  readonly whole: ReadonlySet<number>;
}

function operandsOf(instruction: Instruction): readonly number[] {
  if (instruction.op !== 'loop') return instruction.args;
  const { trips, initial, next, body } = instruction;
  return [trips, ...initial, ...next, ...body.flatMap(operandsOf)];
}

export function analyse({ body, results }: Routine, isFirstTheIndex: boolean): Analysis {
  const uniform = new Set<number>();
  const counting = new Set(isFirstTheIndex ? [0] : []);
  const sliding = new Set<number>();
  for (const instruction of body) {
    if (instruction.op === 'loop') continue;
    const { op, target, args } = instruction;
    const [a, b] = args;
    const isOffset = counting.has(a) && uniform.has(b);
    if (args.every((id) => uniform.has(id))) uniform.add(target);
    else if (op === 'load' && isOffset) sliding.add(target);
    else if (((op === 'add' || op === 'sub') && isOffset) || (op === 'add' && uniform.has(a) && counting.has(b)))
      counting.add(target);
  }

  const whole = new Set(results);
  for (const instruction of [...body].reverse()) {
    const readsAll = instruction.op === 'loop' || (whole.has(instruction.target) && !sliding.has(instruction.target));
    if (readsAll) for (const id of operandsOf(instruction)) whole.add(id);
  }
  return { uniform, sliding, whole };
}
