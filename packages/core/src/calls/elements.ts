/** The elements that a call works on: those of one buffer, of several side by side, or what a function makes of them. */
import type { BufferRef } from '../buffer.js';
import { nodesOf, typesOf } from '../expressions/control.js';
import type { Shape } from '../expressions/operator.js';
import { storedType, Value } from '../expressions/value.js';
import type { Node } from '../graph/node.js';
import { type Sweep, sweepOf } from '../plan/emit.js';
import type { Named, Recording } from '../plan/recording.js';
import type { ElementType } from '../types.js';
import { checkFunction } from '../validate.js';

export interface Elements {
  readonly sweep: Sweep;
  readonly shape: Shape;
  readonly words: readonly Node[];
}

function isList(x: unknown): x is unknown[] {
  return Array.isArray(x) && typeof x[0] === 'object' && x[0] !== null;
}

/** `others` are buffers that must be as long as `x`. */
export function elementsOf(recording: Recording, label: string, x: unknown, others: Named = []): Elements {
  const named = (isList(x) ? x.map((each, k) => [`x[${k}]`, each] as const) : [['x', x] as const]).map(
    ([name, each]) => [name, recording.buffer(name, each)] as const,
  );
  const sweep = sweepOf(label, recording.commonDomain(label, [...named, ...others]));
  const types = named.map(([, { type }]) => type);
  return {
    sweep,
    shape: isList(x) ? types : types[0],
    words: named.map(([, buffer]) => buffer.element(sweep.index, sweep.domain)),
  };
}

/** Calls a user's function with each element and then the index. */
export function trace(name: string, fn: unknown, { sweep, shape, words }: Elements): unknown {
  const values = [shape].flat().map((type, k) => new Value(type, words[k]));
  return checkFunction(name, fn)(...values, new Value('u32', sweep.index));
}

export function mapped(name: string, fn: unknown, elements: Elements): Elements {
  const returned = trace(name, fn, elements);
  const types = typesOf(`What ${name} returns`, returned);
  const shape = typeof types === 'string' ? storedType(types) : types.map(storedType);
  return { sweep: elements.sweep, shape, words: nodesOf(name, types, returned) };
}

/** One buffer for one type, and an array of them for a tuple. */
export function inShape<B extends BufferRef>(shape: Shape, make: (type: ElementType, k: number) => B): B | B[] {
  return typeof shape === 'string' ? make(shape, 0) : shape.map(make);
}
