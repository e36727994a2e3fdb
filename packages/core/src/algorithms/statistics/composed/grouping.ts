/** Groups rows by any keys: through a hash table and accumulators if those are few, and otherwise by sorting. */

import type { Builder } from '../../../program/builder.js';
import { bounded, type Column, type Domain, INDEX, type Index, lengthOf } from '../../../program/column.js';
import { ifElse } from '../../../trace/control.js';
import { runningSum } from '../../folding.js';
import { keep, onlyIf } from '../../keeping.js';
import type { Flag } from '../../order.js';
import { accumulated } from '../accumulators.js';
import { aggregated, typesSummedBy } from '../aggregates.js';
import { type Grouping, type Groups, isAlways } from '../groups.js';
import { labelBySlot, type SortedRows, sortRows } from '../keys.js';
import { hashRows } from './hashing.js';
import { mostGroupsSelected, quantilesOf } from './quantiles.js';
import { groupsOf, mostAccumulated } from './segment-totals.js';

/** One workgroup sorts about this many rows, in less time than a hash table takes. */
const LONGEST_SORTED = 2 ** 12;
/** Memory for so many groups is set aside, but for no more than one for every few rows. */
const MOST_HASHED_GROUPS = 2 ** 16;
const ROWS_FOR_A_HASHED_GROUP = 16;

function groupsOfRuns(builder: Builder, rows: Domain, each: Domain, sorted: SortedRows, all: Grouping): Groups {
  const { order, runs } = sorted;
  const label = (runningSum(builder, rows, runs.isHead).element() as Index).sub(1);
  return { ...groupsOf(builder, { rows, each, label }, all.aggregates.flatMap(typesSummedBy), runs), order };
}

/** The most groups that are left unsorted. */
function mostHashed(builder: Builder, { rows: { capacity }, aggregates }: Grouping): number {
  if (capacity <= LONGEST_SORTED) return 0;
  // A quantile that is sorted anyway sets no limit.
  const selected = aggregates.map(({ qs }) => (qs && mostGroupsSelected(capacity, qs.capacity)) || Infinity);
  const accumulated = mostAccumulated(builder, aggregates.flatMap(typesSummedBy));
  return Math.min(MOST_HASHED_GROUPS, Math.floor(capacity / ROWS_FOR_A_HASHED_GROUP), accumulated, ...selected);
}

const chosenRows = (builder: Builder, rows: Domain, flag: Flag): Column | undefined =>
  isAlways(flag) ? undefined : keep(builder, rows, flag);

function valuesOf(builder: Builder, groups: Groups, { aggregates }: Grouping): Column[] {
  return aggregates.map((aggregate) => aggregated(builder, groups, aggregate, quantilesOf));
}

function groupBySorting(builder: Builder, grouping: Grouping): Column[] {
  const { rows, keys, flag } = grouping;
  const sorted = sortRows(builder, rows, keys, chosenRows(builder, rows, flag));
  const groups = groupsOfRuns(builder, sorted.order, sorted.distinct[0], sorted, grouping);
  return [...sorted.distinct, ...valuesOf(builder, groups, grouping)];
}

/**
 * Only the device can tell how many groups there are. So the plan has the steps for few and those for many, and the
 * ones that are not needed get a length of 0.
 */
function groupByEither(builder: Builder, grouping: Grouping, most: number): Column[] {
  const { rows, keys, flag, aggregates } = grouping;
  const columns = keys.map(({ column }) => column);
  const { isFew, table, slots, firstRows } = hashRows(builder, rows, columns, flag, most);
  const chosen = chosenRows(builder, onlyIf(builder, isFew.not(), rows), flag);
  const length = builder.derive(ifElse(isFew, lengthOf(firstRows), lengthOf(chosen ?? rows)));
  const toSort = ifElse(isFew, firstRows.at(INDEX), chosen?.at(INDEX) ?? INDEX);
  const sorted = sortRows(builder, rows, keys, builder.fill(bounded(length, [rows], Math.min), toSort));
  const [each] = sorted.distinct;

  const [fewRows, fewGroups] = [onlyIf(builder, isFew, rows), onlyIf(builder, isFew, each, most)];
  const few = accumulated(builder, labelBySlot(builder, fewRows, fewGroups, sorted.order, slots, table));
  const [manyRows, manyGroups] = [sorted.order, each].map((domain) => onlyIf(builder, isFew.not(), domain));
  const many = groupsOfRuns(builder, manyRows, manyGroups, sorted, grouping);
  const [ofFew, ofMany] = [few, many].map((groups) => valuesOf(builder, groups, grouping));
  const values = aggregates.map(({ qs }, k) =>
    builder.fill(builder.scaled(each, qs?.capacity ?? 1), ifElse(isFew, ofFew[k].at(INDEX), ofMany[k].at(INDEX))),
  );
  return [...sorted.distinct, ...values];
}

export function groupByKeys(builder: Builder, grouping: Grouping): Column[] {
  const most = mostHashed(builder, grouping);
  return most > 0 ? groupByEither(builder, grouping, most) : groupBySorting(builder, grouping);
}
