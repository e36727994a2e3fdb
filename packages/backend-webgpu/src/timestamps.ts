/** Times compute passes on the device. */
import { ComputeError, type StepTime } from '@foldscan/core';
import { type Gpu, USAGE } from './gpu.js';
import type { Readback } from './readback.js';

export interface TimedPass {
  readonly label: string;
  encode(pass: GPUComputePassEncoder): void;
}

export function checkHasTimer({ device }: Gpu): void {
  if (device.features.has('timestamp-query')) return;
  throw new ComputeError('unsupported', "profile() needs the feature 'timestamp-query', which this device lacks.");
}

export async function submitTimed(gpu: Gpu, readback: Readback, passes: readonly TimedPass[]): Promise<StepTime[]> {
  if (passes.length === 0) return [];
  const { device } = gpu;
  const count = 2 * passes.length;
  const resolved = gpu.createBuffer(2 * count, USAGE.QUERY_RESOLVE | USAGE.COPY_SRC);
  const { result: querySet, outcome } = gpu.checked('a timed run', () => {
    const querySet = device.createQuerySet({ type: 'timestamp', count });
    const encoder = device.createCommandEncoder();
    for (const [k, { encode }] of passes.entries()) {
      const timestampWrites = { querySet, beginningOfPassWriteIndex: 2 * k, endOfPassWriteIndex: 2 * k + 1 };
      const pass = encoder.beginComputePass({ timestampWrites });
      encode(pass);
      pass.end();
    }
    encoder.resolveQuerySet(querySet, 0, count, resolved.pieces[0], 0);
    device.queue.submit([encoder.finish()]);
    return querySet;
  });
  try {
    const stamps = new BigUint64Array((await readback.read(resolved, 0, 2 * count)).buffer);
    const failure = await outcome;
    if (failure) throw failure;
    // A device may reset its counter.
    return passes.map(({ label }, k) => ({
      label,
      milliseconds: Math.max(0, Number(stamps[2 * k + 1] - stamps[2 * k]) / 1e6),
    }));
  } finally {
    querySet.destroy();
    gpu.destroyBuffer(resolved);
  }
}
