/** The calls on rows, axes and slices, by hand. */
import { plainOrder } from '../../harness/plain/bvh.js';
import { type Input, inputOf, SORTED_ROW } from '../inputs.js';
import { offsetsOf } from '../segments.js';
import { rowFor } from '../shapes/checks.js';
import type { Loop } from './loop.js';

const sumsOfRows =
  (most: number): Loop =>
  (x, room) => {
    const size = rowFor(most, x.length);
    const sums = room(Float32Array, x.length / size);
    for (let row = 0; row < sums.length; row++) {
      let total = 0;
      for (let i = row * size, end = i + size; i < end; i++) total += x[i];
      sums[row] = total;
    }
    return sums;
  };

const sumsOfSegments: Loop = (x, room) => {
  const offsets = offsetsOf('ragged', x.length);
  const sums = room(Float32Array, offsets.length - 1);
  for (let k = 0; k < sums.length; k++) {
    let total = 0;
    for (let i = offsets[k], end = offsets[k + 1]; i < end; i++) total += x[i];
    sums[k] = total;
  }
  return sums;
};

const scanOfRows: Loop = (x, room) => {
  const out = room(Float32Array, x.length);
  for (let start = 0; start < x.length; start += 1024)
    for (let i = start, total = 0; i < start + 1024; i++) out[i] = total += x[i];
  return out;
};

const sortOfSegments =
  (cut: number | 'ragged'): Loop =>
  (x, room) => {
    const [offsets, out] = [offsetsOf(cut, x.length), room(Uint32Array, x.length)];
    out.set(x);
    for (let k = 0; k + 1 < offsets.length; k++) out.subarray(offsets[k], offsets[k + 1]).sort();
    return out;
  };

const argmaxOfRows =
  (longest: number): Loop =>
  (x, room) => {
    const size = rowFor(longest, x.length);
    const found = room(Int32Array, x.length / size);
    for (let row = 0; row < found.length; row++) {
      let at = row * size;
      for (let i = at + 1, end = at + size, most = x[at]; i < end; i++) {
        if (x[i] <= most) continue;
        most = x[i];
        at = i;
      }
      found[row] = at;
    }
    return found;
  };

const topOfRows: Loop = (x, room) => {
  const size = rowFor(32_768, x.length);
  const best = room(Uint32Array, (40 * x.length) / size);
  for (let start = 0, first = 0; start < x.length; start += size, first += 40) {
    for (let i = start, end = first, bar = Number.NEGATIVE_INFINITY; i < start + size; i++) {
      if (x[i] <= bar) continue;
      let at = end < first + 40 ? end++ : end - 1;
      for (; at > first && x[best[at - 1]] < x[i]; at--) best[at] = best[at - 1];
      best[at] = i;
      if (end === first + 40) bar = x[best[end - 1]];
    }
  }
  return best;
};

const histogramOfRows: Loop = (x, room) => {
  const counts = room(Uint32Array, 256 * Math.ceil(x.length / 4096)).fill(0);
  for (let i = 0; i < x.length; i++) counts[256 * (i >> 12) + x[i]]++;
  return counts;
};

const histogramOnGrid: Loop = (x) => {
  const [second, counts] = [inputOf('24 keys', x.length), new Uint32Array(256 * 24)];
  for (let i = 0; i < x.length; i++) counts[24 * x[i] + second[i]]++;
  return counts;
};

const signed = ({ buffer }: Input): Int32Array => new Int32Array(buffer);

const sumsOfColumns =
  (widthOf: (length: number) => number): Loop =>
  (input) => {
    const [x, sums] = [signed(input), new Int32Array(widthOf(input.length))];
    for (let start = 0; start < x.length; start += sums.length)
      for (let column = 0; column < sums.length; column++) sums[column] += x[start + column];
    return new Uint32Array(sums.buffer);
  };

const scanOfColumns: Loop = (input, room) => {
  const output = room(Uint32Array, input.length);
  const [x, out, width] = [signed(input), signed(output), Math.sqrt(input.length) | 0];
  out.set(x.subarray(0, width));
  for (let i = width; i < x.length; i++) out[i] = out[i - width] + x[i];
  return output;
};

