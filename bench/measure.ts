export interface Effort {
  readonly batches: number;
  /** Shorter batches read up to twice too slow, since the GPU's clock has not risen and the final wait weighs more. */
  readonly milliseconds: number;
}

export const FULL_EFFORT: Effort = { batches: 5, milliseconds: 150 };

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

  // Finding the size of a batch is also the warm-up.
  await timeBatch(1);
  let runs = 1;
  for (let took = await timeBatch(1); took < effort.milliseconds; took = await timeBatch(runs)) {
    runs = Math.ceil(runs * Math.min(10, (1.2 * effort.milliseconds) / Math.max(took, 0.01)));
  }
  const times: number[] = [];
  for (let batch = 0; batch < effort.batches; batch++) times.push((await timeBatch(runs)) / runs);
  return times.sort((a, b) => a - b)[times.length >> 1];
}
