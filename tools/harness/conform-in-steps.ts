/** A conformance run that tells its progress. A page answers one call at a time, so its host must ask again and again. */
import { type ConformJob, type ConformResult, conform } from './conform.js';

interface State {
  result?: ConformResult;
  progress?: { done: number; total: number; failed: number };
}

/** In Node, several runs share this module. */
const runs: { state: State; end: Promise<void> }[] = [];

/** Gives the number by which to follow the run. */
export function startConforming(job: ConformJob): number {
  const state: State = {};
  const end = conform({ ...job, onProgress: (progress) => Object.assign(state, { progress }) }).then((result) => {
    state.result = result;
  });
  // Whoever follows the run gets its error.
  end.catch(() => {});
  return runs.push({ state, end }) - 1;
}

/** Waits for the run's end, but no longer than this. */
export async function followConforming(run: number, seconds: number): Promise<State> {
  const { state, end } = runs[run];
  await new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, 1000 * seconds);
    end.then(resolve, reject).finally(() => clearTimeout(timer));
  });
  return state;
}
