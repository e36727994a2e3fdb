export interface Effort {
  readonly batches: number;
  /** Shorter batches read too slow, since the final wait weighs more. */
  readonly milliseconds: number;
  /** A GPU lowers its clock while the host prepares a large input, and takes a while to raise it again. */
  readonly warmUp: number;
}

export const FULL_EFFORT: Effort = { batches: 5, milliseconds: 150, warmUp: 700 };

/** Wall milliseconds for one `run`: the median of several batches, each of which ends when `finish` resolves. */
export async function measure(run: () => unknown, finish: () => unknown, effort: Effort): Promise<number> {
  const timeBatch = async (runs: number): Promise<number> => {
    const start = performance.now();
    for (let k = 0; k < runs; k++) {
      const pending = run();
      if (pending) await pending;
    }
    await finish();
    return performance.now() - start;
  };

  await timeBatch(1);
  const warmAt = performance.now() + effort.warmUp;
  let runs = 1;
  for (
    let took = await timeBatch(1);
    took < effort.milliseconds || performance.now() < warmAt;
    took = await timeBatch(runs)
  ) {
    runs = Math.ceil(runs * Math.min(10, (1.2 * effort.milliseconds) / Math.max(took, 0.01)));
  }
  const times: number[] = [];
  for (let batch = 0; batch < effort.batches; batch++) times.push((await timeBatch(runs)) / runs);
  return times.sort((a, b) => a - b)[times.length >> 1];
}
