/** The totals of groups on a backend that has no accumulators, or too few: the rows then lie group by group. */

import type { DataType } from '../../../contract/types.js';
import type { Builder } from '../../../program/builder.js';
import { INDEX, type Index } from '../../../program/column.js';
import { builtinMonoid } from '../../../trace/monoid.js';
import { runningSum } from '../../folding.js';
import { chooseTuple, plainReduce } from '../../plain.js';
import { leastOf } from '../../ranks.js';
import { reduceSegments, type Segments } from '../../segments.js';
import { sortByLabel } from '../../sorting.js';
import { accumulated } from '../accumulators.js';
import { type Groups, isAlways, isWhole, type Labelled, type Method, stored } from '../groups.js';
import { sumsFromBlocks } from './block-sums.js';
import { areFew, inFewGroups } from './few-groups.js';

/** The most groups for which the backend has accumulators of all these types. */
export const mostAccumulated = ({ takes }: Builder, types: readonly DataType[]): number =>
  Math.min(...['u32' as const, ...types].map((type) => takes.accumulate?.(type) ?? -1));

function inSegments(builder: Builder, labelled: Labelled, segments: Segments): Groups {
  const { rows, each } = labelled;
  const [start, end] = [INDEX, INDEX.add(1)].map(segments.startOf);
  return {
    ...labelled,
    counts(flag) {
      if (isAlways(flag)) return builder.fill(each, end.sub(start));
      if (isWhole(labelled)) return plainReduce(builder, rows, [flag.expression], builtinMonoid('sum', 'u32'))[0];
      const counts = runningSum(builder, rows, flag);
      const before = (row: Index): Index => counts.at(row.sub(1)) as Index;
      return builder.fill(each, before(end).sub(before(start)));
    },
    sums: (term, gives) => sumsFromBlocks(builder, stored(builder, rows, term), labelled, segments, gives),
    leastRanks(rank, flag) {
      const least = leastOf(rank.length);
      const words = rank.map((word) => word.expression);
      const columns = reduceSegments(builder, rows, chooseTuple(flag, words, least.identity), least, segments, each);
      return columns.map((column) => column.element() as Index);
    },
  };
}

export const groupsOf: Method['groupsOf'] = (builder, labelled, types, segments) => {
  const { rows, each, label } = labelled;
  if (each.capacity <= mostAccumulated(builder, types)) return accumulated(builder, labelled);
  if (segments) return inSegments(builder, labelled, segments);
  if (areFew(builder, each.capacity, types)) return inFewGroups(builder, labelled);
  const { keys, values, startOf } = sortByLabel(builder, rows, label, each);
  const sorted = keys.element() as Index;
  const isHead = INDEX.eq(0).or(sorted.ne(keys.at(INDEX.sub(1)) as Index));
  return {
    ...inSegments(builder, { rows, each, label: sorted }, { startOf, isHead }),
    order: values,
    unmoved: labelled,
  };
};
