/** The elements that a call works on: those of one buffer, of several side by side, or what a function makes of them. */
import { BufferRef } from '../buffer.js';
import { nodesOf, typesOf } from '../expressions/control.js';
import type { Shape } from '../expressions/operator.js';
import { checkValue, storedType, Value, type ValueType } from '../expressions/value.js';
import { not } from '../graph/arithmetic.js';
import { apply, type Node } from '../graph/node.js';
import { type Sweep, sweepOf } from '../plan/emit.js';
import type { Named, Recording } from '../plan/recording.js';
import type { ElementType } from '../types.js';
import { checkFunction } from '../validate.js';

export interface Elements {
  readonly sweep: Sweep;
  readonly shape: Shape;
  readonly words: readonly Node[];
}

export function isList(x: unknown): x is unknown[] {
  return Array.isArray(x) && (x[0] instanceof BufferRef || ArrayBuffer.isView(x[0]) || Array.isArray(x[0]));
}

/** `others` are buffers that must be as long as `x`. */
export function elementsOf(
  recording: Recording,
  label: string,
  x: unknown,
  others: Named = [],
  called = 'x',
): Elements {
  const named = (isList(x) ? x.map((each, k) => [`${called}[${k}]`, each] as const) : [[called, x] as const]).map(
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

/** As IEEE 754 has it, so ±0 is zero and NaN is not. */
export function isNonZero(type: ValueType, word: Node): Node {
  return type === 'bool' ? word : not(apply(type === 'f32' ? 'feq' : 'eq', word, 0));
}

/** The elements of `x` with a flag of 0 or 1 for each, from `choice`: flags, a predicate, or undefined for none. */
export function chosenElements(
  recording: Recording,
  label: string,
  x: unknown,
  name: string,
  choice: unknown,
  others: Named = [],
): Elements & { flag?: Node } {
  if (choice === undefined || typeof choice === 'function') {
    const elements = elementsOf(recording, label, x, others);
    const passes = choice && checkValue(`What ${name} returns`, trace(name, choice, elements));
    return passes ? { ...elements, flag: isNonZero(passes.type, passes.node) } : elements;
  }
  const flags = recording.flags(name, choice);
  const elements = elementsOf(recording, label, x, [...others, [name, flags]]);
  return { ...elements, flag: isNonZero(flags.type, flags.element(elements.sweep.index, elements.sweep.domain)) };
}

/** One buffer for one type, and an array of them for a tuple. */
export function inShape<B>(shape: Shape, make: (type: ElementType, k: number) => B): B | B[] {
  return typeof shape === 'string' ? make(shape, 0) : shape.map(make);
}
