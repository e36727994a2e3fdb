interface Effort {
  readonly batches: number;
  /** Shorter batches read too slow, since the final wait weighs more. */
  readonly milliseconds: number;
  /** A GPU lowers its clock while the host prepares a large input, and takes a while to raise it again. */
  readonly warmUp: number;
}

export const EFFORTS = {
  full: { batches: 5, milliseconds: 150, warmUp: 700 },
  /** For calls that each wait for their own result. */
  calls: { batches: 7, milliseconds: 25, warmUp: 50 },
  /** The same at length, so that most runs find their own data in the cache. */
  loops: { batches: 5, milliseconds: 150, warmUp: 300 },
  quick: { batches: 3, milliseconds: 30, warmUp: 500 },
  /** For the whole benchmark in a few minutes. */
  brief: { batches: 3, milliseconds: 30, warmUp: 150 },
  once: { batches: 1, milliseconds: 0, warmUp: 0 },
} satisfies Record<string, Effort>;

/** Does the work `runs` times, and resolves when the last has ended. */
export type Batch = (runs: number) => unknown;

async function timeOf(batch: Batch, runs: number): Promise<number> {
  const start = performance.now();
  await batch(runs);
  return performance.now() - start;
}

/** Warms up, and finds how many runs fill a batch. */
async function runsFor(batch: Batch, { milliseconds, warmUp }: Effort): Promise<number> {
  await batch(1);
  const warmAt = performance.now() + warmUp;
  for (let runs = 1; milliseconds > 0; ) {
    const took = await timeOf(batch, runs);
    if (took >= milliseconds && performance.now() >= warmAt) return runs;
    runs = Math.ceil(runs * Math.min(10, (1.1 * milliseconds) / Math.max(took, 0.01)));
  }
  return 1;
}

/** Wall milliseconds for one run of each rival: the median of several batches, which they take in turn. */
export async function measure(rivals: readonly Batch[], effort: Effort): Promise<number[]> {
  const runs: number[] = [];
  for (const batch of rivals) runs.push(await runsFor(batch, effort));
  const times = rivals.map((): number[] => []);
  for (let round = 0; round < effort.batches; round++) {
    for (const [k, batch] of rivals.entries()) times[k].push((await timeOf(batch, runs[k])) / runs[k]);
  }
  return times.map((each) => each.sort((a, b) => a - b)[each.length >> 1]);
}
