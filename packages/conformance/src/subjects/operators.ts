/** Fused maps, and operators of the user's own: not commutative, and on tuples of every width. */
import { type BufferRef, type ElementType, ifElse, operator, type WordArray } from '@foldscan/core';
import { firstDifference, firstDifferenceIn } from '../compare.js';
import { filled } from '../data.js';
import { naiveOperator, prefixes, sumTolerance } from '../oracle.js';
import type { Subject } from '../subject.js';
import { suitedTo } from './fold.js';

type Words = BufferRef<'u32'>;

/** Reduce, scan and exclusive scan by one operator. `step` takes the tuple so far to the next, in plain numbers. */
function bySteps(
  name: string,
  type: ElementType,
  identity: number[],
  step: (total: number[], element: number, index: number) => number[],
  options: object,
  inputs?: Subject['inputs'],
): Subject[] {
  const subject = (label: string, call: Subject['call'], part: (n: number) => [number, number]): Subject => ({
    name: label,
    type,
    maxLength: 2 ** 24,
    inputs,
    call,
    check([x], results) {
      const columns = identity.map((word) => new Float64Array(x.length + 1).fill(word, 0, 1));
      let total = identity;
      for (let i = 0; i < x.length; i++) {
        total = step(total, x[i], i);
        for (let k = 0; k < total.length; k++) columns[k][i + 1] = total[k];
      }
      const expected = columns.map((column, k) => [
        identity.length > 1 ? k : 'result',
        column.subarray(...part(x.length)),
      ]);
      return firstDifferenceIn(results, Object.fromEntries(expected));
    },
  });
  return [
    subject(
      `reduce ${name}`,
      (api, x) => api.reduce(x, options),
      (n) => [n, n + 1],
    ),
    subject(
      `scan ${name}`,
      (api, x) => api.scan(x, options),
      (n) => [1, n + 1],
    ),
    subject(
      `scan ${name} exclusive`,
      (api, x) => api.scan(x, { ...options, exclusive: true }),
      (n) => [0, n],
    ),
  ];
}

export const lastNonZero = () => operator({ type: 'u32', identity: 0, combine: (a, b) => ifElse(b.ne(0), b, a) });

/** Composes maps of the form `x => a * x + b`. */
export const affine = <T extends 'u32' | 'f32'>(type: T) =>
  operator({ type: [type, type], identity: [1, 0], combine: ([a, b], [c, d]) => [a.mul(c), b.mul(c).add(d)] as never });

function exactSubjects(): Subject[] {
  type Word = ReturnType<Words['at']>;
  const dot = (a: number, b: number, c: number, d: number): number => (Math.imul(a, b) + Math.imul(c, d)) >>> 0;
  const matrix = operator({
    type: ['u32', 'u32', 'u32', 'u32'],
    identity: [1, 0, 0, 1],
    combine: ([a, b, c, d], [e, f, g, h]) => [
      a.mul(e).add(b.mul(g)),
      a.mul(f).add(b.mul(h)),
      c.mul(e).add(d.mul(g)),
      c.mul(f).add(d.mul(h)),
    ],
  });
  const extremesAndCount = operator({
    type: ['f32', 'f32', 'u32'],
    identity: [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0],
    combine: (a, b) => [a[0].min(b[0]), a[1].max(b[1]), a[2].add(b[2])],
  });
  const mostlyZero: Subject['inputs'] = (x, random) => [x.map((value) => (random() % x.length < 9 ? value : 0))];
  return [
    ...bySteps('last non-zero', 'u32', [0], ([last], x) => [x || last], { op: lastNonZero() }, mostlyZero),
    ...bySteps('affine', 'u32', [1, 0], ([a, b], x, i) => [dot(a, x | 1, 0, 0), dot(b, x | 1, i, 1)], {
      op: affine('u32'),
      map: (x: Word, i: Word) => [x.or(1), i],
    }),
    ...bySteps(
      'extremes and count',
      'f32',
      [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY, 0],
      ([least, most, count], x) => [Math.min(least, x), Math.max(most, x), count + Number(x > 0)],
      { op: extremesAndCount, map: (x: Word) => [x, x, x.gt(0)] },
    ),
    // Each matrix has determinant −1, so no product wears down to zero.
    ...bySteps('matrix', 'u32', [1, 0, 0, 1], ([a, b, c, d], x) => [dot(a, x, b, 1), a, dot(c, x, d, 1), c], {
      op: matrix,
      map: (x: Word) => [x, x.mul(0).add(1), x.mul(0).add(1), x.mul(0)],
    }),
  ];
}

function floatSubjects(): Subject[] {
  const finite: Subject['inputs'] = (x, random) => [suitedTo('sum', 'f32', x, random)];
  const decays = (x: WordArray, random: () => number): WordArray[] => [
    filled('f32', x.length, () => (random() % 1000) / 1000),
    x.map((value) => (Math.abs(value) < 1 ? value : 1)),
  ];
  return [
    {
      name: 'reduce fused abs',
      type: 'f32',
      inputs: finite,
      call: (api, x: BufferRef<'f32'>) => api.reduce(x, { map: (v) => v.abs() }),
      check([x], { result }) {
        const total = prefixes(x.map(Math.abs), naiveOperator('sum', 'f32')).subarray(x.length);
        return firstDifference('result', total, result, () => sumTolerance(x)(x.length));
      },
    },
    {
      name: 'scan linear recurrence',
      type: 'f32',
      inputs: decays,
      call: (api, a, b) => api.scan([a, b], { op: affine('f32') as never }),
      check([a, b], results) {
        let state = 0;
        const states = Float64Array.from(b, (value, i) => {
          state = a[i] * state + value;
          return state;
        });
        return firstDifference('1', states, results[1], () => 1e-4);
      },
    },
  ];
}

export function operatorSubjects(): Subject[] {
  return [...exactSubjects(), ...floatSubjects()];
}
