/** Compiles ops to WebAssembly. It is a download of its own, which only a long op asks for, and so is each rarer kind of op. */
import { type AnyOp, type Combiner, onDemand } from '@foldscan/core';
import type { CpuBuffer, Task } from '../buffer.js';
import { isFloatProduct } from '../builtins.js';
import type { Reader } from '../source.js';
import { compileKernel, compileReader } from './kernel.js';
import { SourceWriter } from './source.js';

/** A longer routine takes too long to compile, and would pass an engine's limit on variables. */
const MOST_REGISTERS = 3000;

type SourcedOp = Extract<AnyOp<CpuBuffer>, { source: object } | { kind: 'sort' }>;

/** A whole op, or only its source, for JavaScript's own loop to read. */
export interface Compiled {
  readonly task?: Task;
  readonly read?: Reader;
  /** The memory for what it copies whole. */
  readonly scratchBytes: number;
}

const WHAT = 'WebAssembly';
const loadFold = onDemand(WHAT, () => import('./fold.js'));
const loadDoubleSums = onDemand(WHAT, () => import('./double-sums.js'));
const loadCompact = onDemand(WHAT, () => import('./compact.js'));
const loadHistogram = onDemand(WHAT, () => import('./histogram.js'));
const loadSort = onDemand(WHAT, () => import('./sort.js'));
const loadAccumulate = onDemand(WHAT, () => import('./accumulate.js'));

const isSumOfDoubles = ({ known = '' }: Combiner): boolean => /^f64.* sum$/.test(known);

/** JavaScript's loops for these keep more than the operator's own words: an exponent, or what each addition has lost. */
const needsOwnLoop = (combiner: Combiner): boolean =>
  (combiner.parts ?? [combiner]).some((part) => isFloatProduct(part) || isSumOfDoubles(part));

async function compileWhole(op: SourcedOp, writer: SourceWriter): Promise<Task | undefined> {
  switch (op.kind) {
    case 'kernel':
      return compileKernel(op, writer);
    case 'reduce':
    case 'scan':
      if (isSumOfDoubles(op.combiner)) return (await loadDoubleSums()).compileDoubleSum(op, writer);
      return needsOwnLoop(op.combiner) ? undefined : (await loadFold()).compileFold(op, writer);
    case 'compact':
      return op.quota === undefined ? (await loadCompact()).compileCompact(op, writer) : undefined;
    case 'histogram':
      return op.isOfDoubles ? undefined : (await loadHistogram()).compileHistogram(op, writer);
    case 'sort':
      return (await loadSort()).compileSort(op, writer);
    case 'accumulate':
      return (await loadAccumulate()).compileAccumulate(op, writer);
    default:
      return undefined;
  }
}

export async function compileOp(op: SourcedOp): Promise<Compiled | undefined> {
  // A sort's source is the encoding of its keys.
  const sourced = op.kind === 'sort' ? { ...op, source: { routine: op.encode, streams: [0] } } : op;
  // A fold has several copies of its operator.
  const ofOperator = 'combiner' in op && op.combiner ? 4 * op.combiner.routine.registers : 0;
  if (ofOperator + sourced.source.routine.registers > MOST_REGISTERS) return undefined;
  const writer = new SourceWriter(sourced, op.kind !== 'sort');
  const task = await compileWhole(op, writer);
  // A source that computes nothing is best read where it lies.
  const read = task || sourced.source.routine.body.length === 0 ? undefined : await compileReader(sourced, writer);
  return { task, read, scratchBytes: 4 * writer.wholeWords };
}
