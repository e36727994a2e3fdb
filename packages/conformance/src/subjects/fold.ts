import type { ElementType, WordArray } from '@foldscan/core';
import { firstDifference } from '../compare.js';
import { filled, TYPES } from '../data.js';
import { indexOfExtreme, naiveOperator, type OperatorName, prefixes, sumTolerance } from '../oracle.js';
import { pick, type Random } from '../random.js';
import type { Subject } from '../subject.js';

function operatorsFor(type: ElementType): OperatorName[] {
  return type === 'f32' ? ['sum', 'product', 'min', 'max'] : ['sum', 'product', 'min', 'max', 'and', 'or', 'xor'];
}

/**
 * Most inputs would take a product or a bitwise operator to a fixed point within a few elements, after which a wrong
 * backend would look right. And accuracy is promised only for float sums that stay finite.
 */
export function suitedTo(op: OperatorName, type: ElementType, x: WordArray, random: Random): WordArray {
  const { length } = x;
  const isRare = (): boolean => random() % length < 24;
  const oneBit = (i: number): number => (isRare() ? 1 << ((x[i] + random()) % 32) : 0);
  const each = (element: (i: number) => number): WordArray => filled(type, length, element);
  if (type === 'f32' && op === 'sum') return each((i) => (Math.abs(x[i]) < 1e28 ? x[i] : x[i] < 0 ? -1e28 : 1e28));
  if (type === 'f32' && op === 'product')
    return each((i) => (x[i] < 0 ? -1 : 1) * (isRare() ? pick(random, [0.5, 0.75, 1.1, 2]) : 1));
  if (op === 'product' && length > 16) return each((i) => x[i] | 1);
  if (op === 'or' && length > 16) return each(oneBit);
  if (op === 'and' && length > 16) return each((i) => ~oneBit(i));
  return x;
}

/** The error allowed in the total of the first `count` elements. */
function toleranceFor(
  op: OperatorName,
  type: ElementType,
  x: ArrayLike<number>,
  totals: Float64Array,
): ((count: number) => number) | undefined {
  if (type !== 'f32' || op === 'min' || op === 'max') return undefined;
  return op === 'sum' ? sumTolerance(x) : (count) => 1e-5 * Math.abs(totals[count]);
}

function foldSubjects(op: OperatorName, type: ElementType): Subject[] {
  const subject = (name: string, call: Subject['call'], part: (length: number) => [number, number]): Subject => ({
    name,
    type,
    inputs: (x, random) => [suitedTo(op, type, x, random)],
    call,
    check([x], { result }) {
      const totals = prefixes(x, naiveOperator(op, type));
      const tolerance = toleranceFor(op, type, x, totals);
      const [start, end] = part(x.length);
      return firstDifference('result', totals.subarray(start, end), result, tolerance && ((i) => tolerance(start + i)));
    },
  });
  return [
    subject(
      `reduce ${op}`,
      (api, x) => api.reduce(x, { op }),
      (n) => [n, n + 1],
    ),
    subject(
      `scan ${op}`,
      (api, x) => api.scan(x, { op }),
      (n) => [1, n + 1],
    ),
    subject(
      `scan ${op} exclusive`,
      (api, x) => api.scan(x, { op, exclusive: true }),
      (n) => [0, n],
    ),
  ];
}

function extremeSubject(name: 'min' | 'max', type: ElementType): Subject {
  return {
    name: `arg${name}`,
    type,
    call: (api, x) => api[`arg${name}`](x),
    check: ([x], { result }) => firstDifference('result', [indexOfExtreme(x, name)], result),
  };
}

export function foldingSubjects(): Subject[] {
  return TYPES.flatMap((type) => [
    ...operatorsFor(type).flatMap((op) => foldSubjects(op, type)),
    extremeSubject('min', type),
    extremeSubject('max', type),
  ]);
}
