/**
 * `unique` of a long input. A hash table counts the keys in one pass, and then only the distinct ones are sorted. Only
 * the device can tell that they are too many, so the plan also has the sort of everything, which mostly has no work.
 */
import type { ElementType } from '../../contract/types.js';
import { wordsIn } from '../../elements/types.js';
import type { Builder } from '../../program/builder.js';
import { bounded, Column, fixedDomain, INDEX, type Index, lengthOf, SINGLE } from '../../program/column.js';
import type { Node, SortOptions } from '../../program/node.js';
import { ifElse } from '../../trace/control.js';
import { asValue } from '../../trace/value.js';
import { headsOfRuns, keep, onlyIf } from '../keeping.js';
import { keyOfRank, rankOf } from '../order.js';
import { plainSort } from '../plain.js';

export function uniqueByTally(builder: Builder, node: Node<SortOptions>): Column[] | undefined {
  const { domain, elements, inputs, outputs, options } = node;
  const [x] = inputs;
  const { tally } = builder.takes.tiles ?? {};
  // Whether the op gives up can depend on timing, so `verify` would have nothing to compare.
  if (!tally || domain.capacity < tally.shortest || builder.isVerified) return undefined;
  if (elements[0] || outputs[3] || wordsIn(x.type) === 2) return undefined;

  const few = fixedDomain(tally.maxWords);
  const [ranks, counts, found] = [few, few, SINGLE].map((each) => new Column('u32', each));
  builder.add('tally', domain, { elements: rankOf(x.element(domain)), outputs: [ranks, counts, found] });
  const tallied = found.first() as Index;

  const many = onlyIf(builder, tallied.eq(0), domain);
  const { keys } = plainSort(builder, many, x, undefined, options);
  const starts = keep(builder, many, headsOfRuns(many, keys));
  const [start, next] = [INDEX, INDEX.add(1)].map((k) => starts.at(k) as Index);
  const size = ifElse(INDEX.add(1).lt(lengthOf(starts)), next, lengthOf(many)).sub(start);

  const all = bounded(builder.derive(lengthOf(starts).add(tallied)), [domain], Math.min);
  const isSorted = lengthOf(starts).gt(0);
  const key = asValue(keyOfRank(x.type as ElementType, ranks.at(INDEX) as Index, false));
  const results = ifElse(isSorted, [keys.at(start), size], [key, counts.at(INDEX)] as never);
  return [...builder.map(all, results), all.length];
}
