/** Searches within segments, and the merge, which is a search along a diagonal. */

import { wordsIn } from '../../elements/types.js';
import { type Builder, datum } from '../../program/builder.js';
import { bounded, type Column, INDEX, type Index, lengthOf } from '../../program/column.js';
import type { Node, SearchOptions } from '../../program/node.js';
import { ifElse } from '../../trace/control.js';
import { guard } from '../../trace/typed.js';
import { u32 } from '../../trace/value.js';
import { type Flag, rankOf } from '../order.js';
import { isLowerRank } from '../ranks.js';
import { countBefore, placeAmong, type Span } from '../search.js';
import { type Segmented, segmentsOf } from '../segments.js';
import { sortPairs } from '../sorting.js';
import { asRows, demandWholeBlocks, indexAt, labelsOf, segmentOnAxis, sizeOf } from './axes.js';
import { demand, excessOf, remainderOf } from './demand.js';

/** Under `verify`, finds an element that belongs before the one before it in its segment. */
function watchOrder(builder: Builder, name: string, keys: Column, descending: boolean, segmented?: Segmented): void {
  if (!builder.isVerified) return;
  const isHead = segmented ? segmentsOf(builder, asRows(builder, segmented)).isHead : INDEX.eq(0);
  const [index, previous] = [INDEX, INDEX.sub(1)].map((place) => (segmented ? indexAt(segmented, place) : place));
  const isBad = isHead
    .not()
    .and(isLowerRank(rankOf(keys.at(index), descending), rankOf(keys.at(previous), descending)));
  const message = `found that ${name} is not in ${descending ? 'descending' : 'ascending'} order at index %`;
  const watched = guard(index.expression, { code: 'invalid-argument', message }, isBad.expression, index.expression);
  builder.add('watch', keys, { elements: [watched] });
}

function countOf({ domain, inputs: [offsets], options: { rowSize, rowStride } }: Segmented): Index {
  if (rowStride && !rowSize) return datum(rowStride);
  return rowSize
    ? lengthOf(domain)
        .add(datum(rowSize - 1))
        .div(datum(rowSize))
    : excessOf(lengthOf(offsets), u32(1));
}

/** The segment of the needle at `INDEX`. */
function labelOfNeedle(builder: Builder, sorted: Segmented, needles: Segmented): Index {
  const count = countOf(sorted);
  if (needles.options.hasSegments) {
    const own = countOf(needles);
    demand(builder, own.sub(count), own, 'has % segments of needles, but another number of sorted segments');
    return labelsOf(builder, needles)(INDEX);
  }
  const length = lengthOf(needles.domain);
  const message = 'has % needles, which the segments cannot share equally. Give needleSegments';
  demand(builder, remainderOf(length, count), length, message);
  return segmentOnAxis(INDEX, length.div(count), datum(sorted.options.rowStride ?? 1));
}

function spanOf(segmented: Segmented, label: Index): Span {
  const {
    domain,
    inputs: [offsets],
    options,
  } = segmented;
  const { rowSize = domain.capacity, rowStride = 1 } = options;
  if (!(options.rowSize || options.rowStride)) {
    const [start, end] = [label, label.add(1)].map((k) => offsets.at(k).toU32());
    return { start, length: excessOf(end, start), capacity: domain.capacity, step: u32(1) };
  }
  const place = label.mul(sizeOf(segmented));
  // The last row can be short.
  const length = excessOf(lengthOf(domain), place).min(sizeOf(segmented));
  return {
    start: options.rowSize ? indexAt(segmented, place) : label,
    length,
    capacity: rowSize,
    step: datum(rowStride),
  };
}

/** The sorted keys of a `searchSorted`, if they have segments. */
const sortedIn = ({
  inputs: [keys, , ...offsets],
  options: { ofSorted },
}: Node<SearchOptions>): Segmented | undefined =>
  ofSorted.hasSegments ? { domain: keys, inputs: offsets.slice(0, 1), options: ofSorted } : undefined;

/** The keys among which the needle at `INDEX` is sought, unless those are all. */
export function spanOfNeedle(builder: Builder, node: Node<SearchOptions>): Span | undefined {
  const [sorted, [, x, ...offsets]] = [sortedIn(node), node.inputs];
  if (!sorted) return undefined;
  demandWholeBlocks(builder, sorted);
  const needles = { domain: x, inputs: offsets.slice(-1), options: node.options.ofNeedles };
  return spanOf(sorted, labelOfNeedle(builder, sorted, needles));
}

/** The result of a `searchSorted` that has segments, or is verified. */
export function searchSegments(builder: Builder, node: Node<SearchOptions>): Column {
  const [[keys, x], { isLeft, descending }] = [node.inputs, node.options];
  const span = spanOfNeedle(builder, node);
  watchOrder(builder, 'sorted', keys, descending, sortedIn(node));
  return builder.fill(x, placeAmong(keys, x.element(), isLeft, descending, span));
}

/** A merge searches in full only for the first place of each long stretch. Any other place starts from that of its stretch. */
const STRETCHES = [16, 1024];
/** Up to this capacity, the extra steps for those would cost more than they save. */
const LONGEST_UNSTRETCHED = 1e6;

/** The keys and indices of a `merge`. Each place finds how many of the places before it are taken by elements of `a`. */
export function merged(builder: Builder, { domain, inputs: [a, b], options }: Node<{ descending: boolean }>): Column[] {
  const { descending } = options;
  watchOrder(builder, 'a', a, descending);
  watchOrder(builder, 'b', b, descending);
  if (builder.takes.mergeBySorting) {
    const both = builder.fill(domain, ifElse(INDEX.lt(lengthOf(a)), a.at(INDEX), b.at(INDEX.sub(lengthOf(a)))));
    const { keys, values } = sortPairs(builder, domain, both, undefined, { descending, bits: 32 * wordsIn(a.type) });
    return [keys, values];
  }
  const comesFirst = (i: Index, j: Index): Flag =>
    isLowerRank(rankOf(b.at(j), descending), rankOf(a.at(i), descending)).not();

  const [inA, inB] = [lengthOf(a), lengthOf(b)];
  const search = (place: Index, from: Index, to: Index, widest: number): Index => {
    const least = excessOf(place, inB).max(from);
    const isTaken = (at: Index): Flag => comesFirst(least.add(at), place.sub(least).sub(at).sub(1));
    return least.add(countBefore(to.min(inA).sub(least), widest, isTaken));
  };
  const takenBefore = (place: Index, [stretch, ...longer]: readonly number[]): Index => {
    if (!stretch) return search(place, u32(0), place, Math.min(a.capacity, b.capacity));
    const count = builder.derive(
      lengthOf(domain)
        .add(stretch - 1)
        .div(stretch),
    );
    const stretches = bounded(count, [domain], (most) => Math.ceil(most / stretch));
    const atStarts = builder.fill(stretches, takenBefore(INDEX.mul(stretch), longer));
    const known = atStarts.at(place.div(stretch)) as Index;
    return search(place, known, known.add(place.mod(stretch)), stretch - 1);
  };

  const i = takenBefore(INDEX, domain.capacity > LONGEST_UNSTRETCHED ? STRETCHES : []);
  const j = INDEX.sub(i);
  const isOfA = j.ge(inB).or(i.lt(inA).and(comesFirst(i, j)));
  return builder.map(domain, [ifElse(isOfA, a.at(i), b.at(j)), ifElse(isOfA, i, inA.add(j))]);
}
