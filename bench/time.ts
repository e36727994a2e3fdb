/** Times one work on one backend, and checks the result of the last timed run. */
import type { Compute, ComputeBuffer } from 'foldscan';
import { openTarget, type Target } from '../harness/targets.js';
import { describeDifference } from '../packages/conformance/src/compare.js';
import { asArrayCall, byName, inputsFor, mapValues } from '../packages/conformance/src/product.js';
import { seeded } from '../packages/conformance/src/random.js';
import type { Results, Subject } from '../packages/conformance/src/subject.js';
import type { WordArray } from '../packages/core/src/types.js';
import { type Effort, FULL_EFFORT, measure } from './measure.js';
import { workNamed } from './works.js';

export interface TimeJob {
  readonly target: Target;
  readonly work: string;
  readonly length: number;
  /** Whether the data stays on the device, or goes there and back in an array call. */
  readonly mode: 'resident' | 'arrays';
  readonly effort?: Effort;
}

export interface Timing {
  readonly device: string;
  readonly milliseconds: number;
}

type Timer = (compute: Compute, subject: Subject, inputs: WordArray[], effort: Effort) => Promise<[number, Results]>;

const resident: Timer = async (compute, subject, inputs, effort) => {
  const buffers = inputs.map((input) => compute.buffer(input));
  const plan = await compute.plan((p) => byName<ComputeBuffer>(subject.call(p, ...buffers)));
  // Reads keep their order with runs, so reading any one word waits for them all.
  const marker = compute.buffer(Uint32Array.of(0));
  const milliseconds = await measure(
    () => plan.run(),
    () => marker.read(),
    effort,
  );
  return [milliseconds, await mapValues(plan.outputs, (each) => each.read())];
};

const arrays: Timer = async (compute, subject, inputs, effort) => {
  const call = asArrayCall(compute, subject);
  let results: Results = {};
  const run = async (): Promise<void> => {
    results = await call(inputs);
  };
  return [await measure(run, () => {}, effort), results];
};

export async function time({ target, work, length, mode, effort = FULL_EFFORT }: TimeJob): Promise<Timing> {
  const { subject, distribution } = workNamed(work);
  const inputs = inputsFor(subject, { length, distribution }, seeded(1, work));
  const compute = await openTarget(target);
  try {
    const [milliseconds, results] = await { resident, arrays }[mode](compute, subject, inputs, effort);
    const difference = subject.check(inputs, results);
    if (difference) throw new Error(`${work} on ${target} at length ${length}: ${describeDifference(difference)}`);
    return { device: compute.report[0].reason, milliseconds };
  } finally {
    compute.destroy();
  }
}
