/** `map`, `gather`, `scatter` and kernels. */
import { type BufferRef, type ElementType, ifElse, kernel, loop, u32, type WordArray } from '@foldscan/core';
import { firstDifference, firstDifferenceIn } from '../compare.js';
import { filled, typeOf } from '../data.js';
import { gathered } from '../oracle.js';
import type { Random } from '../random.js';
import type { Subject } from '../subject.js';

/** Mostly within `range`, with many repeats, and some just or far outside it. */
function someIndices(type: ElementType, length: number, range: number, random: Random): WordArray {
  return filled(type, length, () => (random() % 16 === 0 ? random() : (random() % (range + 4)) - 2));
}

function scattered(type: ElementType, length: number, writes: Iterable<[number, number]>): WordArray {
  const result = filled(type, length, () => 0);
  for (const [index, value] of writes) if (index >= 0 && index < length) result[index] = value;
  return result;
}

function* pairs(indices: WordArray, values: WordArray): Generator<[number, number]> {
  for (let i = 0; i < values.length; i++) yield [indices[i], values[i]];
}

function moveSubjects(): Subject[] {
  return [
    {
      name: 'map of two inputs',
      type: 'i32',
      inputs: (x, random) => [x, filled('f32', x.length, () => (random() % 5) - 2)],
      call: (api, x: BufferRef<'i32'>, y: BufferRef<'f32'>) =>
        api.map([x, y], (a, b, i) => ifElse(b.lt(0), a, i.toI32())),
      check: ([x, y], { result }) =>
        firstDifference(
          'result',
          x.map((a, i) => (y[i] < 0 ? a : i)),
          result,
        ),
    },
    {
      name: 'gather',
      type: 'f32',
      inputs: (x, random) => [x.subarray(x.length >> 2), someIndices('i32', x.length, x.length, random)],
      call: (api, x, indices) => api.gather(x, indices),
      check: ([x, indices], { result }) => firstDifference('result', gathered(x, indices), result),
    },
    {
      name: 'gather stride 3',
      type: 'u32',
      maxLength: 2 ** 16,
      // The first index times the stride wraps to 2.
      inputs: (x, random) => [
        x.subarray(x.length % 3),
        someIndices('u32', x.length >> 1, x.length >> 1, random).fill(0x55555556, 0, 1),
      ],
      call: (api, x, indices) => api.gather(x, indices, { stride: 3 }),
      check: ([x, indices], { result }) =>
        firstDifference(
          'result',
          filled('u32', 3 * indices.length, (i) => x[3 * indices[Math.floor(i / 3)] + (i % 3)] ?? 0),
          result,
        ),
    },
    {
      name: 'scatter',
      type: 'f32',
      inputs: (x, random) => [x, someIndices('i32', x.length, x.length, random)],
      call: (api, x, indices) => api.scatter(x, indices),
      check: ([x, indices], { result }) =>
        firstDifference('result', scattered(typeOf(x), x.length, pairs(indices, x)), result),
    },
    {
      name: 'scatter into few places',
      type: 'u32',
      maxLength: 2 ** 22,
      inputs: (x, random) => [x, someIndices('u32', x.length, 37, random)],
      call: (api, x, indices) => api.scatter(x, indices, { length: 37 }),
      check: ([x, indices], { result }) => firstDifference('result', scattered('u32', 37, pairs(indices, x)), result),
    },
  ];
}

function manyOutputs(): Subject {
  const widths = [1, 1, 1, 1, 1, 1, 2, 3, 3, 4, 5, 8];
  const outputs = Object.fromEntries(
    widths.map((width, k) => [`out${k}`, width === 1 ? 'u32' : (['u32', width] as const)] as const),
  );
  const many = kernel({ inputs: { x: 'u32' }, outputs }, (i, { x }) => {
    const record = (width: number, k: number) =>
      Array.from({ length: width }, (_, field) => x.at(i).add(100 * k + field));
    return Object.fromEntries(widths.map((width, k) => [`out${k}`, width === 1 ? record(1, k)[0] : record(width, k)]));
  });
  return {
    name: 'kernel with twelve outputs and records',
    type: 'u32',
    maxLength: 2 ** 15,
    call: (api, x) => api.dispatch(many, { x }),
    check([x], results) {
      const expected = (width: number, k: number): WordArray =>
        filled('u32', x.length * width, (j) => x[Math.floor(j / width)] + 100 * k + (j % width));
      return firstDifferenceIn(results, Object.fromEntries(widths.map((width, k) => [`out${k}`, expected(width, k)])));
    },
  };
}

function stencil(): Subject {
  const neighbours = kernel(
    { inputs: { x: 'i32' }, outputs: { y: 'i32' }, params: { weights: ['i32', 3] } },
    (i, { x }, { weights }) => ({
      y: x
        .at(i.sub(1))
        .mul(weights[0])
        .add(x.at(i.add(1)).mul(weights.at(i.and(3)))),
    }),
  );
  const weights = [3, -5, 7];
  return {
    name: 'kernel reading past both ends',
    type: 'i32',
    call: (api, x) => api.dispatch(neighbours, { x }, { params: { weights } }),
    check: ([x], { y }) =>
      firstDifference(
        'y',
        x.map((_, i) => (x[i - 1] ?? 0) * 3 + (x[i + 1] ?? 0) * (weights[i & 3] ?? 0)),
        y,
      ),
  };
}

function nestedLoops(): Subject {
  const looping = kernel({ inputs: { x: 'u32' }, outputs: { a: 'u32', b: 'u32' } }, (i, { x }) => {
    const [a, b] = loop(i, i.add(x.at(i).mod(5)), [u32(1), i], (j, [p, q]) => [
      q,
      loop(0, j.and(3), p, (k, r) => r.mul(31).add(x.at(j.add(k)))),
    ]);
    return { a, b };
  });
  return {
    name: 'kernel with nested loops',
    type: 'u32',
    maxLength: 2 ** 22,
    call: (api, x) => api.dispatch(looping, { x }),
    check([x], results) {
      const [a, b] = [new Uint32Array(x.length), new Uint32Array(x.length)];
      for (let i = 0; i < x.length; i++) {
        let [p, q] = [1, i];
        for (let j = i; j < i + (x[i] % 5); j++) {
          for (let k = 0; k < j % 4; k++) p = (p * 31 + (x[j + k] ?? 0)) >>> 0;
          [p, q] = [q, p];
        }
        [a[i], b[i]] = [p, q];
      }
      return firstDifferenceIn(results, { a, b });
    },
  };
}

function scatteredWrites(): Subject {
  const length = 5003;
  const writing = kernel(
    { inputs: { x: 'u32' }, outputs: { places: { scattered: 'u32' }, copy: 'u32' } },
    (i, { x }) => ({
      places: [
        [x.at(i).mod(6000), i],
        [i.div(3), x.at(i)],
      ],
      copy: x.at(i),
    }),
  );
  function* writes(x: WordArray): Generator<[number, number]> {
    for (let i = 0; i < x.length; i++)
      yield* [
        [x[i] % 6000, i],
        [Math.floor(i / 3), x[i]],
      ] as [number, number][];
  }
  return {
    name: 'kernel with scattered writes',
    type: 'u32',
    maxLength: 2 ** 17,
    call: (api, x) => api.dispatch(writing, { x }, { outputs: { places: { length } } }),
    check: ([x], results) => firstDifferenceIn(results, { places: scattered('u32', length, writes(x)), copy: x }),
  };
}

export function kernelSubjects(): Subject[] {
  return [...moveSubjects(), manyOutputs(), stencil(), nestedLoops(), scatteredWrites()];
}
