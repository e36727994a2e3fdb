/** `compact` and `indicesWhere`. The length of their results is known only on the device. */

import type { BufferRef } from '../buffer.js';
import { invalid } from '../errors.js';
import { integerSum } from '../expressions/combiners.js';
import { apply, load, type Node } from '../graph/node.js';
import { countBefore, searchSteps } from '../graph/search.js';
import { emitScan, fill, fuse, type Sweep } from '../plan/emit.js';
import type { Recording } from '../plan/recording.js';
import { Cell, type Store } from '../store.js';
import type { ElementType } from '../types.js';
import { checkFunction } from '../validate.js';
import { chosenElements, isNonZero } from './elements.js';

/** Scans the flags, and lets each place in the result search for its element. It needs no scatter. */
function compose(recording: Recording, sweep: Sweep, flag: Node, from: Store | undefined, result: BufferRef): void {
  const { label, domain } = sweep;
  const length = domain.length.node;
  const [counts] = emitScan(recording, sweep, [flag], integerSum(), false);
  recording.deriveLength(label, load(counts, apply('sub', length, 1), length), undefined, result.lengthCell);
  const steps = recording.datum(searchSteps(domain.capacity));
  fill(recording, label, result, (place) => {
    const index = countBefore(length, steps, (at) => apply('ult', load(counts, at, length), apply('add', place, 1)));
    return from ? load(from, index, length) : index;
  });
}

/** The elements of `from` whose flag is 1, in order; without `from`, their indices. */
export function keep(recording: Recording, sweep: Sweep, flag: Node, from?: BufferRef): BufferRef {
  const { label, domain, index } = sweep;
  const kept = { capacity: domain.capacity, length: new Cell(recording) };
  const result = from ? recording.newBufferLike(from, kept) : recording.newBuffer('u32', kept);
  const inOneOp = (): void => {
    // Besides its two outputs, the op binds the carries of its scan.
    const bound = fuse(recording, sweep, [flag, from ? from.element(index, domain) : index], 3);
    const outputs = [result.store, kept.length] as const;
    recording.push({
      op: { kind: 'compact', label, ...domain, ...bound, counter: integerSum(), quota: undefined, outputs },
    });
  };
  recording.either('compact', inOneOp, () => compose(recording, sweep, flag, from?.store, result));
  return result;
}

export function compact(recording: Recording, input: unknown, flags: unknown): BufferRef {
  const x = recording.buffer('x', input);
  const { sweep, flag } = chosenElements(recording, 'compact', input, 'keep', flags ?? null);
  return keep(recording, sweep, flag as Node, x);
}

export function indicesWhere(recording: Recording, input: unknown, predicate: unknown): BufferRef {
  if (predicate !== undefined) checkFunction('predicate', predicate);
  const { sweep, flag, shape, words } = chosenElements(recording, 'indicesWhere', input, 'predicate', predicate);
  if (!flag && typeof shape !== 'string')
    throw invalid('indicesWhere needs a predicate when x is a list of several inputs.');
  return keep(recording, sweep, flag ?? isNonZero(shape as ElementType, words[0]));
}
