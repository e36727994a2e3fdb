/**
 * On any backend, work on segments can be one scan over all elements that starts afresh at each head. Its cost does not
 * depend on whether there is one huge segment or a million tiny ones.
 */

import { type Builder, datum } from '../program/builder.js';
import { Column, type Domain, INDEX, type Index, lengthOf } from '../program/column.js';
import type { Node, SegmentOptions, SortOptions } from '../program/node.js';
import { ifElse } from '../trace/control.js';
import { builtinMonoid, combine, type Monoid, monoid } from '../trace/monoid.js';
import { asValue, u32 } from '../trace/value.js';
import { runningSum, scanOf, totalBefore } from './folding.js';
import { scatterOf } from './moving.js';
import { asFlag, type Flag } from './order.js';
import { chooseTuple, type Pairs, plainScan, type Tuple } from './plain.js';

export interface Segments {
  /** Where segment `k` begins. One past the last segment, it is the length. */
  startOf(k: Index): Index;
  /** Whether a segment begins at `INDEX`. */
  readonly isHead: Flag;
  /** The offsets, or the size of a row, if that is what they come from. */
  readonly cut?: Column | number;
}

/** See whole-segments.ts for the CPU's, and the folder `parallel` for the GPUs'. */
export interface Whole {
  reduceSegments(...args: Parameters<typeof reduceSegments>): Column[] | undefined;
  scanSegments(
    builder: Builder,
    domain: Domain,
    elements: Tuple,
    by: Monoid,
    segments: Segments,
    exclusive: boolean,
  ): Column[] | undefined;
  sortSegments(builder: Builder, node: Node<SortOptions & SegmentOptions>, values?: Column): Pairs | undefined;
  shortlist(builder: Builder, node: Node<SortOptions & SegmentOptions>): Column | undefined;
}

export const wholeOf = ({ whole }: Builder): Whole | undefined => whole as Whole | undefined;

/** `offsets` has one more element than there are segments. */
export function segmentsAt(builder: Builder, elements: Domain, offsets: Column): Segments {
  const heads = new Column('u32', elements);
  builder.add('scatter', offsets, { inputs: [offsets, builder.fill(offsets, u32(1)), heads.length], outputs: [heads] });
  return { startOf: (k) => offsets.at(k).toU32(), isHead: asFlag(heads.element().expression), cut: offsets };
}

export type Segmented = {
  readonly domain: Domain;
  readonly inputs: readonly Column[];
  readonly options: SegmentOptions;
};

export function segmentsOf(builder: Builder, { domain, inputs, options: { rowSize } }: Segmented): Segments {
  if (rowSize === undefined) return segmentsAt(builder, domain, inputs[inputs.length - 1]);
  const [length, width] = [lengthOf(domain), datum(rowSize)];
  return {
    startOf: (k) => ifElse(k.gt(length.div(width)), length, k.mul(width)),
    isHead: INDEX.mod(width).eq(0),
    cut: rowSize,
  };
}

/** For the element at `index`, a number that rises from each segment to the next; and the most that it can be. */
export function ordinalOf(builder: Builder, node: Segmented, index: Index): [ordinal: Index, most: number] {
  const { domain, inputs, options } = node;
  if (options.rowSize) return [index.div(datum(options.rowSize)), Math.ceil(domain.capacity / options.rowSize)];
  const counts = runningSum(builder, domain, segmentsOf(builder, node).isHead);
  return [counts.at(index) as Index, inputs[inputs.length - 1].capacity];
}

/**
 * Gives a function from a row to the number of its segment. Each offset marks its row with its own number, and of equal
 * ones the last wins, which passes over empty segments. A row before the first offset gets −1.
 */
export function segmentOfRow(builder: Builder, rows: Domain, offsets: Column): (row: Index) => Index {
  const marks = scatterOf(builder, offsets, offsets, builder.fill(offsets, INDEX.add(1)), rows);
  const [labels] = plainScan(builder, rows, [marks.element().expression], builtinMonoid('max', 'u32'), false);
  return (row) => (labels.at(row) as Index).sub(1);
}

/** The count of elements in each segment. */
export const sizesOf = (builder: Builder, { startOf }: Pick<Segments, 'startOf'>, each: Domain): Column =>
  builder.fill(each, startOf(INDEX.add(1)).sub(startOf(INDEX)));

/** The operator on (heads, tuple) that forgets what came before a head. With `add`, it counts the heads. */
export function restarting(plain: Monoid, heads: 'or' | 'add' = 'or'): Monoid {
  return monoid(
    [u32(0).expression, ...plain.identity],
    ([earlierHead, ...earlier], [laterHead, ...later]) => [
      asValue(earlierHead)[heads as 'or'](asValue(laterHead)).expression,
      ...chooseTuple(
        heads === 'or' ? asFlag(laterHead) : asValue(laterHead).ne(0),
        later,
        combine(plain, earlier, later),
      ),
    ],
    { productOf: plain.productOf, name: plain.name === 'sum' && heads === 'or' ? 'segmented sum' : undefined },
  );
}

export function scanSegments(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  segments: Pick<Segments, 'isHead' | 'cut'>,
  exclusive = false,
): Column[] {
  const { isHead, cut } = segments;
  const whole = cut && wholeOf(builder)?.scanSegments(builder, domain, elements, by, segments as Segments, exclusive);
  if (whole) return whole;
  const [, ...inclusive] = scanOf(builder, domain, [isHead.expression, ...elements], restarting(by));
  return exclusive ? builder.map(domain, totalBefore(inclusive, INDEX, isHead, by)) : inclusive;
}

/** `each` has an index for each segment. */
export function reduceSegments(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  segments: Segments,
  each: Domain,
): Column[] {
  const whole = wholeOf(builder)?.reduceSegments(builder, domain, elements, by, segments, each);
  if (whole) return whole;
  const prefixes = scanSegments(builder, domain, elements, by, { isHead: segments.isHead });
  const end = segments.startOf(INDEX.add(1));
  return builder.map(each, totalBefore(prefixes, end, segments.startOf(INDEX).ge(end), by));
}
