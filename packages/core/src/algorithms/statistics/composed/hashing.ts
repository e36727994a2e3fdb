/**
 * Finds out on the device whether rows have few distinct keys. Each row's keys hash to a slot, which keeps its first
 * row. If every row has the same keys as that one, the slots are the groups, and only their first rows need sorting.
 */

import { type Builder, datum } from '../../../program/builder.js';
import { type Column, type Domain, fixedDomain, INDEX, type Index, lengthOf } from '../../../program/column.js';
import { builtinMonoid } from '../../../trace/monoid.js';
import { keep, onlyIf } from '../../keeping.js';
import { type Flag, rankOf } from '../../order.js';
import { plainReduce } from '../../plain.js';
import { accumulated } from '../accumulators.js';
import { ALWAYS, masked, NO_GROUP } from '../groups.js';
import { areDifferent, forAny, plainKey } from '../keys.js';

/** With this many slots, about a thousand arbitrary keys can expect to have one each. */
const MOST_SLOT_BITS = 20;

interface Hashed {
  /** Whether there are few enough distinct keys, and no two of them share a slot. The rest holds only then. */
  readonly isFew: Flag;
  readonly table: Domain;
  /** The slot of each row, and the first row of each slot that has any. */
  readonly slots: Column;
  readonly firstRows: Column;
}

/**
 * Integers that lie close together never share a slot, and neither do tuples of a few small ones: the slot is a number
 * with a digit for each key. The count of slots is odd, so that the high bits in which floats differ matter too.
 */
function slotsOf(builder: Builder, rows: Domain, keys: readonly Column[], flag: Flag, count: number): Column {
  const base = Math.max(3, Math.floor(count ** (1 / Math.max(2, keys.length))));
  const slot = keys
    .map((key) => rankOf(plainKey(key.element(rows))).reduce((sum, word) => sum.add(word)))
    .map((word) => word.mod(count))
    .reduce((earlier, digit) => (builder.fill(rows, earlier).element() as Index).mul(base).add(digit).mod(count));
  return builder.fill(rows, masked(flag, slot, NO_GROUP));
}

export function hashRows(builder: Builder, rows: Domain, keys: readonly Column[], flag: Flag, most: number): Hashed {
  const table = fixedDomain(2 ** Math.min(MOST_SLOT_BITS, Math.ceil(Math.log2(rows.capacity))) - 3);
  const slots = slotsOf(builder, rows, keys, flag, table.capacity);
  const slotIn = (domain: Domain): Index => slots.element(domain) as Index;
  const [first] = accumulated(builder, { rows, each: table, label: slotIn(rows) }).leastRanks([INDEX], ALWAYS);
  const firstInSlot = builder.fill(table, first);
  const firstRows = keep(builder, table, (firstInSlot.element() as Index).ne(NO_GROUP), firstInSlot);

  const fits = lengthOf(firstRows).le(datum(most));
  const checked = onlyIf(builder, fits, rows);
  const firstAlike = firstInSlot.at(slotIn(checked)) as Index;
  const differs = forAny(builder, checked, keys, (key) => areDifferent(key.element(checked), key.at(firstAlike)));
  const collides = differs.and(slotIn(checked).ne(NO_GROUP));
  const [anyCollides] = plainReduce(builder, checked, [collides.expression], builtinMonoid('or', 'u32'));

  const isFew = fits.and((anyCollides.first() as Index).eq(0));
  return { isFew, table, slots, firstRows };
}
