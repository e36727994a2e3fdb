/**
 * Exact sums of segments, from the five required ops alone.
 *
 * A table holds the running total of each band, block by block. A segment gets its whole blocks from the table, and
 * adds the rows at its two ends by itself.
 */

import { wordsIn } from '../../../elements/types.js';
import type { Expression } from '../../../graph/expression.js';
import type { Builder } from '../../../program/builder.js';
import { bounded, type Column, INDEX, type Index, lengthOf } from '../../../program/column.js';
import { ifElse, repeat } from '../../../trace/control.js';
import { asValue, u32 } from '../../../trace/value.js';
import type { Flag } from '../../order.js';
import { plainScan } from '../../plain.js';
import type { Segments } from '../../segments.js';
import { isWhole, type Labelled } from '../groups.js';
import type { Words } from '../words.js';
import { bandsOf, countOfAll, roundedSum, unwrapped, wideSum, wrapped } from './bands.js';
import { minus, plus, zeros } from './wide-integers.js';

/**
 * Rows in a block, for terms of one word and of two. Doubles can have 64 bands: with shorter blocks the table would
 * outgrow the input by far, and with longer ones a segment would pass the 65,535 trips that Mesa allows a shader.
 */
const BLOCK_LENGTHS = { 1: 64, 2: 128 };

export function sumsFromBlocks(
  builder: Builder,
  terms: Column,
  groups: Labelled,
  { startOf }: Segments,
  type: 'f32' | 'f64',
): Column {
  const { rows, each } = groups;
  const bands = bandsOf(builder, terms, rows);
  const block = BLOCK_LENGTHS[wordsIn(terms.type)];
  const nothing = unwrapped(zeros(bands.width));
  const sumOfRows = (band: Index, length: Index, meanTrips: number, rowAt: (k: Index) => Index): Words => {
    const step = (k: Expression, total: Expression[]): Expression[] =>
      unwrapped(bands.add(wrapped(total), terms.element(rows, rowAt(asValue(k))), band));
    return wrapped(repeat(length.expression, meanTrips, nothing, step, { meanTrips }));
  };

  // The table has a run of blocks for each band. Its totals wrap, which does not harm their differences.
  const blocks = lengthOf(rows).div(block);
  const table = bounded(
    builder.derive(blocks.mul(countOfAll(bands))),
    [rows],
    (most) => (bands.most + 1) * Math.floor(most / block),
  );
  // One group needs only the total of all blocks. Those are then interleaved, so that neighbours read the same memory.
  const own = INDEX.mod(blocks);
  const rowInBlock = (k: Index): Index => (isWhole(groups) ? k.mul(blocks).add(own) : own.mul(block).add(k));
  const ofBlock = sumOfRows(INDEX.div(blocks), u32(block), block, rowInBlock);
  const running = plainScan(builder, table, unwrapped(ofBlock), wideSum(bands), false);

  const end = startOf(INDEX.add(1)).min(lengthOf(rows));
  const start = startOf(INDEX).min(end);
  const firstBlock = start.add(block - 1).div(block);
  const endBlock = end.div(block).max(firstBlock);
  const inBlocks = endBlock.sub(firstBlock).mul(block);
  const meanTrips = Math.min(2 * block, Math.ceil(rows.capacity / Math.max(1, each.capacity)));
  const sumOfBand = (band: Index, isWanted: Flag): Words => {
    const before = (at: Index): Words => running.map((words) => words.at(band.mul(blocks).add(at).sub(1)) as Index);
    const whole = minus(before(ifElse(isWanted, endBlock, firstBlock)), before(firstBlock));
    const rowAt = (k: Index): Index => start.add(k).add(ifElse(start.add(k).lt(firstBlock.mul(block)), 0, inBlocks));
    return plus(whole, sumOfRows(band, ifElse(isWanted, end.sub(start).sub(inBlocks), 0), meanTrips, rowAt));
  };

  return builder.fill(each, roundedSum(bands, sumOfBand, type));
}
