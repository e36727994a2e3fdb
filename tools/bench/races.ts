/** Runs a work many times, and compares every result on the device with a first one that the host has checked. */
import type { BufferRef, ComputeBuffer, Value } from 'foldscan';
import { openTarget, type Target } from '../harness/targets.js';
import { takeErrors } from '../harness/watch.js';
import { type Distribution, inputOf } from './inputs.js';
import { SPREAD_WORKS } from './segments.js';
import { checkedPartOf, viewOf, WORKS, type Work, type WorkName } from './works.js';

/** Those with atomics, barriers or waits between workgroups. */
export const RACY_WORKS: readonly WorkName[] = [
  'reduce',
  'scan',
  'scan f32',
  'compact',
  'histogram',
  'sort',
  'argsort',
  'argsort, few values',
  'topK',
  'sum f32',
  'sum f64',
  'sum f64, every exponent',
  'histogram, f32 weights',
  'mean, masked, 24 groups',
  'median',
  'groupBy, 1000 keys',
  'groupBy, 1000 scattered keys',
  'groupBy, skewed keys, groups given',
  'reduce, rows of 16',
  'reduce, rows of 1024',
  'reduce, ragged',
  'scan, rows of 1024',
  'sort, rows of 32',
  'sort, rows of 1024',
  'sort, ragged',
  ...(Object.keys(SPREAD_WORKS) as WorkName[]),
  'reduceByKey',
  'unique',
  'unique, small keys',
  'argsort, keys below 2^16',
  'argsort u64',
  'histogram over a range',
  'softmax, rows of 1024',
  'shapes, argmax of rows of 16',
  'shapes, argmax of rows of 32768',
  'shapes, top 40 of rows of 32768',
];

/** Gives the problems. */
export async function race(target: Target, name: WorkName, exponent: number, times: number): Promise<string[]> {
  const compute = await openTarget(target);
  try {
    const work: Work = WORKS[name];
    const input = inputOf(work.input, 2 ** exponent);
    const column = (distribution: Distribution): ComputeBuffer =>
      compute.buffer(inputOf(distribution, 2 ** exponent)) as ComputeBuffer;
    const [x, original] = [0, 1].map(() => compute.buffer(viewOf(work, input)) as ComputeBuffer);
    const plan = await compute.plan((p) => {
      const result = work.call(p, x, () => x as never, column);
      return { y: checkedPartOf(work, result) as BufferRef };
    });
    plan.run();
    const first = await plan.outputs.y.read();
    if (!work.check(input, first)) return [`${name} at 2^${exponent} was wrong`];

    const [expected, wrongRuns] = [compute.buffer(first), compute.buffer(Uint32Array.of(0))];
    const compare = await compute.plan((p) => {
      const { y } = plan.outputs;
      const differs = p.reduce([y, expected], { map: (a, b) => a.ne(b as never), op: 'or' });
      const isWrong = p.map(p.length(y), (length) => length.ne(first.length).or(differs.at(0).ne(0)));
      p.assign(
        wrongRuns,
        p.map(wrongRuns, (count) => count.add(isWrong.at(0))),
      );
    });
    // A run on other data comes between, so that one which wrote nothing cannot pass. That data is half of the input,
    // backwards and twice over: a mere shuffle would sort and count to the same result.
    const otherAt = (_: unknown, i: Value<'u32'>): unknown => original.at(i.not().add(x.capacity).shr(1));
    const change = await compute.plan((p) => p.assign(x, p.map(original, otherAt as never) as never));
    const restore = await compute.plan((p) => p.assign(x, p.map(original, (v) => v) as never));
    for (let run = 0; run < times; run++) for (const each of [change, plan, restore, plan, compare]) each.run();
    const [wrong] = await wrongRuns.read();
    return [...(wrong > 0 ? [`${name} at 2^${exponent} differed in ${wrong} of ${times} runs`] : []), ...takeErrors()];
  } finally {
    compute.destroy();
  }
}
