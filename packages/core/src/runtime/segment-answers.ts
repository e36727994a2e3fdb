/** The known answers for a backend that cuts segments into tiles. They are a download of their own. */
import type { Calls } from '../calls/methods.js';
import type { BufferRef } from '../program/buffer-ref.js';
import { type KnownAnswer, prefixSums, type Words } from './known-answers.js';

/** What the check of `tally` uses of an instance, whose class imports this file. */
interface WithPlans {
  buffer(type: 'u32', capacity: number): BufferRef<'u32'> & { write(words: Words): void };
  plan(
    build: (p: Calls<'buffers'>) => object,
  ): Promise<{ run(): void; outputs: { counts: { read(): Promise<Words> } } }>;
}

const ROW = 99;
const wholeRows = (x: Words): Words => x.subarray(x.length % ROW);
const rowsOf = (x: Words): Words[] =>
  Array.from({ length: x.length / ROW }, (_, k) => wholeRows(x).slice(k * ROW, (k + 1) * ROW));

/** Ever longer segments, of which the first is empty, and then one that has half of the elements. */
const offsetsFor = ({ length }: Words): number[] => [
  0,
  ...Array.from({ length: Math.sqrt(length / 2) }, (_, k) => k * k),
  length,
];

const segmentsOf = (x: Words): Words[] => offsetsFor(x).flatMap((end, k, all) => (k ? [x.slice(all[k - 1], end)] : []));

const RESULTS = {
  reduce: (segment: Words) => [prefixSums(segment).at(-1) ?? 0],
  scan: (segment: Words) => [...prefixSums(segment)],
  sort: (segment: Words) => [...segment.sort()],
};

/** The least capacity at which a real GPU counts keys in a hash table. */
const TALLIED = 2 ** 22;

export const SEGMENT_ANSWERS: Record<string, KnownAnswer> = {
  'reduce by runs': {
    async run(compute, x) {
      const keys = Uint32Array.from(rowsOf(x).flatMap((row, k) => [...row.fill(k)]));
      return (await compute.reduceByKey(keys, wholeRows(x))).values;
    },
    answer: (x) => rowsOf(x).flatMap(RESULTS.reduce),
  },
  tally: {
    async run(calls, x) {
      const compute = calls as unknown as WithPlans;
      const keys = compute.buffer('u32', TALLIED);
      keys.write(x.map((_, i) => (i % ROW) * 0x1000193));
      const plan = await compute.plan((p) => p.unique(keys));
      plan.run();
      return plan.outputs.counts.read();
    },
    answer: ({ length }) => Array.from({ length: ROW }, (_, key) => Math.ceil((length - key) / ROW)),
  },
};

for (const [name, resultOf] of Object.entries(RESULTS)) {
  const call = name as 'scan';
  SEGMENT_ANSWERS[`${call} by rows`] = {
    run: (compute, x) => compute[call](wholeRows(x), { segments: { size: ROW } }),
    answer: (x) => rowsOf(x).flatMap(resultOf),
  };
  SEGMENT_ANSWERS[`${call} by offsets`] = {
    run: (compute, x) => compute[call](x, { segments: offsetsFor(x) }),
    answer: (x) => segmentsOf(x).flatMap(resultOf),
  };
}
