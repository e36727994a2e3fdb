/** A plan for each call, on buffers that grow. */
import { ifElse, kernel, operator } from 'foldscan';

const hashed = (i, salt) => Math.imul(i + salt, 0x9e3779b1) >>> 7;
const arrayOf = (Type, length, element) => Type.from({ length }, (_, i) => element(i));

/** The first `n` rows of each input, for a multiple of 4. */
export const INPUTS = {
  x: (n) => arrayOf(Uint32Array, n, (i) => hashed(i, 1)),
  few: (n) => arrayOf(Uint32Array, n, (i) => hashed(i, 2) % 4),
  floats: (n) => arrayOf(Float32Array, n, (i) => (hashed(i, 3) % 1000) / 8),
  doubles: (n) => arrayOf(Float64Array, n, (i) => hashed(i, 4) / 3),
  offsets: (n) => arrayOf(Uint32Array, n / 4 + 1, (i) => 4 * i),
  bits: (n) => arrayOf(Uint8Array, Math.ceil(n / 8), (i) => hashed(i, 5)),
};

const isOdd = (v) => v.and(1).eq(1);
const rows = { size: 4 };
const axis = { size: 2, stride: 2 };
const wide = operator({
  type: ['u64', 'u64', 'u64'],
  identity: [0n, 0n, 0n],
  combine: (a, b) => a.map((each, k) => each.add(b[k])),
});
const spread = kernel(
  { inputs: { a: 'u32', b: 'u32' }, outputs: { pairs: ['u32', 2], sum: 'u32' } },
  (i, { a, b }) => ({ pairs: [a.at(i), i], sum: a.at(i).add(b.at(i)) }),
);

/** Each name begins with its call. */
export const PLANS = {
  reduce: (p, { x }) => p.reduce(x),
  'reduce by offsets': (p, { x, offsets }) => p.reduce(x, { segments: offsets }),
  'reduce by rows': (p, { x }) => p.reduce(x, { segments: rows, op: 'max' }),
  sum: (p, { floats }) => p.sum(floats),
  'reduce doubles by rows': (p, { x }) => p.reduce(x, { segments: rows, map: (v) => v.toF64(), op: 'max' }),
  'scan by offsets': (p, { x, offsets }) => p.scan(x, { segments: offsets }),
  'sort by offsets': (p, { x, offsets }) => p.sort(x, { segments: offsets }),
  'topK by rows': (p, { x }) => p.topK(x, 2, { segments: rows }),
  'sum by rows': (p, { x }) => p.sum(x, { segments: rows }),
  mean: (p, { x, bits }) => p.mean(x, { mask: { bits } }),
  quantile: (p, { floats }) => p.quantile(floats, [0.25, 0.5]),
  'quantile by rows': (p, { x }) => p.quantile(x, [0, 0.5], { segments: rows }),
  groupBy: (p, { few, x }) => p.groupBy(few, { n: { op: 'count' }, median: { op: 'quantile', of: x, q: [0.5, 1] } }),
  'groupBy many keys': (p, { x, few }) => p.groupBy(x, { most: { op: 'max', of: few } }),
  'groupBy numbered': (p, { x, few }) => p.groupBy(few, { total: { op: 'sum', of: x } }, { groups: 3 }),
  scan: (p, { x }) => p.scan(x),
  'scan of a wide tuple': (p, { x }) => p.scan(x, { op: wide, map: (v) => [v.toU64(), v.toU64(), v.toU64()] }),
  'scan in reverse along an axis': (p, { x }) => p.scan(x, { reverse: true, segments: axis }),
  'argmin by rows': (p, { x, few }) => p.argmin(x, { segments: rows, mask: few }),
  argmin: (p, { floats }) => p.argmin(floats),
  argmax: (p, { doubles }) => p.argmax(doubles),
  sort: (p, { x }) => p.sort(x),
  'sort by rows': (p, { x }) => p.sort(x, { segments: rows }),
  'sort by two keys along an axis': (p, { few, x }) => p.sort([few, x], { segments: axis }),
  argsort: (p, { doubles }) => p.argsort(doubles),
  sortByKey: (p, { few, x }) => p.sortByKey(few, x, { bits: 3 }),
  topK: (p, { x }) => [p.topK(x, 20), p.topK(x, 20, { smallest: true })],
  'topK with a capacity': (p, { x, few }) => p.topK(x, 50, { capacity: 60, mask: few }),
  'topK by offsets': (p, { x, offsets }) => p.topK(x, 2, { segments: offsets }),
  compact: (p, { x }) => p.scan(p.compact(x, isOdd)),
  indicesWhere: (p, { few }) => p.indicesWhere(few, isOdd),
  gather: (p, { x, few }) => p.gather(x, few),
  scatter: (p, { x, few }) => [p.scatter(x, few), p.scatter(x, few, { length: p.length(x) })],
  histogram: (p, { floats, few }) => p.histogram(floats, { bins: 9, range: [0, 100], weights: few }),
  'histogram by rows': (p, { few, floats }) =>
    p.histogram([few, floats], {
      bins: [2, 2],
      range: [
        [0, 4],
        [0, 100],
      ],
      segments: rows,
    }),
  reduceByKey: (p, { few, x }) => p.reduceByKey(few, x),
  unique: (p, { few }) => p.unique(few),
  'unique with an inverse': (p, { x, few }) => p.unique(x, { mask: few, inverse: true }),
  'searchSorted by rows': (p, { few }) => p.searchSorted(p.sort(few, { segments: rows }), few, { segments: rows }),
  searchSorted: (p, { offsets, few }) => p.searchSorted(offsets, few),
  slice: (p, { x }) => p.scan(p.slice(x, { stride: -3 })),
  expand: (p, { few }) =>
    p.expand(
      p.map(few, (v, i) => ifElse(i.mod(256).lt(40), v, 0)),
      { capacity: 3000 },
    ),
  merge: (p, { offsets, few }) => p.merge(offsets, p.sort(few)),
  map: (p, { x, few }) => p.map(x, (v, i) => v.add(few.at(i))),
  'map of a shorter buffer': (p, { x, offsets }) =>
    p.map(x, (v, i) => ifElse(i.lt(p.length(offsets).at(0)), offsets.at(i), v)),
  dispatch: (p, { x, few }) => p.dispatch(spread, { a: x, b: few }),
};

