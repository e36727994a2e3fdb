/** Sorts of segments: by the backend's op, or else short rows by merging. */
import { wordsIn } from '../../elements/types.js';
import type { Builder } from '../../program/builder.js';
import { Column, type Domain, type Index } from '../../program/column.js';
import type { Node, SegmentOptions, SortOptions } from '../../program/node.js';
import { rankOf } from '../order.js';
import { type Pairs, plainSort } from '../plain.js';
import { inOrder, orderByWords, orderingUpTo, sortSegments as sortTwice } from '../sorting.js';
import { partsFor } from './folds.js';
import { orderByMerging } from './merge-sort.js';
import { fitsTiles, inCell } from './rows.js';

/**
 * The longest row that is merged. Past it, the merges read more than a radix sort by key and another by row. For a short
 * input it is the count of steps that takes the time, and merging has far fewer.
 */
const longestMerged = ({ capacity }: Domain): number => (capacity <= 2 ** 16 ? 2 ** 14 : 2 ** 10);

/** Sorts keys and values of one word. */
type Sort = typeof plainSort;

const byTiles =
  (cut: Column | number): Sort =>
  (builder, domain, keys, values, { descending, bits }) => {
    const { inputs, options } = partsFor(cut);
    const outputs = [new Column(keys.type, domain), new Column(values?.type ?? 'u32', domain)];
    builder.add('segmentSort', domain, {
      elements: [keys.element(domain)],
      inputs: [...(values ? [values] : []), ...inputs],
      outputs,
      options: { ...options, descending, bits },
    });
    return { keys: outputs[0], values: outputs[1] };
  };

const byMerging =
  (size: number): Sort =>
  (builder, domain, keys, values, { descending, bits }) => {
    const [rank] = rankOf(keys.element(domain), descending);
    const ranks = builder.fill(domain, bits < 32 ? rank.shl(inCell(32 - bits) as Index) : rank);
    return inOrder(builder, orderByMerging(builder, ranks, size), keys, values);
  };

function sortFor(builder: Builder, domain: Domain, cut: Column | number): Sort | undefined {
  if (fitsTiles(builder, domain, [])) return byTiles(cut);
  return typeof cut === 'number' && Math.min(cut, domain.capacity) <= longestMerged(domain)
    ? byMerging(cut)
    : undefined;
}

export function sortSegments(
  builder: Builder,
  { domain, inputs, options }: Node<SortOptions & SegmentOptions>,
  values?: Column,
): Pairs | undefined {
  const [keys] = inputs;
  const sort = sortFor(builder, domain, options.rowSize ?? inputs[inputs.length - 1]);
  if (!sort) return undefined;
  if (wordsIn(keys.type) === 2)
    return inOrder(builder, orderByWords(builder, domain, keys, options, sort), keys, values);
  if (!values || wordsIn(values.type) === 1) return sort(builder, domain, keys, values, options);
  const sorted = sort(builder, domain, keys, undefined, options);
  return { keys: sorted.keys, values: builder.permute(values, sorted.values) };
}

/** The indices that sort each row of a column of one word. */
export function orderInRows(
  builder: Builder,
  keys: Column,
  size: number,
  ordering = orderingUpTo(2 ** 32 - 1),
): Column {
  const sort = sortFor(builder, keys, size) ?? (size >= keys.capacity ? plainSort : undefined);
  if (sort) return sort(builder, keys, keys, undefined, ordering).values;
  return sortTwice(builder, { domain: keys, inputs: [keys], options: { ...ordering, rowSize: size } } as never).values;
}
