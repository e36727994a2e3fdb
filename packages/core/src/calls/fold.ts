/** `reduce`, `scan`, `argmin` and `argmax`. */
import { BufferRef, ScalarRef } from '../buffer.js';
import { invalid, mustBe } from '../errors.js';
import { BUILTIN_NAMES, builtinMonoid, leastPairMonoid, type Monoid } from '../expressions/combiners.js';
import { Operator, type Shape } from '../expressions/operator.js';
import { rankOf } from '../graph/order.js';
import type { BuiltinOperator } from '../ops.js';
import { emitReduce, emitScan, sweepOf } from '../plan/emit.js';
import { domainOf, type Recording } from '../plan/recording.js';
import { checkFlag, checkKeys, listOf } from '../validate.js';
import { type Elements, elementsOf, inShape, mapped } from './elements.js';

const textOf = (shape: Shape): string => (typeof shape === 'string' ? shape : `[${shape.join(', ')}]`);

export function monoidFor(shape: Shape, op: unknown = 'sum'): Monoid {
  if (op instanceof Operator) {
    if (textOf(op.type) === textOf(shape)) return op.monoid;
    throw invalid(`op combines ${textOf(op.type)}, but the elements are ${textOf(shape)}. Convert them with map.`);
  }
  if (!BUILTIN_NAMES.includes(op as BuiltinOperator))
    throw mustBe('op', `an operator() or one of ${listOf(BUILTIN_NAMES)}`, op);
  if (typeof shape === 'string') return builtinMonoid(op as BuiltinOperator, shape);
  throw invalid(
    `op '${op}' combines single values, but the elements are ${textOf(shape)}. Give an operator() for that tuple, or a map.`,
  );
}

function sourceOf(recording: Recording, label: string, x: unknown, map: unknown): Elements {
  const elements = elementsOf(recording, label, x);
  return map === undefined ? elements : mapped('map', map, elements);
}

export function reduce(recording: Recording, x: unknown, options: unknown): BufferRef | BufferRef[] {
  const { op, map } = checkKeys('The options of reduce()', options, ['op', 'map']);
  const { sweep, shape, words } = sourceOf(recording, 'reduce', x, map);
  const totals = emitReduce(recording, sweep, words, monoidFor(shape, op).combiner);
  return inShape(shape, (type, k) => new ScalarRef(type, totals[k], recording.single.length));
}

export function scan(recording: Recording, x: unknown, options: unknown): BufferRef | BufferRef[] {
  const { op, map, exclusive } = checkKeys('The options of scan()', options, ['op', 'map', 'exclusive']);
  const { sweep, shape, words } = sourceOf(recording, 'scan', x, map);
  const prefixes = emitScan(recording, sweep, words, monoidFor(shape, op).combiner, checkFlag('exclusive', exclusive));
  return inShape(shape, (type, k) => new BufferRef(type, prefixes[k], sweep.domain.length));
}

export function argExtreme(recording: Recording, label: 'argmin' | 'argmax', input: unknown): BufferRef {
  const x = recording.buffer('x', input);
  const sweep = sweepOf(label, domainOf(x));
  // Rank 0 for NaN, which wins here as it does in min and max.
  const words = [rankOf(x.type, x.word(sweep.index), label === 'argmax', 0), sweep.index];
  const [, position] = emitReduce(recording, sweep, words, leastPairMonoid().combiner);
  return new ScalarRef('i32', position, recording.single.length);
}
