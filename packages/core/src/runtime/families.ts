import type { AnyOp, Cut } from '../contract/ops.js';
import { type Instruction, isExact, type Routine, uses } from '../contract/routine.js';

function routinesOf(op: AnyOp<unknown>): Routine[] {
  return [
    ...('source' in op ? [op.source.routine] : []),
    ...('combiner' in op && op.combiner ? [op.combiner.routine] : []),
  ];
}

const usesAny = (op: AnyOp<unknown>, ...names: Instruction['op'][]): boolean =>
  routinesOf(op).some((routine) => names.some((name) => uses(routine, name)));

/** For each family of shaders that is not simply a kind of op, whether an op's result depends on it. */
const FAMILIES: Record<string, (op: AnyOp<unknown>) => boolean> = {
  'scan of floats': (op) => op.kind === 'scan' && !op.combiner.exact,
  'scan of tuples': ({ kind, outputs }) => kind === 'scan' && outputs.length > 1,
  'reduce of tuples': ({ kind, outputs }) => kind === 'reduce' && outputs.length > 1,
  'integer arithmetic': ({ kind }) => kind === 'kernel',
  'float arithmetic': (op) => !routinesOf(op).every(isExact),
  'float comparison': (op) => usesAny(op, 'feq', 'flt', 'fle', 'fmin', 'fmax'),
  search: (op) => usesAny(op, 'load'),
};

/** A scan or a sort of rows past this size has the shaders of one between offsets. */
const LONG_ROW = 1024;

/** A sort this short may have a shader of its own, which compiles soon enough for start-up. */
export const SHORT_SORT = 1024;

/**
 * An op with a cut has shaders of its own, and none of its kind's. So has a `groupReduce` that only counts, and a long
 * sort that moves no values.
 */
function kindOf(op: AnyOp<unknown> & { cut?: Cut & { size?: number } }): string {
  const { kind, cut } = op;
  if (kind === 'groupReduce') return `${op.combiner ? 'reduce' : 'count'} of groups`;
  if (kind === 'sort' && !cut && !op.outputs[1] && op.capacity > SHORT_SORT) return 'sort of keys';
  return cut ? `${kind} by ${kind !== 'reduce' && Number(cut.size) > LONG_ROW ? 'offsets' : cut.by}` : kind;
}

export function familiesOf(op: AnyOp<unknown>): string[] {
  const kind = kindOf(op);
  const others = Object.keys(FAMILIES).filter((name) => FAMILIES[name]({ ...op, kind } as AnyOp<unknown>));
  return kind === 'kernel' || kind === 'native' ? others : [kind, ...others];
}
