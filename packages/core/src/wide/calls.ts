/** Array calls on `Float64Array`, `number[]` and BigInt arrays, which are never rounded to 32 bits. */
import { isList } from '../calls/elements.js';
import type { CallName } from '../calls/table.js';
import { dispatch, histogram, map, reduce, scan } from './arithmetic.js';
import { isWide } from './columns.js';
import { ORDER_CALLS, type Run } from './order.js';

type WideCall = (run: Run, a: unknown, b: unknown, c: unknown) => unknown;

const WIDE_CALLS: Record<CallName, WideCall> = {
  ...ORDER_CALLS,
  reduce: (_, x, options) => reduce(x, options),
  scan: (_, x, options) => scan(x, options),
  map: (_, x, fn) => map(x, fn),
  histogram: (_, x, options) => histogram(x, options),
  dispatch: (_, kernel, inputs, options) => dispatch(kernel, inputs, options),
};

/** The arguments that hold data. Indices, flags and offsets may be of any kind without changing where a call runs. */
function dataOf(name: CallName, [first, second]: readonly unknown[]): unknown[] {
  if (name === 'dispatch') return Object.values(second ?? {});
  if (name === 'histogram') return [first, (second as { weights?: unknown } | undefined)?.weights];
  const hasTwo = name === 'sortByKey' || name === 'reduceByKey' || name === 'searchSorted';
  return (hasTwo ? [first, second] : [first]).flatMap((each) => (isList(each) ? each : [each]));
}

/** What makes the call, if any of its data is wide. */
export function wideCallFor(name: CallName, args: readonly unknown[]): WideCall | undefined {
  return dataOf(name, args).some(isWide) ? WIDE_CALLS[name] : undefined;
}
