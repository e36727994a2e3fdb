import type { Builder } from '../../program/builder.js';
import { bounded, type Column, INDEX, type Index, lengthOf } from '../../program/column.js';
import type { Node, SegmentOptions, SortOptions } from '../../program/node.js';
import { runningSum } from '../folding.js';
import { keep } from '../keeping.js';
import { asFlag, type Flag } from '../order.js';
import { countBefore } from '../search.js';
import { segmentsOf, wholeOf } from '../segments.js';
import { orderingUpTo, sortPairs } from '../sorting.js';
import { labelsOf } from './axes.js';
import { repeated } from './expanding.js';

type TopNode = Node<SortOptions & SegmentOptions>;

/** Indices in the order of their segments and then their values, and where each segment's begin among them. */
type Sorted = readonly [order: Column, starts: Column];

function sortInPlace(builder: Builder, node: TopNode, bounds: Column): Sorted | undefined {
  const order = wholeOf(builder)?.sortSegments(builder, node)?.values;
  return order && [order, builder.fill(bounds, segmentsOf(builder, node).startOf(INDEX).min(lengthOf(order)))];
}

function sortTwice(builder: Builder, node: TopNode, bounds: Column, candidates: Column | undefined): Sorted {
  const [rows, [x]] = [candidates ?? node.domain, node.inputs];
  const byValue = sortPairs(
    builder,
    rows,
    candidates ? builder.permute(x, candidates) : x,
    candidates,
    node.options,
  ).values;
  // Elements outside the offsets go to one more segment, after the last.
  const labels = builder.fill(rows, labelsOf(builder, node)(byValue.element() as Index).min(lengthOf(bounds).sub(1)));
  const sorted = sortPairs(builder, rows, labels, byValue, orderingUpTo(bounds.capacity));
  const isBefore = (at: Index): Flag => INDEX.gt(sorted.keys.at(at) as Index);
  return [sorted.values, builder.fill(bounds, countBefore(lengthOf(rows), rows.capacity, isBefore))];
}

/** The values, indices, length and offsets of a `topK` with segments. It sorts each segment, and takes its front. */
export function topOfSegments(builder: Builder, node: TopNode): Column[] {
  const { domain, elements, inputs, options } = node;
  const [[mask], [x, k]] = [elements, inputs];
  const [, best, , bounds] = node.outputs as Column[];

  const count = lengthOf(bounds).sub(1);
  const candidates = wholeOf(builder)?.shortlist(builder, node) ?? (mask && keep(builder, domain, asFlag(mask)));
  const [order, starts] =
    (!candidates && !options.rowStride && sortInPlace(builder, node, bounds)) ||
    sortTwice(builder, node, bounds, candidates);

  const [start, end] = [INDEX, INDEX.add(1).min(count)].map((segment) => starts.at(segment) as Index);
  const taken = builder.fill(
    bounds,
    end
      .max(start)
      .sub(start)
      .min(k.first() as Index),
  );
  const offsets = runningSum(builder, bounds, taken.element(), true);
  const all = bounded(builder.derive(offsets.at(count) as Index), [best], Math.min);
  const { source, rank } = repeated(builder, taken, offsets, all);
  const indices = builder.fill(all, order.at(rank.add(starts.at(source) as Index)));
  return [builder.permute(x, indices), indices, all.length, offsets];
}
