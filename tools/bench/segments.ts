/** Reduces, scans and sorts of segments, however their sizes are spread. */
import type { BufferRef } from 'foldscan';
import { isSortedFrom } from './checks.js';
import { type Input, inputOf } from './inputs.js';
import { rowFor } from './shapes/checks.js';
import type { Work } from './works.js';

const SPREADS = ['all empty', 'all of one element', 'one giant'] as const;
/** Sizes that divide no tile. */
const ODD_ROWS = [3, 5000, 1_000_003] as const;

/** Segments by the size of each, or by the name of their offsets. */
type Cut = number | 'ragged' | (typeof SPREADS)[number];

export function offsetsOf(cut: Cut, length: number): Input {
  if (typeof cut === 'string') return inputOf(`${cut} offsets`, length);
  const size = rowFor(cut, length);
  return new Uint32Array(Math.floor(length / size) + 1).map((_, row) => row * size);
}

function everySegment(cut: Cut, x: Input, isRight: (start: number, end: number, k: number) => boolean): boolean {
  const offsets = offsetsOf(cut, x.length);
  for (let k = 0; k + 1 < offsets.length; k++) if (!isRight(offsets[k], offsets[k + 1], k)) return false;
  return true;
}

function inSegments(call: 'reduce' | 'scan' | 'sort', cut: Cut, check: Work['check']): Work {
  return {
    input: call === 'sort' ? 'random' : 'floats',
    view: (x) => (typeof cut === 'string' ? x : x.subarray(0, x.length - (x.length % rowFor(cut, x.length)))),
    call(p, x: BufferRef<'u32'>, _, column) {
      const segments = typeof cut === 'string' ? column(`${cut} offsets`) : { size: rowFor(cut, x.capacity) };
      return p[call as 'scan'](x, { segments: segments as BufferRef<'u32'> });
    },
    check,
  };
}

export function sumsOf(call: 'reduce' | 'scan', cut: Cut): Work {
  const isNear = (found: number, sum: number, count: number): boolean => Math.abs(found - sum) <= 1e-5 * count;
  const isScan = call === 'scan';
  return inSegments(call, cut, (x, y) =>
    everySegment(cut, x, (start, end, k) => {
      let sum = 0;
      for (let i = start; i < end; i++) {
        sum += x[i];
        if (isScan && !isNear(y[i], sum, i + 1 - start)) return false;
      }
      return isScan || isNear(y[k], sum, end - start);
    }),
  );
}

export const sortsOf = (cut: Cut): Work =>
  inSegments('sort', cut, (x, y) => everySegment(cut, x, (start, end) => isSortedFrom(start, end, x, y)));

type Spread = (typeof SPREADS)[number] | `rows of ${(typeof ODD_ROWS)[number]}`;

export const SPREAD_WORKS = Object.fromEntries(
  (['reduce', 'scan', 'sort'] as const).flatMap((call) =>
    [...SPREADS, ...ODD_ROWS].map((cut) => [
      `${call}, ${typeof cut === 'string' ? cut : `rows of ${cut}`}`,
      call === 'sort' ? sortsOf(cut) : sumsOf(call, cut),
    ]),
  ),
) as Record<`${'reduce' | 'scan' | 'sort'}, ${Spread}`, Work>;
