import { ArrayCall } from './arrays/call.js';
import { ArrayRunner } from './arrays/runner.js';
import type { Backend } from './backend.js';
import type { BufferRef } from './buffer.js';
import { scan } from './calls/fold.js';
import { argsort } from './calls/sort.js';
import { Engine } from './engine.js';
import { ComputeError } from './errors.js';

/** Rejects unless the backend scans and sorts `length` words correctly. Give a length of a few of its tiles. */
export async function checkKnownAnswers(backend: Backend, length: number): Promise<void> {
  // Keys that use all 32 bits and repeat, so that stability shows.
  const keys = Uint32Array.from({ length }, (_, i) => Math.imul(i % 1021, 0x9e3779b1));
  const runner = new ArrayRunner(new Engine('checked', backend));
  const call = new ArrayCall(runner.engine, false);
  try {
    const [sums, order] = await runner.run(call, [scan(call, keys, {}) as BufferRef, argsort(call, keys, {})]);
    const isSummed = (i: number): boolean => sums[i] === ((i > 0 ? sums[i - 1] : 0) + keys[i]) >>> 0;
    const isOrdered = (i: number): boolean =>
      order[i] < length && (i === 0 || (keys[order[i]] - keys[order[i - 1]] || order[i] - order[i - 1]) > 0);
    for (const [name, isRight] of [
      ['scan', isSummed],
      ['sort', isOrdered],
    ] as const) {
      const wrong = keys.findIndex((_, i) => !isRight(i));
      if (wrong >= 0) throw new ComputeError('mismatch', `a known-answer ${name} was wrong at index ${wrong}`);
    }
  } finally {
    runner.clear();
  }
}
