/** A short benchmark against the built-in sort. */
import type { Compute } from 'foldscan';

export const LANES = {
  resident: 'foldscan, resident',
  call: 'with the transfer',
  'built-in': 'built-in sort',
} as const;

export interface Lap {
  readonly length: number;
  readonly milliseconds: Record<keyof typeof LANES, number>;
}

/** A device that takes this many milliseconds for one sort is given no longer input. */
const PATIENCE = 120;

/** `batch` sorts that many times, and waits for the last. */
async function timeOf(batch: (runs: number) => unknown): Promise<number> {
  await batch(1);
  for (let runs = 1; ; runs *= 3) {
    const start = performance.now();
    await batch(runs);
    const took = performance.now() - start;
    if (took > 80) return took / runs;
  }
}

async function lap(compute: Compute, length: number): Promise<Lap> {
  const keys = new Uint32Array(length).map(() => Math.random() * 2 ** 32);
  using buffer = compute.buffer(keys);
  using plan = await compute.plan((p) => ({ sorted: p.sort(buffer) }));
  let expected = keys;
  let called = keys;
  const milliseconds = {
    resident: await timeOf((runs) => {
      for (let run = 0; run < runs; run++) plan.run();
      return plan.outputs.sorted.read({ length: 1 });
    }),
    call: await timeOf(async (runs) => {
      for (let run = 0; run < runs; run++) called = await compute.sort(keys);
    }),
    'built-in': await timeOf((runs) => {
      for (let run = 0; run < runs; run++) expected = keys.slice().sort();
    }),
  };
  for (const sorted of [called, await plan.outputs.sorted.read()]) {
    const wrong = expected.findIndex((key, i) => key !== sorted[i]);
    if (wrong >= 0) throw new Error(`A sort of ${length} keys was wrong at index ${wrong}.`);
  }
  return { length, milliseconds };
}

export async function* race(compute: Compute): AsyncGenerator<Lap> {
  for (const length of [2 ** 14, 2 ** 17, 2 ** 20, 2 ** 22]) {
    const result = await lap(compute, length);
    yield result;
    if (Math.max(...Object.values(result.milliseconds)) > PATIENCE) return;
    // Lets the page paint.
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}
