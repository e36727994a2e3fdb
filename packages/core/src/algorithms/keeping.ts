/** Compaction, for the calls that are made of it. The length of its result is known only on the device. */

import { wordsIn } from '../elements/types.js';
import type { Builder } from '../program/builder.js';
import { bounded, Column, type Domain, INDEX, type Index, keptOf, lengthOf } from '../program/column.js';
import { ifElse } from '../trace/control.js';
import type { AnyValue } from '../trace/value.js';
import { runningSum } from './folding.js';
import { type Flag, rankOf } from './order.js';
import { isSameRank } from './ranks.js';
import { countBefore } from './search.js';
import type { Segments } from './segments.js';

/** Scans the flags, and lets each place in the result search for its element. It needs no scatter. */
function keepBySearching(builder: Builder, domain: Domain, flag: Flag, from: Column | undefined): Column {
  const counts = runningSum(builder, domain, flag);
  const length = lengthOf(domain);
  const kept = bounded(builder.derive(counts.at(length.sub(1)) as Index), [domain], Math.min);
  const index = countBefore(length, domain.capacity, (at) => (counts.at(at) as Index).le(INDEX));
  return builder.fill(kept, from ? from.at(index) : index);
}

/** The elements of `from` whose flag is set, in order; without `from`, their indices. */
export function keep(builder: Builder, domain: Domain, flag: Flag, from?: Column): Column {
  if (!builder.takes.compact) return keepBySearching(builder, domain, flag, from);
  if (from && wordsIn(from.type) === 2) return builder.permute(from, keep(builder, domain, flag));
  const kept = new Column(from?.type ?? 'u32', keptOf(domain));
  builder.add('compact', domain, { elements: [flag, from?.element(domain) ?? INDEX], outputs: [kept, kept.length] });
  return kept;
}

/** The domain where a flag is set, and otherwise nothing: the steps over it then have no work. */
export const onlyIf = (builder: Builder, flag: Flag, domain: Domain, capacity = domain.capacity): Domain => ({
  capacity,
  length: builder.derive(ifElse(flag, lengthOf(domain), 0)),
});

/** Whether a run of equal keys begins at `INDEX`. */
export function headsOfRuns(domain: Domain, keys: Column): Flag {
  const ranks = [keys.element(domain), keys.at(INDEX.sub(1))].map((key: AnyValue) => rankOf(key));
  return INDEX.eq(0).or(isSameRank(ranks[0], ranks[1]).not());
}

/** The runs of equal adjacent keys, and the key of each. */
export function runsOf(builder: Builder, domain: Domain, keys: Column): { runs: Segments; distinct: Column } {
  const isHead = headsOfRuns(domain, keys);
  const starts = keep(builder, domain, isHead);
  const startOf = (k: Index): Index => ifElse(k.lt(lengthOf(starts)), starts.at(k) as Index, lengthOf(domain));
  return { runs: { startOf, isHead }, distinct: builder.permute(keys, starts) };
}
