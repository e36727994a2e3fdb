import type { ScanOp } from '@foldscan/core';
import { type CpuBuffer, floatsOf, roomIn, type Scratch, type Task } from './buffer.js';
import { BUILTIN_SCANS } from './builtin-scans.js';
import { isFloatProduct, loopOf } from './builtins.js';
import { doubleFolderFor } from './double-folds.js';
import { Product } from './product.js';
import { RowFolder } from './rows.js';
import { readerOf } from './source.js';

/** Is given the blocks of a run in order, and writes the total after each element to the outputs, from `at` on. */
type Scanner = (words: readonly Int32Array[], count: number, outputs: Int32Array[], at: number) => void;

/** What begins a new scan for an operator, if that has a loop of its own. */
function scannerFor({ combiner }: ScanOp<CpuBuffer>): (() => Scanner) | undefined {
  if (isFloatProduct(combiner)) {
    return () => {
      const product = new Product();
      return ([words], count, [output], at) => {
        const [factors, results] = [words, output].map(floatsOf);
        for (let i = 0; i < count; i++) results[at + i] = product.times(factors[i]);
      };
    };
  }
  if (!combiner.builtin) {
    const newFolder = doubleFolderFor(combiner);
    return newFolder && (() => newFolder().add);
  }
  const { loop: scan, flip, view } = loopOf(BUILTIN_SCANS, combiner.builtin);
  const [identity] = view(Int32Array.from(combiner.identity));
  return () => {
    let total = identity;
    return ([words], count, [output], at) => {
      total = scan(total, view(words), count, flip, view(output).subarray(at));
    };
  };
}

export function prepareScan(op: ScanOp<CpuBuffer>, scratch: Scratch, read = readerOf(op)): Task {
  const { combiner, exclusive } = op;
  const outputsFor = (length: number): (Int32Array | undefined)[] =>
    op.outputs.map((output) => output && roomIn(output, length));
  const newScanner = scannerFor(op);
  if (!newScanner) {
    const folder = new RowFolder(read, op.capacity, combiner, scratch, true);
    return (length, params) => folder.scan(length, params, outputsFor(length), exclusive);
  }

  // An exclusive scan is the identity, and then the inclusive scan of all but the last element.
  const shift = exclusive ? 1 : 0;
  return (length, params) => {
    if (length === 0) return;
    const outputs = outputsFor(length) as Int32Array[];
    for (const [k, output] of outputs.entries()) output?.fill(combiner.identity[k], 0, 1);
    const scan = newScanner();
    read(length - shift, params, (words, start, count) => scan(words, count, outputs, start + shift));
  };
}
