/** Reduces and scans of doubles by the built-in operators. */
import type { Combiner } from '@foldscan/core';
import { eachBlockOfDoubles, splitBlock } from './doubles.js';

/** Turns each of `n` doubles into the total so far. `state` holds that total, and what its roundings have lost. */
type Running = (n: number, x: Float64Array, state: Float64Array, heads?: Int32Array) => void;

/** Neumaier's compensated sum, so that a long sum loses no more than a short one. It begins anew at each head. */
const runningSum: Running = (n, x, state, heads) => {
  let sum = state[0];
  let lost = state[1];
  for (let i = 0; i < n; i++) {
    if (heads?.[i]) sum = lost = 0;
    const next = sum + x[i];
    lost += Math.abs(sum) >= Math.abs(x[i]) ? sum - next + x[i] : x[i] - next + sum;
    sum = next;
    x[i] = Number.isFinite(sum) ? sum + lost : sum;
  }
  state[0] = sum;
  state[1] = lost;
};

// biome-ignore format: a table
const RUNNING: Record<string, readonly [identity: number, loop: Running] | undefined> = {
  'f64 sum': [0, runningSum],
  'f64 segmented sum': [0, runningSum],
  'f64 min': [Infinity, (n, x, state) => { for (let i = 0; i < n; i++) x[i] = state[0] = Math.min(state[0], x[i]); }],
  'f64 max': [-Infinity, (n, x, state) => { for (let i = 0; i < n; i++) x[i] = state[0] = Math.max(state[0], x[i]); }],
};

interface DoubleFolder {
  /** With `outputs`, the total after each element goes to them, from `at` on. */
  add(words: readonly Int32Array[], count: number, outputs?: Int32Array[], at?: number): void;
  store(outputs: readonly (Int32Array | undefined)[]): void;
}

/** What begins a new reduce or scan of doubles, if the operator is one of the built-in ones above. */
export function doubleFolderFor({ known = '' }: Combiner): (() => DoubleFolder) | undefined {
  const [identity, loop] = RUNNING[known] ?? [];
  if (!loop) return undefined;
  return () => {
    const state = Float64Array.of(identity as number, 0);
    const total = state.slice(0, 1);
    return {
      add(words, count, outputs, at = 0) {
        const [low, high] = words.slice(-2);
        const heads = words.length > 2 ? words[0] : undefined;
        eachBlockOfDoubles(count, low, high, (n, doubles, start) => {
          loop(n, doubles, state, heads?.subarray(start));
          total[0] = doubles[n - 1];
          if (outputs) splitBlock(n, outputs[words.length - 2], outputs[words.length - 1], at + start);
        });
      },
      store: (outputs) => outputs.map((output, k) => output?.fill(new Int32Array(total.buffer)[k])),
    };
  };
}
