/**
 * Searches for many needles. Each step of a binary search is a read from another part of memory, so a table first tells
 * which keys lie in each of many equal ranges of rank. A needle searches only those of its own. If the keys crowd into
 * one range, that is the whole search again, and nothing worse.
 */
import type { Expression } from '../../graph/expression.js';
import type { Builder } from '../../program/builder.js';
import { bounded, type Column, INDEX, type Index, lengthOf, SINGLE } from '../../program/column.js';
import type { Node, SearchOptions } from '../../program/node.js';
import { ifElse, repeatUntil } from '../../trace/control.js';
import { type AnyValue, asValue, u32 } from '../../trace/value.js';
import { rankOf } from '../order.js';
import { isLowerRank } from '../ranks.js';
import { countBefore } from '../search.js';

/** A bucket costs about as much as a needle, so there is one for so many needles, or keys if those are fewer. */
const BUCKET_SHARE = 16;
/** So few keys stay in the nearest cache, where a step costs little. */
const FEWEST_KEYS = 2 ** 10;

export function searchByBuckets(builder: Builder, { inputs, options }: Node<SearchOptions>): Column[] | undefined {
  const [[sorted, needles], { isLeft, descending, ofSorted }] = [inputs, options];
  if (ofSorted.hasSegments || builder.isVerified || sorted.type !== needles.type || sorted.capacity < FEWEST_KEYS)
    return undefined;
  const highWordOf = (key: AnyValue): Index => rankOf(key, descending).at(-1) as Index;
  const length = lengthOf(sorted);
  const fewer = length.min(lengthOf(needles));
  const room = (keys: number, sought: number): number => Math.floor(Math.min(keys, sought) / BUCKET_SHARE) + 3;
  const bounds = bounded(builder.derive(fewer.div(BUCKET_SHARE).add(3)), [sorted, needles], room);

  const [first, last] = [u32(0), length.sub(1)].map((at) => highWordOf(sorted.at(at)));
  const range = [first, last, last.sub(first).div(lengthOf(bounds).sub(1)).add(1)];
  const [low, high, width] = builder.map(SINGLE, range).map((cell) => cell.first() as Index);
  const bucketOf = (key: AnyValue): Index => highWordOf(key).min(high).max(low).sub(low).div(width);
  const isEarlier = (at: Index) => bucketOf(sorted.at(at)).lt(INDEX);
  const starts = builder.fill(bounds, countBefore(length, sorted.capacity, isEarlier));

  const needle = needles.element();
  const sought = rankOf(needle, descending);
  const [start, end] = [0, 1].map((k) => starts.at(bucketOf(needle).add(k)) as Index);
  const halve = (_: Expression, state: Expression[]): Expression[] => {
    const [from, to] = state.map(asValue) as Index[];
    const middle = from.add(to).shr(1);
    const key = rankOf(sorted.at(middle), descending);
    const isBefore = isLeft ? isLowerRank(key, sought) : isLowerRank(sought, key).not();
    return [ifElse(isBefore, middle.add(1), from), ifElse(isBefore, to, middle)].map((each) => each.expression);
  };
  const isFound = (_: Expression, [from, to]: Expression[]): Expression => asValue(from).ge(asValue(to)).expression;
  const [place] = repeatUntil(u32(32), 32, [start.expression, end.expression], halve, isFound);
  return [builder.fill(needles, place)];
}
