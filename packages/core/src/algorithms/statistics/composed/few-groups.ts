/** The totals of few groups, by a backend's `groupReduce` op. The rows stay where they are. */

import { MAX_REDUCED_GROUPS } from '../../../contract/limits.js';
import type { DataType } from '../../../contract/types.js';
import type { Builder } from '../../../program/builder.js';
import { bounded, type Column, INDEX, type Index, lengthOf } from '../../../program/column.js';
import { ifElse } from '../../../trace/control.js';
import { reduceByLabel } from '../../by-label.js';
import type { Flag } from '../../order.js';
import { leastOf } from '../../ranks.js';
import { type Groups, type Labelled, masked, NO_GROUP, stored } from '../groups.js';
import type { Words } from '../words.js';
import { bandsOf, countOfAll, mostBandsOf, roundedSum, unwrapped, wideSum } from './bands.js';
import { zeros } from './wide-integers.js';

/** Whether so many groups are few, for sums of these types. */
export const areFew = ({ takes }: Builder, groups: number, types: readonly DataType[]): boolean =>
  groups <= (takes.groupReduce?.withTerms ?? -1) &&
  types.every((type) => groups * (mostBandsOf(type) + 1) <= MAX_REDUCED_GROUPS);

/** Each band of each group is a group of the op, so a row is added once however many bands there are. */
function sumsOf(builder: Builder, { rows, each, label }: Labelled, terms: Column, type: 'f32' | 'f64'): Column {
  const bands = bandsOf(builder, terms, rows);
  const [groups, x] = [lengthOf(each), terms.element(rows)];
  const table = bounded(builder.derive(groups.mul(countOfAll(bands))), [each], (most) => (bands.most + 1) * most);
  const band = bands.bandOf(x);
  const place = masked(label.lt(groups).and(band.le(bands.most)), band.mul(groups).add(label), NO_GROUP);
  const term = unwrapped(bands.add(zeros(bands.width), x, band));
  const totals = reduceByLabel(builder, rows, place, table, term, wideSum(bands));
  const sumOfBand = (at: Index, isWanted: Flag): Words =>
    totals.map((words) => words.at(ifElse(isWanted, at.mul(groups).add(INDEX), NO_GROUP)) as Index);
  return builder.fill(each, roundedSum(bands, sumOfBand, type));
}

export function inFewGroups(builder: Builder, given: Labelled): Groups {
  const { rows, each } = given;
  const label = stored(builder, rows, given.label).element(rows) as Index;
  const labelled = { rows, each, label };
  return {
    ...labelled,
    counts: (flag) => reduceByLabel(builder, rows, masked(flag, label, NO_GROUP), each)[0],
    sums: (term, gives) => sumsOf(builder, labelled, stored(builder, rows, term), gives),
    leastRanks: (rank, flag) =>
      reduceByLabel(builder, rows, masked(flag, label, NO_GROUP), each, unwrapped(rank), leastOf(rank.length)).map(
        (column) => column.element() as Index,
      ),
  };
}
