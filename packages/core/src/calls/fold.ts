/** `reduce`, `scan`, `argmin` and `argmax`. */
import { BufferRef } from '../buffer.js';
import { BUILTIN_NAMES, builtinMonoid, leastPairMonoid } from '../expressions/combiners.js';
import type { Domain } from '../graph/lower.js';
import { type Node, variable } from '../graph/node.js';
import { rankOf } from '../graph/order.js';
import type { BuiltinOperator, Combiner } from '../ops.js';
import { domainOf, type Recording } from '../plan/recording.js';
import { Store } from '../store.js';
import type { ElementType } from '../types.js';
import { checkChoice, checkFlag, checkKeys } from '../validate.js';

/** The built-in operators that suit elements of type `T`. */
export type OperatorName<T extends ElementType = 'u32'> = T extends 'f32'
  ? 'sum' | 'product' | 'min' | 'max'
  : BuiltinOperator;

export interface ReduceOptions<T extends ElementType> {
  /** `'sum'` by default. */
  op?: OperatorName<T>;
}

export interface ScanOptions<T extends ElementType> extends ReduceOptions<T> {
  /** Leaves each element out of its own result, so that the first result is the operator's identity. */
  exclusive?: boolean;
}

/** A tuple for each index, and the operator that combines them. */
interface Fold {
  readonly label: string;
  readonly domain: Domain;
  readonly index: Node;
  readonly words: readonly Node[];
  readonly combiner: Combiner;
}

function recordReduce(recording: Recording, { label, domain, index, words, combiner }: Fold): Store[] {
  const outputs = words.map(() => new Store(recording, 1));
  const bound = recording.lower(label, domain, index, words);
  recording.push({ op: { kind: 'reduce', label, ...domain, ...bound, combiner, outputs } });
  return outputs;
}

function recordScan(
  recording: Recording,
  { label, domain, index, words, combiner }: Fold,
  exclusive: boolean,
): Store[] {
  const outputs = words.map(() => new Store(recording, domain.capacity));
  const bound = recording.lower(label, domain, index, words);
  recording.push({ op: { kind: 'scan', label, ...domain, ...bound, combiner, exclusive, outputs } });
  return outputs;
}

function foldOf(label: string, x: BufferRef, op: unknown = 'sum'): Fold {
  const index = variable();
  const { combiner } = builtinMonoid(checkChoice('op', op, BUILTIN_NAMES), x.type);
  return { label, domain: domainOf(x), index, words: [x.word(index)], combiner };
}

export function reduce(recording: Recording, input: unknown, options: unknown): BufferRef {
  const x = recording.buffer('x', input);
  const { op } = checkKeys('The options of reduce()', options, ['op']);
  const [total] = recordReduce(recording, foldOf('reduce', x, op));
  return new BufferRef(x.type, total, recording.single.length);
}

export function scan(recording: Recording, input: unknown, options: unknown): BufferRef {
  const x = recording.buffer('x', input);
  const { op, exclusive } = checkKeys('The options of scan()', options, ['op', 'exclusive']);
  const [prefixes] = recordScan(recording, foldOf('scan', x, op), checkFlag('exclusive', exclusive));
  return new BufferRef(x.type, prefixes, x.lengthCell);
}

export function argExtreme(recording: Recording, label: 'argmin' | 'argmax', input: unknown): BufferRef<'i32'> {
  const x = recording.buffer('x', input);
  const index = variable();
  // Rank 0 for NaN, which wins here as it does in min and max.
  const words = [rankOf(x.type, x.word(index), label === 'argmax', 0), index];
  const { combiner } = leastPairMonoid();
  const [, position] = recordReduce(recording, { label, domain: domainOf(x), index, words, combiner });
  return new BufferRef('i32', position, recording.single.length);
}
