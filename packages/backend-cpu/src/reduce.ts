import type { Combiner, ReduceOp } from '@foldscan/core';
import { type CpuBuffer, floatsOf, type Scratch, type Task } from './buffer.js';
import { builtinTotal } from './builtin-reduce.js';
import { isFloatProduct } from './builtins.js';
import { doubleFolderFor } from './double-folds.js';
import { leastDouble, leastPair, leastTriple } from './least.js';
import { Product } from './product.js';
import { RowFolder } from './rows.js';
import { readerOf } from './source.js';
import type { Total } from './total.js';

function floatProduct(): Total {
  const product = new Product();
  let total = 1;
  return {
    add([words], count) {
      const factors = floatsOf(words);
      for (let i = 0; i < count; i++) total = product.times(factors[i]);
    },
    store: ([output]) => output && floatsOf(output).fill(total),
  };
}

/** What begins a new total for an operator, if that has a loop of its own. */
function totalFor(combiner: Combiner): (() => Total) | undefined {
  const { builtin, known } = combiner;
  if (known === 'u32 least pair') return leastPair;
  if (known === 'u32 least triple') return leastTriple;
  if (known === 'f64 least double') return leastDouble;
  if (isFloatProduct(combiner)) return floatProduct;
  return builtin ? builtinTotal(combiner) : doubleFolderFor(combiner);
}

export function prepareReduce(op: ReduceOp<CpuBuffer>, scratch: Scratch, read = readerOf(op)): Task {
  let end = 0;
  const parts = (op.combiner.parts ?? [op.combiner]).map((combiner) => {
    const start = end;
    end += combiner.identity.length;
    const outputs = op.outputs.slice(start, end).map((output) => output?.words);
    return { combiner, start, end, outputs, newTotal: totalFor(combiner) };
  });

  // The parts that have loops of their own share one pass. Each other part takes its own.
  const looped = parts.filter(({ newTotal }) => newTotal);
  const others = parts
    .filter(({ newTotal }) => !newTotal)
    .map(({ combiner, start, end, outputs }): Task => {
      const routine = { ...op.source.routine, results: op.source.routine.results.slice(start, end) };
      const folder = new RowFolder(
        readerOf({ ...op, source: { ...op.source, routine } }),
        op.capacity,
        combiner,
        scratch,
        false,
      );
      return (length, params) => folder.reduce(length, params, outputs);
    });

  return (length, params) => {
    for (const task of others) task(length, params);
    if (looped.length === 0) return;
    const totals = looped.map(({ newTotal }) => (newTotal as () => Total)());
    read(length, params, (words, _, count) => {
      for (let k = 0; k < totals.length; k++) totals[k].add(words.slice(looped[k].start, looped[k].end), count);
    });
    for (let k = 0; k < totals.length; k++) totals[k].store(looped[k].outputs);
  };
}
