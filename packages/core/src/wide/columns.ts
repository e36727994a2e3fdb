/** The arrays of a call that runs on the host, because one of them has 64-bit elements. */
import {
  arrayTypeOf,
  asFlags,
  asIndices,
  checkAttached,
  checkElements,
  checkOffsets,
  wordsOf,
} from '../arrays/words.js';
import { isList } from '../calls/elements.js';
import { rowSizeOf } from '../calls/segments.js';
import { invalid } from '../errors.js';
import { nodesOf, typesOf } from '../expressions/control.js';
import type { Shape } from '../expressions/operator.js';
import { checkValue, storedType } from '../expressions/value.js';
import { type ElementType, viewAs } from '../types.js';
import { compile } from './evaluate.js';
import { isWide, tracedType, traceElements } from './intake.js';

/** Any typed array. The elements of a BigInt array are only moved and compared, which the type need not tell. */
export type Column = Float64Array;

export function columnOf(name: string, array: unknown): Column {
  if (!isWide(array)) wordsOf(name, array);
  if (!Array.isArray(array)) {
    checkAttached(name, array as Column);
    return array as Column;
  }
  checkElements(name, array, 'a number', (element) => typeof element === 'number');
  return Float64Array.from(array);
}

export function newColumn(type: ElementType, length: number): Column {
  return type === 'f32' ? new Float64Array(length) : (viewAs(type, new Uint32Array(length)) as unknown as Column);
}

/** Elements in a new array of their own kind. An index out of range gives zero. */
export function picked(column: Column, indices: ArrayLike<number>): Column {
  const result = new (arrayTypeOf(column))(indices.length);
  for (let i = 0; i < indices.length; i++)
    if (indices[i] >= 0 && indices[i] < column.length) result[i] = column[indices[i]];
  return result;
}

export function checkSameLength(
  label: string,
  [name, { length }]: readonly [string, ArrayLike<unknown>],
  other: string,
  found: number,
): void {
  if (found !== length) throw invalid(`${label}: ${name} has length ${length} and ${other} ${found}. Make them equal.`);
}

export function integersOf(name: string, array: unknown): ArrayLike<number> {
  const { type, words } = wordsOf(name, asIndices(name, array));
  if (type === 'f32') throw invalid(`${name} must be u32 or i32, but is f32. Convert it first.`);
  return viewAs(type, words);
}

/** One input, or several side by side. */
export interface Table {
  readonly label: string;
  readonly isList: boolean;
  readonly columns: readonly Column[];
  readonly length: number;
}

export function tableOf(label: string, x: unknown, called = 'x'): Table {
  const columns = isList(x) ? x.map((each, k) => columnOf(`${called}[${k}]`, each)) : [columnOf(called, x)];
  for (const [k, { length }] of columns.entries())
    checkSameLength(label, [`${called}[0]`, columns[0]], `${called}[${k}]`, length);
  return { label, isList: isList(x), columns, length: columns[0].length };
}

/** The words of each element, as `compile` takes them. Each call overwrites the array of the last. */
export interface Rows {
  readonly shape: Shape;
  at(index: number): readonly number[];
}

export function rowsOf({ columns, isList }: Table): Rows {
  const types = columns.map((column) => tracedType('An input', column));
  const row = [...types.map(() => 0), 0];
  const at = (index: number): number[] => {
    for (let k = 0; k < types.length; k++) row[k] = types[k] === 'i32' ? columns[k][index] >>> 0 : columns[k][index];
    row[types.length] = index;
    return row;
  };
  return { shape: isList ? types : types[0], at };
}

export function mappedRows(table: Table, name: string, fn: unknown, isPredicate = false): Rows {
  const { at } = rowsOf(table);
  const { parameters, returned } = traceElements(name, fn, table.columns);
  const types = isPredicate
    ? checkValue(`What ${name} returns`, returned).type
    : typesOf(`What ${name} returns`, returned);
  const run = compile(table.label, parameters, nodesOf(name, types, returned));
  return {
    shape: typeof types === 'string' ? storedType(types) : types.map(storedType),
    at: (index) => run(at(index)),
  };
}

/** Whether each element counts, by flags, by a predicate, or for undefined always. */
export function chooserOf(table: Table, name: string, choice: unknown): (index: number) => boolean {
  if (choice === undefined) return () => true;
  if (typeof choice === 'function') {
    const { at } = mappedRows(table, name, choice, true);
    return (index) => at(index)[0] !== 0;
  }
  const flags = columnOf(name, asFlags(name, choice));
  checkSameLength(table.label, ['x', table.columns[0]], name, flags.length);
  return (index) => flags[index] !== 0;
}

export function indicesPassing(length: number, passes: (index: number) => boolean): Uint32Array {
  const indices = new Uint32Array(length);
  let count = 0;
  for (let i = 0; i < length; i++) if (passes(i)) indices[count++] = i;
  return indices.slice(0, count);
}

/** The option `segments` as offsets. Without it there is one segment. */
export function offsetsOf({ label, length }: Table, segments: unknown): ArrayLike<number> {
  if (segments === undefined) return [0, length];
  const size = rowSizeOf(segments);
  if (size === undefined) {
    const offsets = integersOf('segments', segments);
    checkOffsets(offsets, length);
    return offsets;
  }
  if (length % size !== 0)
    throw invalid(`${label}: x has length ${length}, which is no multiple of segments.size ${size}.`);
  return Array.from({ length: length / size + 1 }, (_, k) => k * size);
}
