/**
 * `unique` of a long input. A hash table counts the keys in one pass, and then only the distinct ones are sorted. Only
 * the device can tell that they are too many, so the plan also has the sort of everything, which mostly has no work.
 */
import type { ElementType } from '../../contract/types.js';
import { wordsIn } from '../../elements/types.js';
import { type Builder, datum } from '../../program/builder.js';
import { bounded, Column, fixedDomain, INDEX, type Index, lengthOf, SINGLE } from '../../program/column.js';
import type { Node, SortOptions } from '../../program/node.js';
import { ifElse } from '../../trace/control.js';
import { asValue } from '../../trace/value.js';
import { headsOfRuns, keep, onlyIf } from '../keeping.js';
import { keyOfRank, rankOf } from '../order.js';
import { plainSort } from '../plain.js';
import { orderingUpTo } from '../sorting.js';

/** In a table that is no fuller, a key is soon found. And one workgroup can then sort the keys. */
const SLOTS_FOR_A_KEY = 4;

export function uniqueByTally(builder: Builder, node: Node<SortOptions>): Column[] | undefined {
  const { domain, elements, inputs, outputs, options } = node;
  const [x] = inputs;
  const { tally } = builder.takes.tiles ?? {};
  // Which slot a key gets depends on timing, so `verify` would have nothing to compare.
  if (!tally || domain.capacity < tally.shortest || builder.isVerified) return undefined;
  if (elements[0] || outputs[3] || wordsIn(x.type) === 2) return undefined;

  const table = fixedDomain(tally.slots + 1);
  const [ranks, counts, overflow] = [table, table, SINGLE].map((each) => new Column('u32', each));
  builder.add('tally', domain, { elements: rankOf(x.element(domain)), outputs: [ranks, counts, overflow] });
  const inUse = keep(builder, table, (counts.element() as Index).ne(0));
  const most = tally.slots / SLOTS_FOR_A_KEY;
  const isMany = (overflow.first() as Index).ne(0).or(lengthOf(inUse).gt(datum(most)));

  const fewKeys = onlyIf(builder, isMany.not(), inUse, most);
  const used = builder.fill(fewKeys, inUse.element(fewKeys));
  const [usedRanks, usedCounts] = [ranks, counts].map((column) => builder.permute(column, used));
  const few = plainSort(builder, used, usedRanks, usedCounts, orderingUpTo(2 ** 32 - 1));

  const many = onlyIf(builder, isMany, domain);
  const { keys } = plainSort(builder, many, x, undefined, options);
  const starts = keep(builder, many, headsOfRuns(many, keys));
  const [start, next] = [INDEX, INDEX.add(1)].map((k) => starts.at(k) as Index);
  const size = ifElse(INDEX.add(1).lt(lengthOf(starts)), next, lengthOf(many)).sub(start);

  const all = bounded(builder.derive(lengthOf(starts).add(lengthOf(used))), [domain], Math.min);
  const isSorted = lengthOf(starts).gt(0);
  const key = asValue(keyOfRank(x.type as ElementType, few.keys.at(INDEX) as Index, false));
  const results = ifElse(isSorted, [keys.at(start), size], [key, few.values.at(INDEX)] as never);
  return [...builder.map(all, results), all.length];
}
