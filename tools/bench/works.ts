/** What is timed: each work's input, foldscan's way to do it, and the check of anyone's result. */
import { type BufferRef, ifElse, kernel, type Planner } from 'foldscan';
import { ARITHMETIC_WORKS } from './arithmetic.js';
import { type Check, countsBytes, isCopy, isNear, isOrder, isOrderBelow, isSorted, keepsOdd, sums } from './checks.js';
import { elementwise, stencil } from './cpu/loops.js';
import { EVERYDAY_WORKS } from './everyday.js';
import type { Distribution, Input } from './inputs.js';
import { SPREAD_WORKS } from './segments.js';
import { EXAMPLE_WORKS } from './shapes/examples.js';
import { SHAPE_WORKS } from './shapes/works.js';
import { STATISTICS_WORKS } from './statistics/works.js';

export interface Work {
  readonly input: Distribution;
  /** What foldscan is given, if that is a part of the input or another type. The check gets the input itself. */
  view?(x: Input): Input | BigUint64Array;
  readonly check: Check;
  /** For a peer that does not promise the exact result. */
  readonly checkInexact?: Check;
  /** Whether it is several calls. Those are never timed as array calls, but as a plan with its writes and its read. */
  readonly isJob?: boolean;
  /** The part that is checked, of a result that has several. */
  // biome-ignore lint/suspicious/noExplicitAny: each call has parts of its own
  checked?(result: any): unknown;
  /** `values` gives the indices, for a work that moves values, and `column` any other input of the same length. */
  call(p: Planner, x: BufferRef, values: () => BufferRef<'u32'>, column: (name: Distribution) => BufferRef): object;
}

export const checkedPartOf = ({ checked }: Work, result: unknown): unknown => (checked ? checked(result) : result);

export const viewOf = ({ view }: Work, x: Input): Input => (view ? (view(x) as Input) : x);

const laplacianFor = (width: number) =>
  kernel({ inputs: { x: 'f32' }, outputs: { y: 'f32' } }, (i, { x }) => {
    const column = i.and(width - 1);
    const across = ifElse(column.eq(0), 0, x.at(i.sub(1))).add(ifElse(column.eq(width - 1), 0, x.at(i.add(1))));
    return { y: across.add(x.at(i.sub(width)).add(x.at(i.add(width)))).sub(x.at(i).mul(4)) };
  });

const argsort = (input: Distribution): Work => ({ input, call: (p, x) => p.argsort(x), check: isOrder(1) });
const histogram = (input: Distribution): Work => ({
  input,
  call: (p, x) => p.histogram(x, { bins: 256 }),
  check: countsBytes,
});

/**
 * The job of a renderer of points: a depth from three inputs, a cull that keeps this share, and the indices of the rest
 * from back to front. The last two inputs are indices, whose terms cancel, so that a check can know each depth exactly.
 */
function cullAndSort(share: number): Work {
  const far = Math.fround(2 * share - 1);
  return {
    input: 'floats',
    isJob: true,
    call(p, x: BufferRef<'f32'>, values) {
      const depth = p.map([x, values(), values()], (px, py, pz) => px.add(py.sub(pz).toF32()));
      const visible = p.indicesWhere(depth, (d) => d.lt(far));
      return p.gather(visible, p.argsort(p.gather(depth, visible), { descending: true }));
    },
    check: isOrderBelow(far),
  };
}

const copy: Work = { input: 'random', call: (_, x) => x, check: isCopy };

/** These are not calls, so contenders/transfers.ts does them. */
export const TRANSFER_WORKS = { write: copy, 'read into a new array': copy, 'read into an existing array': copy };

export const WORKS = {
  copy,
  ...TRANSFER_WORKS,
  reduce: { input: 'random', call: (p, x: BufferRef<'u32'>) => p.reduce(x), check: sums('the total') },
  'reduce f32': { input: 'floats', call: (p, x: BufferRef<'f32'>) => p.reduce(x), check: sums('the total') },
  'reduce f32, fused abs': {
    input: 'floats',
    call: (p, x: BufferRef<'f32'>) => p.reduce(x, { map: (v) => v.abs() }),
    check: sums('the total', Math.abs),
  },
  scan: { input: 'random', call: (p, x: BufferRef<'u32'>) => p.scan(x), check: sums('each prefix') },
  'scan f32': { input: 'floats', call: (p, x: BufferRef<'f32'>) => p.scan(x), check: sums('each prefix') },
  compact: { input: 'random', call: (p, x: BufferRef<'u32'>) => p.compact(x, (v) => v.and(1)), check: keepsOdd },
  histogram: histogram('bytes'),
  'histogram, all equal': histogram('all equal'),
  sort: { input: 'random', call: (p, x) => p.sort(x), check: isSorted },
  sortByKey: {
    input: 'random',
    call: (p, x, values) => p.sortByKey(x, values()),
    checked: ({ values }) => values,
    check: isOrder(1),
  },
  argsort: argsort('random'),
  'argsort, sorted': argsort('sorted'),
  'argsort, all equal': argsort('all equal'),
  'argsort, few values': argsort('few values'),
  'argsort f32, descending': {
    input: 'floats',
    call: (p, x) => p.argsort(x, { descending: true }),
    check: isOrder(-1),
  },
  topK: { input: 'random', call: (p, x) => p.topK(x, 100), checked: ({ indices }) => indices, check: isOrder(-1, 100) },
  elementwise: {
    input: 'floats',
    call: (p, x: BufferRef<'f32'>) => p.map(x, (v) => v.add(2.5).mul(v).sub(1)),
    check: isNear(elementwise),
  },
  'cull and sort, 85% kept': cullAndSort(0.85),
  'cull and sort, 0.1% kept': cullAndSort(0.001),
  'three maps, then reduce': {
    isJob: true,
    input: 'random',
    call(p, x: BufferRef<'u32'>) {
      const scaled = p.map(x, (v) => v.mul(3));
      const shifted = p.map(scaled, (v) => v.add(7));
      return p.reduce(p.map(shifted, (v) => v.xor(0x5555)));
    },
    check: sums('the total', (value) => (3 * value + 7) ^ 0x5555),
  },
  stencil: {
    input: 'floats',
    isJob: true,
    call: (p, x: BufferRef<'f32'>) => p.dispatch(laplacianFor(Math.sqrt(x.capacity)), { x }),
    checked: ({ y }) => y,
    check: isNear(stencil),
  },
  ...EVERYDAY_WORKS,
  ...SPREAD_WORKS,
  ...ARITHMETIC_WORKS,
  ...STATISTICS_WORKS,
  ...SHAPE_WORKS,
  ...EXAMPLE_WORKS,
} satisfies Record<string, Work>;

export type WorkName = keyof typeof WORKS;
