/** What run.ts can ask for, in a page or in Node. */
import { createCompute } from 'foldscan';
import { type Flight, report } from '../examples/flights.js';
import { conform } from '../harness/conform.js';
import { runExamples } from '../harness/examples.js';
import { openTarget, type Target } from '../harness/targets.js';
import { filled } from '../packages/conformance/src/data.js';
import { seeded } from '../packages/conformance/src/random.js';
import { FULL_EFFORT, measure } from './measure.js';
import { time } from './time.js';

async function flights(target: Target | 'automatic', table: Flight[]): Promise<string> {
  const compute = await (target === 'automatic' ? createCompute() : openTarget(target));
  return report(compute, table).finally(() => compute.destroy());
}

/** Like an array call, it leaves its input as it was. */
function timeBuiltinSort(length: number): Promise<number> {
  const keys = filled('u32', length, seeded(1, 'built-in'));
  return measure(
    () => void keys.slice().sort(),
    () => {},
    { ...FULL_EFFORT, batches: 3 },
  );
}

export const JOBS = { conform, runExamples, time, flights, timeBuiltinSort };
