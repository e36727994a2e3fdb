/** `sort`, `argsort` and `sortByKey`. */
import type { BufferRef } from '../buffer.js';
import { invalid } from '../errors.js';
import { lowerPure } from '../graph/lower.js';
import { variable } from '../graph/node.js';
import { keyOf, rankOf } from '../graph/order.js';
import type { SortOp } from '../ops.js';
import { domainOf, type Recording } from '../plan/recording.js';
import type { ElementType } from '../types.js';
import { checkFlag, checkInteger, checkKeys } from '../validate.js';

export interface SortOptions {
  /** Largest first. NaN still comes last, and ties still keep their input order. */
  descending?: boolean;
  /** Orders unsigned keys by this many of their low bits alone, from 1 to 32. Fewer bits sort faster. */
  bits?: number;
}

type Coding = Pick<SortOp<unknown>, 'encode' | 'decode'>;

const codings = new Map<string, Coding>();

function codingOf(type: ElementType, descending: boolean): Coding {
  const name = `${type} ${descending}`;
  if (!codings.has(name)) {
    const word = variable();
    const encode = lowerPure(name, [word], [rankOf(type, word, descending)]);
    codings.set(name, { encode, decode: lowerPure(name, [word], [keyOf(type, word, descending)]) });
  }
  return codings.get(name) as Coding;
}

/** Sorts pairs. Without `values`, each key is paired with its index. Whichever result goes unused is not computed. */
function sortPairs(
  recording: Recording,
  label: string,
  keys: BufferRef,
  values: BufferRef | undefined,
  options: unknown,
): { keys: BufferRef; values: BufferRef } {
  const given = checkKeys(`The options of ${label}()`, options, ['descending', 'bits']);
  if (given.bits !== undefined && keys.type !== 'u32') {
    throw invalid(`bits is for unsigned keys, but these are ${keys.type}. Leave it out.`);
  }
  const bits = given.bits === undefined ? 32 : checkInteger('bits', given.bits, 1, 32);
  const coding = codingOf(keys.type, checkFlag('descending', given.descending));

  const domain = values
    ? recording.commonDomain(label, [
        ['keys', keys],
        ['values', values],
      ])
    : domainOf(keys);
  const sorted = {
    keys: recording.newBuffer(keys.type, domain),
    values: recording.newBuffer(values?.type ?? 'u32', domain),
  };
  const inputs = values ? ([keys.store, values.store] as const) : ([keys.store] as const);
  const outputs = [sorted.keys.store, sorted.values.store] as const;
  recording.push({ op: { kind: 'sort', label, ...domain, inputs, cells: [], outputs, bits, ...coding } });
  return sorted;
}

export function sort(recording: Recording, x: unknown, options: unknown): BufferRef {
  return sortPairs(recording, 'sort', recording.buffer('x', x), undefined, options).keys;
}

export function argsort(recording: Recording, x: unknown, options: unknown): BufferRef {
  return sortPairs(recording, 'argsort', recording.buffer('x', x), undefined, options).values;
}

export function sortByKey(
  recording: Recording,
  keys: unknown,
  values: unknown,
  options: unknown,
): { keys: BufferRef; values: BufferRef } {
  return sortPairs(recording, 'sortByKey', recording.buffer('keys', keys), recording.buffer('values', values), options);
}
