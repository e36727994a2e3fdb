/** Sorts by several keys, with several values, or along an axis. Sorts are stable, so they go from the last key to the first. */
import type { Builder } from '../../program/builder.js';
import { type Column, type Domain, INDEX, type Index } from '../../program/column.js';
import type { Node, SegmentOptions, SortListOptions, SortOptions } from '../../program/node.js';
import { wholeOf } from '../segments.js';
import { orderingUpTo, sortPairs } from '../sorting.js';
import { labelsOf, placeOf } from './axes.js';

/** Sorts the indices in `order`, or without it all of them, by one more key. */
function sortedBy(builder: Builder, domain: Domain, order: Column | undefined, keys: Column, by: SortOptions): Column {
  return sortPairs(builder, domain, order ? builder.permute(keys, order) : keys, order, by).values;
}

type SortNode = Node<SortOptions & SortListOptions & SegmentOptions>;

/** For a backend that sorts each segment where it lies, and so needs no last sort by segment. */
function orderWithinSegments(builder: Builder, node: SortNode, orderings: readonly SortOptions[]): Column | undefined {
  const { inputs, options } = node;
  let order: Column | undefined;
  for (const [k, ordering] of [...orderings.entries()].reverse()) {
    const keys = order ? builder.permute(inputs[k], order) : inputs[k];
    const step = { ...node, inputs: [keys, ...inputs.slice(-1)], options: { ...options, ...ordering } };
    order = wholeOf(builder)?.sortSegments(builder, step, order)?.values;
    if (!order) break;
  }
  return order;
}

function orderOfAll(builder: Builder, node: SortNode, orderings: readonly SortOptions[]): Column {
  const { domain, inputs, options } = node;
  const { rowSize, rowStride } = options;
  const byKeys = orderings.reduceRight<Column | undefined>(
    (later, ordering, k) => sortedBy(builder, domain, later, inputs[k], ordering),
    undefined,
  ) as Column;
  if (!options.hasSegments) return byKeys;
  const most = rowSize ? Math.ceil(domain.capacity / rowSize) : (rowStride ?? inputs[inputs.length - 1].capacity);
  // They count from 1, since elements before the first offset have the label −1.
  const labels = builder.fill(domain, labelsOf(builder, node)(byKeys.element() as Index).add(1));
  const order = sortPairs(builder, domain, labels, byKeys, orderingUpTo(most)).values;
  return rowStride ? builder.fill(domain, order.at(placeOf(node, INDEX))) : order;
}

/** The outputs of a sort: the order for an `argsort`, and otherwise each input in that order. */
export function sortLists(builder: Builder, node: SortNode): Column[] {
  const { kind, inputs, outputs, options } = node;
  const { orderings = [options], hasSegments, rowStride } = options;
  const order =
    (hasSegments && !rowStride && orderWithinSegments(builder, node, orderings)) ||
    orderOfAll(builder, node, orderings);
  return kind === 'argsort' ? [order] : outputs.map((_, k) => builder.permute(inputs[k], order));
}
