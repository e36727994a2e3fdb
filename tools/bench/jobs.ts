/** What run.ts can ask for, in a page or in Node. */
import { createCompute } from 'foldscan';
import { type Flight, report } from '../../examples/flights.js';
import { conform } from '../harness/conform.js';
import { followConforming, startConforming } from '../harness/conform-in-steps.js';
import { runExamples } from '../harness/examples.js';
import { openTarget, type Target } from '../harness/targets.js';
import { race } from './races.js';
import { coldStart } from './specials.js';
import { webgpuThresholds } from './sweep/capacities.js';
import { sweepAt } from './sweep/timing.js';

async function flights(target: Target | 'automatic', table: Flight[]): Promise<string> {
  const compute = await (target === 'automatic' ? createCompute() : openTarget(target));
  return report(compute, table).finally(() => compute.destroy());
}

export const JOBS = {
  conform,
  startConforming,
  followConforming,
  runExamples,
  flights,
  coldStart,
  race,
  sweepAt,
  webgpuThresholds,
};
