/** The calls on 64-bit arrays, which intake.ts loads. */
import type { CallName } from '../calls/table.js';
import { dispatch, histogram, map, reduce, scan } from './arithmetic.js';
import type { Run } from './intake.js';
import { ORDER_CALLS } from './order.js';

type WideCall = (run: Run, a: unknown, b: unknown, c: unknown) => unknown;

export const WIDE_CALLS: Record<CallName, WideCall> = {
  ...ORDER_CALLS,
  reduce: (_, x, options) => reduce(x, options),
  scan: (_, x, options) => scan(x, options),
  map: (_, x, fn) => map(x, fn),
  histogram: (_, x, options) => histogram(x, options),
  dispatch: (_, kernel, inputs, options) => dispatch(kernel, inputs, options),
};
