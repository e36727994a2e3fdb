/** Brings each group's values together, and finds its quantiles by quickselect. */
import type { QuantilesOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Scratch, type Task } from '../buffer.js';
import { quickselect } from '../quickselect.js';
import { readerOf } from '../source.js';
import { BELOW, narrow, SIZE } from './narrowing.js';

/** For more values of q, one sort is quicker than a selection for each. */
const MOST_SELECTED = 16;

const doublesOf = ({ buffer }: Int32Array, count: number): Float64Array => new Float64Array(buffer, 0, count);

/**
 * What lies at `position` in the order of the values from `start` to `end`, which are numbers. With `isSorted` they are in
 * that order already.
 */
function valueAt(values: Float64Array, start: number, end: number, position: number, isSorted: boolean): number {
  const share = position - Math.floor(position);
  const place = start + Math.floor(position);
  if (!isSorted) quickselect(values, start, end - 1, place);
  const below = values[place];
  if (share > 0) {
    let above = values[place + 1];
    if (!isSorted) for (let i = place + 2; i < end; i++) if (values[i] < above) above = values[i];
    return below + share * (above - below);
  }
  if (below !== 0 || isSorted) return below;
  // `<` cannot tell the zeros apart, but −0 sorts first.
  let negatives = 0;
  for (let i = start; i < end; i++) negatives += +(values[i] < 0 || Object.is(values[i], -0));
  return place - start < negatives ? -0 : 0;
}

/** The words of some rows, which lie `step` apart: their groups, and the low and high words of their values. */
type Visit = (n: number, words: readonly Int32Array[], step: number) => void;

function countRows(n: number, groups: Int32Array, step: number, sizes: Int32Array): void {
  for (let i = 0; i < n; i += step) if (groups[i] >>> 0 < sizes.length) sizes[groups[i]]++;
}

/** Puts the words of each double at its group's next place, and flags the groups that have a NaN. */
function placeRows(
  n: number,
  [groups, lows, highs]: readonly Int32Array[],
  step: number,
  next: Int32Array,
  to: Int32Array,
  hasNaN: Int32Array,
): void {
  for (let i = 0; i < n; i += step) {
    const group = groups[i];
    if (group >>> 0 >= next.length) continue;
    const at = 2 * next[group]++;
    const high = highs[i];
    to[at] = lows[i];
    to[at + 1] = high;
    if ((high & 0x7ff00000) === 0x7ff00000 && (high & 0xfffff) | lows[i]) hasNaN[group] = 1;
  }
}

export function prepareQuantiles(op: QuantilesOp<CpuBuffer>, scratch: Scratch, read = readerOf(op)): Task {
  const { capacity, inputs, cells, outputs } = op;
  const [values, sizes, hasNaN] = [2 * capacity, op.groups, op.groups].map((words) => scratch.take(words).words);
  return (length, params) => {
    const [groups] = cells[op.groupCount].words;
    const qs = doublesOf(inputs[op.fractions].words, inputs[op.fractions].capacity / 2);
    const results = doublesOf(roomIn(outputs[0], 2 * groups * qs.length), groups * qs.length);

    /** With `table`, the rows are only those between its bounds. It tells whether all quantiles were among them. */
    function selectAmong(eachOfRows: (visit: Visit) => void, table?: Int32Array): boolean {
      const [ends, flags] = [sizes, hasNaN].map((words) => words.subarray(0, groups).fill(0));
      // A counting sort, in which each group's size becomes its start, and then its end.
      if (groups > 1) eachOfRows((n, [ofRows], step) => countRows(n, ofRows, step, ends));
      for (let group = 0, start = 0; group < groups; group++) {
        start += ends[group];
        ends[group] = start - ends[group];
      }
      eachOfRows((n, words, step) => placeRows(n, words, step, ends, values, flags));

      const all = doublesOf(values, length);
      const isSorted = qs.length > MOST_SELECTED;
      results.fill(NaN);
      for (let group = 0, start = 0; group < groups; start = ends[group++]) {
        const end = ends[group];
        const size = table ? table[4 * group + SIZE] : end - start;
        if (size === 0 || flags[group]) continue;
        if (isSorted) all.subarray(start, end).sort();
        for (let k = 0; k < qs.length; k++) {
          const position = (size - 1) * qs[k] - (table ? table[4 * group + BELOW] : 0);
          if (position < 0 || position > end - start - 1) return false;
          results[group * qs.length + k] = valueAt(all, start, end, position, isSorted);
        }
      }
      return true;
    }

    const narrowed = narrow((visit) => read(length, params, visit), length, groups, qs, values);
    if (
      narrowed &&
      selectAmong(
        (visit) =>
          visit(
            narrowed.rows.length,
            [0, 1, 2].map((k) => narrowed.rows.subarray(k)),
            3,
          ),
        narrowed.table,
      )
    )
      return;
    selectAmong((visit) => read(length, params, (words, _, n) => visit(n, words, 1)));
  };
}
