/** `topK`: narrows the elements down to a few candidates, and sorts those. */
import type { BufferRef } from '../buffer.js';
import { integerSum, pairSum } from '../expressions/combiners.js';
import { not } from '../graph/arithmetic.js';
import type { Domain } from '../graph/lower.js';
import { apply, cell, load, type Node, toNode } from '../graph/node.js';
import { rankOf } from '../graph/order.js';
import { countBefore, searchSteps } from '../graph/search.js';
import { emitScan, fill, fuse, permuted, type Sweep, storeEach, sweepOf } from '../plan/emit.js';
import type { Recording } from '../plan/recording.js';
import { Cell, Store } from '../store.js';
import { checkFlag, checkInteger } from '../validate.js';
import { keep } from './compact.js';
import { chosenElements } from './elements.js';
import { domainFor } from './extent.js';
import { OPTIONS } from './options.js';
import { fullOrdering, sortPairs } from './sort.js';

const DIGIT_BITS = 11;
/** The digits of a rank, from the top. */
const SHIFTS = [22, 11, 0];

/** Selection reads the input four times, so a short input, or a large share of one, is quicker sorted. */
const isWorthSelecting = (k: number, length: number): boolean => length > 2 ** 13 && k <= length / 4;

/** The rank of the last of the best `k`, and how many elements of that rank are among them. */
function findThreshold(recording: Recording, sweep: Sweep, rank: Node, flag: Node, k: Node): Store[] {
  const { label, domain } = sweep;
  const digits = sweepOf(label, recording.fixedDomain(2 ** DIGIT_BITS));
  const mask = 2 ** DIGIT_BITS - 1;
  let found: Store[] = [];
  for (const shift of SHIFTS) {
    // Count this digit among the ranks that have the digits found so far.
    const [prefix, wanted] = found.length > 0 ? found.map(cell) : [toNode(0), k];
    const leading = apply('ushr', rank, recording.datum(shift));
    const weight = apply('and', flag, apply('eq', apply('ushr', leading, DIGIT_BITS), prefix));
    const digit = apply('and', leading, mask);
    const counts = new Store(recording, digits.domain.capacity);
    const bound = fuse(recording, sweep, [weight, digit, digit], 1);
    recording.push({ op: { kind: 'histogram', label, ...domain, ...bound, edges: undefined, outputs: [counts] } });

    // With too few elements the last digit is taken each time, which lets all of them through.
    const size = digits.domain.length.node;
    const [upTo] = emitScan(recording, digits, [load(counts, digits.index, size)], integerSum(), false);
    const steps = toNode(searchSteps(mask));
    const next = countBefore(toNode(mask), steps, (at) => apply('ult', load(upTo, at, size), wanted));
    found = storeEach(recording, sweepOf(label, recording.single), [
      apply('or', apply('shl', prefix, DIGIT_BITS), next),
      apply('sub', wanted, load(upTo, apply('sub', next, 1), size)),
    ]);
  }
  return found;
}

/** A radix select: the indices of the best `k` elements, in the order of the input. */
function selectBest(recording: Recording, sweep: Sweep, rank: Node, flag: Node, k: Domain): BufferRef {
  const { label, domain, index } = sweep;
  const [threshold, ties] = findThreshold(recording, sweep, rank, flag, k.length.node);
  const isBetter = apply('ult', rank, cell(threshold));
  const isTied = not(apply('or', isBetter, apply('ult', cell(threshold), rank)));
  const bound = fuse(recording, sweep, [apply('and', flag, isBetter), apply('and', flag, isTied), index], 3);
  const best = recording.newBuffer('u32', { capacity: k.capacity, length: new Cell(recording) });
  const quota = bound.cells.push(ties) - 1;
  const outputs = [best.store, best.lengthCell] as const;
  recording.push({ op: { kind: 'compact', label, ...domain, ...bound, counter: pairSum(), quota, outputs } });
  return best;
}

export function topK(recording: Recording, input: unknown, k: unknown, options: unknown): Record<string, BufferRef> {
  const x = recording.buffer('x', input);
  const { smallest, mask, capacity } = OPTIONS.topK(options);
  const count = typeof k === 'number' ? Math.min(checkInteger('k', k), x.capacity) : k;
  const wanted = domainFor(recording, 'topK', 'k', count, capacity);
  const { sweep, words, flag } = chosenElements(recording, 'topK', input, 'mask', mask);
  const ordering = fullOrdering(x, !checkFlag('smallest', smallest));
  const length = new Cell(recording);
  const indices = recording.newBuffer('u32', { capacity: Math.min(wanted.capacity, sweep.domain.capacity), length });

  const takeFrom = (candidates: BufferRef | undefined): void => {
    const keys = candidates ? permuted(recording, 'topK', x, candidates) : x;
    const order = sortPairs(recording, 'topK', keys, candidates, ordering).values;
    recording.deriveLength('topK', apply('umin', wanted.length.node, order.lengthCell.node), undefined, length);
    fill(recording, 'topK', indices, (index) => order.word(index));
  };
  const bySorting = (): void => takeFrom(flag && keep(recording, sweep, flag));
  const bySelecting = (): void =>
    takeFrom(selectBest(recording, sweep, rankOf(x.type, words[0], ordering.descending), flag ?? toNode(1), wanted));

  // A backend with a histogram of its own has a compact of its own too.
  if (isWorthSelecting(wanted.capacity, sweep.domain.capacity)) recording.either('histogram', bySelecting, bySorting);
  else bySorting();
  return { values: permuted(recording, 'topK', x, indices), indices };
}
