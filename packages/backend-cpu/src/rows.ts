/**
 * Reduce and scan for any operator. The elements are cut into short rows, and a block of rows advances one column at
 * a time, so that the evaluator has many independent lanes. The rows' totals are then treated in the same way.
 */
import { type Combiner, plainSource } from '@foldscan/core';
import type { Scratch } from './buffer.js';
import { Evaluator } from './evaluator.js';
import { type Reader, readerOf } from './source.js';

const ROW = 8;
const LANES = 512;

type Columns = readonly (Int32Array | undefined)[];

function copyStrided(
  n: number,
  from: Int32Array,
  at: number,
  step: number,
  to: Int32Array,
  toAt: number,
  toStep: number,
): void {
  for (let i = 0; i < n; i++) to[toAt + i * toStep] = from[at + i * step];
}

export class RowFolder {
  readonly #read: Reader;
  readonly #identity: readonly number[];
  readonly #evaluator: Evaluator;
  /** The running total of each lane. They are apart from the evaluator's parameters, which a result may alias. */
  readonly #running: Int32Array[];
  /** The next level up, unless one row holds everything. */
  readonly #above: { totals: Int32Array[]; carries: Int32Array[]; folder: RowFolder } | undefined;

  constructor(read: Reader, capacity: number, combiner: Combiner, scratch: Scratch, isScan: boolean) {
    const rows = Math.ceil(capacity / ROW);
    const lanes = Math.max(1, Math.min(LANES, rows));
    this.#read = read;
    this.#identity = combiner.identity;
    this.#evaluator = new Evaluator(combiner.routine, lanes);
    this.#running = combiner.identity.map(() => new Int32Array(lanes));
    if (rows <= 1) return;

    const inputs = combiner.identity.map(() => scratch.take(rows));
    const readTotals = readerOf({ source: plainSource(inputs.length), capacity: rows, inputs, cells: [] });
    this.#above = {
      totals: inputs.map(({ words }) => words),
      carries: isScan ? inputs.map(() => scratch.take(rows).words) : [],
      folder: new RowFolder(readTotals, rows, combiner, scratch, isScan),
    };
  }

  reduce(length: number, params: Uint32Array, outputs: Columns): void {
    const above = this.#above;
    if (above && length > ROW) {
      this.#sweep(length, params, { totals: above.totals });
      above.folder.reduce(Math.ceil(length / ROW), params, outputs);
    } else {
      for (const [k, output] of outputs.entries()) output?.fill(this.#identity[k], 0, 1);
      this.#sweep(length, params, { totals: outputs });
    }
  }

  scan(length: number, params: Uint32Array, outputs: Columns, exclusive: boolean): void {
    const above = length > ROW ? this.#above : undefined;
    if (above) {
      this.#sweep(length, params, { totals: above.totals });
      above.folder.scan(Math.ceil(length / ROW), params, above.carries, true);
    }
    this.#sweep(length, params, { carries: above?.carries, [exclusive ? 'before' : 'after']: outputs });
  }

  /** Goes along each row from its carry. It can keep the running total before or after each element, or at the end. */
  #sweep(
    length: number,
    params: Uint32Array,
    keep: { carries?: Int32Array[]; before?: Columns; after?: Columns; totals?: Columns },
  ): void {
    const evaluator = this.#evaluator;
    const running = this.#running;
    const width = running.length;
    const store = (columns: Columns | undefined, n: number, at: number, step: number): void => {
      for (let k = 0; columns && k < width; k++) {
        const column = columns[k];
        if (column) copyStrided(n, running[k], 0, 1, column, at, step);
      }
    };

    evaluator.begin(length, params);
    this.#read(length, params, (words, start, count) => {
      for (let at = 0; at < count; at += ROW * LANES) {
        const size = Math.min(ROW * LANES, count - at);
        const firstRow = (start + at) / ROW;
        const rows = Math.ceil(size / ROW);
        for (let k = 0; k < width; k++) {
          if (keep.carries) running[k].set(keep.carries[k].subarray(firstRow, firstRow + rows));
          else running[k].fill(this.#identity[k], 0, rows);
        }
        for (let column = 0; column < Math.min(ROW, size); column++) {
          const n = Math.ceil((size - column) / ROW);
          store(keep.before, n, start + at + column, ROW);
          for (let k = 0; k < width; k++) {
            evaluator.parameters[k].set(running[k]);
            copyStrided(n, words[k], at + column, ROW, evaluator.parameters[width + k], 0, 1);
          }
          evaluator.run(n);
          for (let k = 0; k < width; k++) running[k].set(evaluator.results[k].subarray(0, n));
          store(keep.after, n, start + at + column, ROW);
        }
        store(keep.totals, rows, firstRow, 1);
      }
    });
  }
}
