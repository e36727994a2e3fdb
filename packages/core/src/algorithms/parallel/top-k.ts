/**
 * Finds the best few of a long row. Cut into groups, a row has its best `k` elements in the `k` groups whose own best
 * are the best. So only those bests are sorted, and then the elements of those groups. The time is the same for any values.
 */
import { wordsIn } from '../../elements/types.js';
import type { Builder } from '../../program/builder.js';
import { bounded, type Column, type Domain, INDEX, type Index, lengthOf } from '../../program/column.js';
import type { Node, SegmentOptions, SortOptions } from '../../program/node.js';
import { ifElse } from '../../trace/control.js';
import { builtinMonoid } from '../../trace/monoid.js';
import { keep } from '../keeping.js';
import { asFlag, rankOf } from '../order.js';
import { foldChunks } from './folds.js';
import { inCell, splitIntoRows } from './rows.js';
import { orderInRows } from './sorts.js';

/** With shorter groups, the two sorts are no quicker than one of everything. Longer ones would leave too few threads. */
const [SHORTEST_GROUP, LONGEST_GROUP] = [4, 256];

/** Gives the index of the element that has a place in a row's order. */
type Ranking = (row: Index, place: Index) => Index;

/** How many elements there are in the first `count` places of all rows. */
function inFronts(domain: Domain, size: number, count: Index): Index {
  const [full, rest] = splitIntoRows(domain, inCell(size));
  return full.mul(count).add(rest.min(count));
}

function rankingOf(builder: Builder, x: Column, size: number, ordering?: SortOptions): Ranking {
  const order = orderInRows(builder, x, size, ordering);
  return (row, place) => order.at(row.mul(inCell(size)).add(place)) as Index;
}

/** It holds for the first `most` places. */
function rankingByGroups(
  builder: Builder,
  x: Column,
  size: number,
  most: number,
  { descending }: SortOptions,
): Ranking {
  const group = Math.min(LONGEST_GROUP, 2 ** Math.floor(Math.log2(size / most) / 2));
  const groups = Math.ceil(size / group);
  const rank = rankOf(x.element(), descending)[0].expression;
  const [bests] = foldChunks(builder, x, [rank], builtinMonoid('min', 'u32'), [size, group]);

  // The chosen groups go back into the order of the input, which decides ties.
  const room = (all: number): number => Math.min(all, Math.ceil(all / groups) * most);
  const chosen = bounded(builder.derive(inFronts(bests, groups, inCell(most))), [bests], room);
  const byBest = builder.fill(
    chosen,
    rankingOf(builder, bests, groups)(INDEX.div(inCell(most)), INDEX.mod(inCell(most))),
  );
  const ids = builder.permute(byBest, orderInRows(builder, byBest, most));

  // A row's last group may be short. What it lacks comes after all else, since the sort is stable.
  const id = ids.at(INDEX.div(inCell(group))) as Index;
  const column = id
    .mod(inCell(groups))
    .mul(inCell(group))
    .add(INDEX.mod(inCell(group)));
  const index = id.div(inCell(groups)).mul(inCell(size)).add(column);
  const isInRow = column.lt(inCell(size)).and(index.lt(lengthOf(x)));
  const candidate = ifElse(isInRow, rankOf(x.at(index), descending)[0], 0xffffffff);
  const [ranks, indices] = builder.map(builder.scaled(chosen, group), [candidate, index]);
  const ranking = rankingOf(builder, ranks, most * group);
  return (row, place) => indices.at(ranking(row, place)) as Index;
}

const gainsByGroups = (size: number, most: number): boolean => most > 0 && most * SHORTEST_GROUP ** 2 <= size;

/** The same column, as far as a domain reaches. */
const over = (builder: Builder, x: Column, domain: Domain): Column =>
  x.length === domain.length && x.capacity === domain.capacity ? x : builder.fill(domain, x.element(domain));

/** The values, indices and length of a `topK`, and its offsets if it has rows. */
export function topOfRows(builder: Builder, node: Node<SortOptions & SegmentOptions>): Column[] | undefined {
  const { domain, elements, inputs, options } = node;
  const [[mask], [x, k], [best, , , bounds]] = [elements, inputs, node.outputs as Column[]];
  const size = options.rowSize ?? domain.capacity;
  const most = Math.ceil(best.capacity / (bounds ? bounds.capacity - 1 : 1));
  const suits = bounds
    ? options.rowSize && !options.rowStride && !mask
    : !builder.takes.select && gainsByGroups(size, most);
  if (!suits || wordsIn(x.type) === 2 || domain.capacity === 0) return undefined;

  const kept = mask && keep(builder, domain, asFlag(mask));
  const keys = kept ? builder.permute(x, kept) : over(builder, x, domain);
  // The result's capacity tells the most that k can be, unless that of the input has cut it short.
  const ranking =
    best.capacity < domain.capacity && gainsByGroups(size, most)
      ? rankingByGroups(builder, keys, size, most, options)
      : rankingOf(builder, keys, size, options);
  const count = (k.first() as Index).min(inCell(size));
  const all = bounded(builder.derive(inFronts(keys, size, count)), [best], Math.min);
  const found = ranking(INDEX.div(count), INDEX.mod(count));
  const indices = builder.fill(all, kept ? kept.at(found) : found);
  const offsets = bounds ? [builder.fill(bounds, INDEX.mul(count).min(lengthOf(all)))] : [];
  return [builder.permute(x, indices), indices, all.length, ...offsets];
}
