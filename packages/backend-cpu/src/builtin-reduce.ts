/** The commonest reductions: of one word, by a built-in operator. */
import type { Combiner, ReduceOp } from '@foldscan/core';
import type { CpuBuffer, Scratch, Task } from './buffer.js';
import { type Builtins, type Elements, isFloatProduct, loopOf } from './builtins.js';
import { readerOf } from './source.js';
import type { Total } from './total.js';

// biome-ignore format: a table
const REDUCES: Builtins<(total: number, x: Elements, n: number, flip: number) => number> = {
  ofIntegers: {
    // V8 is slow to carry a full word from one turn of a loop to the next, so each turn takes eight.
    sum(total, x, n) {
      let t = +total, i = 0;
      for (const end = n & ~7; i < end; i += 8) {
        const last = x[i + 7];
        t += (x[i] + x[i + 1] + x[i + 2] + x[i + 3] + x[i + 4] + x[i + 5] + x[i + 6] + last) | 0;
      }
      for (; i < n; i++) t += x[i];
      return t | 0;
    },
    product(total, x, n) { let t = total | 0; for (let i = 0; i < n; i++) t = Math.imul(t, x[i]); return t; },
    min(total, x, n, flip) { let t = total | 0; for (let i = 0; i < n; i++) if ((x[i] ^ flip) < (t ^ flip)) t = x[i]; return t; },
    and(total, x, n) { let t = total | 0; for (let i = 0; i < n; i++) t &= x[i]; return t; },
    or(total, x, n) { let t = total | 0; for (let i = 0; i < n; i++) t |= x[i]; return t; },
    xor(total, x, n) { let t = total | 0; for (let i = 0; i < n; i++) t ^= x[i]; return t; },
  },
  ofFloats: {
    sum(total, x, n) { let t = +total; for (let i = 0; i < n; i++) t += x[i]; return t; },
    min(total, x, n) { let t = +total; for (let i = 0; i < n; i++) t = Math.min(t, x[i]); return t; },
    max(total, x, n) { let t = +total; for (let i = 0; i < n; i++) t = Math.max(t, x[i]); return t; },
  },
};

export const isBuiltin = (combiner: Combiner): boolean => combiner.builtin !== undefined && !isFloatProduct(combiner);

/** What begins a new total for such an operator. */
export function builtinTotal({ builtin, identity }: Combiner): () => Total {
  const { loop: reduce, flip, view } = loopOf(REDUCES, builtin as NonNullable<typeof builtin>);
  const [first] = view(Int32Array.from(identity));
  return () => {
    let total = first;
    return {
      add([words], count) {
        total = reduce(total, view(words), count, flip);
      },
      store: ([output]) => output && view(output).fill(total),
    };
  };
}

export function prepareBuiltinReduce(op: ReduceOp<CpuBuffer>, _scratch: Scratch, read = readerOf(op)): Task {
  const newTotal = builtinTotal(op.combiner);
  const outputs = op.outputs.map((output) => output?.words);
  return (length, params) => {
    const total = newTotal();
    read(length, params, (words, _, count) => total.add(words, count));
    total.store(outputs);
  };
}