const leavesOf = (result) => ('capacity' in result ? [result] : Object.values(result).flatMap(leavesOf));

/** One of `PLANS` on buffers for `n` rows, which may have a ceiling of `most` rows. */
export async function growingPlan(compute, name, n, most?) {
  const buffers = {};
  const lengthFor = (key, count) => ({ offsets: count / 4 + 1, bits: Math.ceil(count / 8) })[key] ?? count;
  const make = (key, count) => compute.buffer(INPUTS[key](count), { maxCapacity: most && lengthFor(key, most) });
  const used = new Proxy(buffers, { get: (_, key) => (buffers[key] ??= make(key, n)) });
  let traces = 0;
  const plan = await compute.plan((p) => {
    traces++;
    return { ...leavesOf(PLANS[name](p, used)) };
  });
  const owned = [plan, ...Object.values(buffers)];
  return {
    plan,
    traces: () => traces,
    /** Without `isFilled`, only the memory grows. */
    async grow(count, isFilled = true) {
      for (const [key, buffer] of Object.entries(buffers)) {
        await buffer.grow(lengthFor(key, count));
        if (isFilled) buffer.write(INPUTS[key](count).subarray(buffer.length), { offset: buffer.length });
      }
    },
    async on(count) {
      const pairs = Object.entries(buffers).map(([key, buffer]) => [buffer, make(key, count)]);
      const other = await plan.on(pairs);
      owned.push(other, ...pairs.map(([, buffer]) => buffer));
      return other;
    },
    destroy() {
      for (const each of owned) each.destroy();
    },
  };
}

/** As text, which is quick to compare and can leave a page. */
export function resultsOf(plan) {
  plan.run();
  return Promise.all(Object.values(plan.outputs).map(async (output) => (await output.read()).join()));
}

/** What a plan that was built for just `n` rows gives. */
export async function expectedOf(cpu, name, n) {
  const fresh = await growingPlan(cpu, name, n);
  return resultsOf(fresh.plan).finally(fresh.destroy);
}