const suffixSums: Loop = (input, room) => {
  const output = room(Uint32Array, input.length);
  const [x, out] = [signed(input), signed(output)];
  for (let i = x.length - 1, total = 0; i >= 0; i--) out[i] = total = (total + x[i]) | 0;
  return output;
};

const orderByTwoKeys: Loop = (x) => {
  const [first, bySecond] = [inputOf('24 keys', x.length), plainOrder(x)];
  return plainOrder(bySecond.map((i) => first[i])).map((place) => bySecond[place]);
};

const inverseOfUnique: Loop = (x, room) => {
  const [places, inverse] = [new Map<number, number>(), room(Uint32Array, x.length)];
  for (let i = 0; i < x.length; i++) {
    const place = places.get(x[i]);
    inverse[i] = place ?? places.size;
    if (place === undefined) places.set(x[i], places.size);
  }
  const ranks = new Uint32Array(places.size);
  for (const [rank, key] of Uint32Array.from(places.keys()).sort().entries()) ranks[places.get(key) as number] = rank;
  for (let i = 0; i < x.length; i++) inverse[i] = ranks[inverse[i]];
  return inverse;
};

const everyFourth: Loop = (x, room) => {
  const out = room(Uint32Array, x.length / 4);
  for (let i = 0; i < out.length; i++) out[i] = x[4 * i + 1];
  return out;
};

const expand: Loop = (counts, room) => {
  const [sources, ranks] = [room(Uint32Array, counts.length), room(Uint32Array, counts.length)];
  for (let i = 0, place = 0; i < counts.length; i++) {
    for (let rank = 0, count = counts[i]; rank < count; rank++) {
      sources[place] = i;
      ranks[place++] = rank;
    }
  }
  return ranks;
};

const merge: Loop = (a, room) => {
  const b = inputOf('sorted unevenly', a.length);
  const [keys, indices] = [room(Uint32Array, 2 * a.length), room(Uint32Array, 2 * a.length)];
  for (let place = 0, i = 0, j = 0; place < keys.length; place++) {
    if (j === b.length || (i < a.length && a[i] <= b[j])) {
      keys[place] = a[i];
      indices[place] = i++;
    } else {
      keys[place] = b[j];
      indices[place] = a.length + j++;
    }
  }
  return indices;
};

const searchInRows: Loop = (needles, room) => {
  const [keys, out] = [inputOf('sorted rows', needles.length), room(Uint32Array, needles.length)];
  for (let i = 0; i < needles.length; i++) {
    let low = i - (i % SORTED_ROW);
    for (let high = low + SORTED_ROW; low < high; ) {
      const middle = (low + high) >>> 1;
      if (keys[middle] < needles[i]) low = middle + 1;
      else high = middle;
    }
    out[i] = low;
  }
  return out;
};

export const SHAPE_LOOPS = {
  'reduce, rows of 16': sumsOfRows(16),
  'reduce, rows of 1024': sumsOfRows(1024),
  'reduce, ragged': sumsOfSegments,
  'scan, rows of 1024': scanOfRows,
  'sort, rows of 32': sortOfSegments(32),
  'sort, rows of 1024': sortOfSegments(1024),
  'sort, ragged': sortOfSegments('ragged'),
  'shapes, argmax of rows of 16': argmaxOfRows(16),
  'shapes, argmax of rows of 32768': argmaxOfRows(32_768),
  'shapes, top 40 of rows of 32768': topOfRows,
  'shapes, histogram of rows of 4096': histogramOfRows,
  'shapes, histogram on a grid of 256 by 24': histogramOnGrid,
  'shapes, reduce down the columns of a square': sumsOfColumns(Math.sqrt),
  'shapes, reduce down 4 columns': sumsOfColumns(() => 4),
  'shapes, scan down the columns of a square': scanOfColumns,
  'shapes, reverse scan': suffixSums,
  'shapes, argsort by two keys': orderByTwoKeys,
  'shapes, unique with inverse': inverseOfUnique,
  'shapes, slice of every fourth': everyFourth,
  'shapes, expand of even counts': expand,
  'shapes, expand of skewed counts': expand,
  'shapes, merge': merge,
  'shapes, searchSorted in rows of 1024': searchInRows,
} satisfies Record<string, Loop>;
