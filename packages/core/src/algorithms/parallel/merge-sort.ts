/**
 * Sorts short rows with nothing but kernels, in which each place finds the element that belongs there. That takes a
 * fraction of the steps of a radix sort, and no second sort by row.
 */
import type { Builder } from '../../program/builder.js';
import { type Column, type Domain, INDEX, type Index, lengthOf } from '../../program/column.js';
import { ifElse, repeat } from '../../trace/control.js';
import { asValue, u32 } from '../../trace/value.js';
import { searchSteps } from '../search.js';
import { inCell } from './rows.js';

/** Runs of this length are sorted by comparing every pair. Two merges would read as much. */
const FIRST_RUN = 16;

/** Ranks, and the index that each came from. */
type Sorted = readonly Column[];

/** The run that `INDEX` is in, when each row is cut into runs of `width`. */
function runAround(domain: Domain, size: Index, width: Index): [start: Index, end: Index] {
  const column = INDEX.mod(size);
  const start = INDEX.sub(column.mod(width));
  return [start, start.add(width).min(INDEX.sub(column).add(size)).min(lengthOf(domain))];
}

/** Folds a word over some trips. */
function counted(trips: Index, most: number, step: (trip: Index, word: Index) => Index): Index {
  const [last] = repeat(trips.expression, most, [u32(0).expression], (trip, [word]) => [
    step(asValue(trip), asValue(word)).expression,
  ]);
  return asValue(last);
}

function sortRuns(builder: Builder, ranks: Column, size: Index): Sorted {
  const [start, end] = runAround(ranks, size, u32(FIRST_RUN));
  // WebGL2 also computes a few indices past the length, where the difference wraps.
  const count = end.sub(start).min(FIRST_RUN);
  const overRun = (step: (other: Index, word: Index) => Index): Index =>
    counted(count, FIRST_RUN, (trip, word) => step(start.add(trip), word));
  const own = ranks.element() as Index;
  const before = overRun((other, earlier) => {
    const rank = ranks.at(other) as Index;
    return earlier.add(ifElse(other.lt(INDEX), rank.le(own), rank.lt(own)).toU32());
  });
  const places = builder.fill(ranks, start.add(before));
  const source = overRun((other, found) => ifElse(INDEX.eq(places.at(other) as Index), other, found));
  return builder.map(ranks, [ranks.at(source), source]);
}

/** Each place searches for how many of the places before it are taken from the left run, which wins ties. */
function mergeRuns(builder: Builder, [ranks, indices]: Sorted, size: Index, width: number): Sorted {
  const [start, end] = runAround(ranks, size, inCell(width).mul(2));
  const middle = start.add(inCell(width)).min(end);
  const isLeftFirst = (left: Index, right: Index) => (ranks.at(left) as Index).le(ranks.at(right) as Index);
  const before = INDEX.sub(start);
  const [least, most] = [before.sub(before.min(end.sub(middle))), before.min(middle.sub(start))];
  const steps = inCell(searchSteps(width));
  const more = counted(steps, 32, (trip, count) => {
    const tried = count.add(inCell(width).shr(trip));
    const taken = least.add(tried);
    return ifElse(
      taken.le(most).and(isLeftFirst(start.add(taken).sub(1), middle.add(before).sub(taken))),
      tried,
      count,
    );
  });
  const [left, right] = [start.add(least).add(more), middle.add(before).sub(least).sub(more)];
  const source = ifElse(right.ge(end).or(left.lt(middle).and(isLeftFirst(left, right))), left, right);
  return builder.map(ranks, [ranks.at(source), indices.at(source)]);
}

/** The indices that put each row of some u32 in ascending order. Ties keep their order. */
export function orderByMerging(builder: Builder, ranks: Column, size: number): Column {
  let sorted = sortRuns(builder, ranks, inCell(size));
  for (let width = FIRST_RUN; width < Math.min(size, ranks.capacity); width *= 2)
    sorted = mergeRuns(builder, sorted, inCell(size), width);
  return sorted[1];
}
