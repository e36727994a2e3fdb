/** Sorts of any keys and values, whole or in segments. */

import { wordsIn } from '../elements/types.js';
import { type Builder, datum } from '../program/builder.js';
import { bounded, Column, type Domain, fixedDomain, INDEX, type Index, lengthOf } from '../program/column.js';
import type { Node, SegmentOptions, SortOptions } from '../program/node.js';
import { rankOf } from './order.js';
import { type Pairs, plainSort } from './plain.js';
import { countBefore, searchSteps } from './search.js';
import { ordinalOf, type Segments, wholeOf } from './segments.js';

/** Ascending, for unsigned keys of at most `most`. */
export const orderingUpTo = (most: number): SortOptions => ({
  descending: false,
  bits: Math.max(1, searchSteps(most)),
});

/** Gives what a sort of everything would, from an order of the indices. */
export function inOrder(builder: Builder, order: Column, keys: Column, values: Column | undefined): Pairs {
  return { keys: builder.permute(keys, order), values: values ? builder.permute(values, order) : order };
}

/** Sorts are stable, so sorting by each word of the rank, from the lowest up, sorts by all of it. */
export function orderByWords(
  builder: Builder,
  domain: Domain,
  keys: Column,
  { descending, bits }: SortOptions,
  sort = plainSort,
): Column {
  let order: Column | undefined;
  for (let word = 0; 32 * word < bits; word++) {
    const key = order ? keys.at(order.element() as Index) : keys.element(domain);
    const ranks = builder.fill(domain, rankOf(key, descending)[word]);
    order = sort(builder, domain, ranks, order, {
      descending: false,
      bits: Math.min(32, bits - 32 * word),
    }).values;
  }
  return order as Column;
}

/** Without `values`, each key is paired with its index. Whichever result goes unused is not computed. */
export function sortPairs(
  builder: Builder,
  domain: Domain,
  keys: Column,
  values: Column | undefined,
  { descending, bits }: SortOptions,
): Pairs {
  const options = { descending, bits };
  const hasLongKeys = wordsIn(keys.type) === 2;
  if (hasLongKeys && !builder.takes.longSort)
    return inOrder(builder, orderByWords(builder, domain, keys, options), keys, values);
  if (values && (hasLongKeys || wordsIn(values.type) === 2)) {
    const sorted = sortPairs(builder, domain, keys, undefined, options);
    return { keys: sorted.keys, values: builder.permute(values, sorted.values) };
  }
  if (!hasLongKeys) return plainSort(builder, domain, keys, values, options);
  const outputs = [new Column(keys.type, domain), new Column('u32', domain)];
  builder.add('longSort', domain, { inputs: [keys], outputs, options });
  return { keys: outputs[0], values: outputs[1] };
}

/**
 * Brings together the rows of each label in `labels`, and puts all others last. `startOf` tells where a label's
 * rows begin.
 */
export function sortByLabel(
  builder: Builder,
  rows: Domain,
  label: Index,
  labels: Domain,
  values?: Column,
): Pairs & Pick<Segments, 'startOf'> & { starts: Column } {
  const count = labels.capacity;
  const sorted = sortPairs(builder, rows, builder.fill(rows, label.min(datum(count))), values, orderingUpTo(count));
  const start = countBefore(lengthOf(rows), rows.capacity, (at) => INDEX.gt(sorted.keys.at(at) as Index));
  const ends =
    labels.length.fixed === undefined
      ? bounded(builder.derive(lengthOf(labels).add(1)), [labels], (most) => most + 1)
      : fixedDomain(count + 1);
  const starts = builder.fill(ends, start);
  return { ...sorted, starts, startOf: (k) => starts.at(k) as Index };
}

export function sortSegments(builder: Builder, node: Node<SortOptions & SegmentOptions>, values?: Column): Pairs {
  const { domain, inputs, options } = node;
  const whole = wholeOf(builder)?.sortSegments(builder, node, values);
  if (whole) return whole;
  // A second sort, by segment, keeps the order of the first within each.
  const order = sortPairs(builder, domain, inputs[0], undefined, options).values;
  const [ordinal, most] = ordinalOf(builder, node, order.element() as Index);
  const within = sortPairs(builder, domain, builder.fill(domain, ordinal), order, orderingUpTo(most + 1)).values;
  return inOrder(builder, within, inputs[0], values);
}
