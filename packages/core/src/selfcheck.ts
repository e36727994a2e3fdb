import { ArrayCall } from './arrays/call.js';
import { ArrayRunner } from './arrays/runner.js';
import type { Backend } from './backend.js';
import { scan } from './calls/fold.js';
import { Engine } from './engine.js';
import { ComputeError } from './errors.js';

/** Rejects unless the backend scans `length` words correctly. Give a length of a few of its tiles. */
export async function checkKnownScan(backend: Backend, length: number): Promise<void> {
  const words = new Uint32Array(length).map((_, i) => Math.imul(i + 1, 0x9e3779b1));
  const runner = new ArrayRunner(new Engine('checked', backend));
  const call = new ArrayCall(runner.engine, false);
  try {
    const [sums] = await runner.run(call, [scan(call, words, {})].flat());
    const wrong = words.findIndex((word, i) => sums[i] !== ((i > 0 ? sums[i - 1] : 0) + word) >>> 0);
    if (wrong >= 0) throw new ComputeError('mismatch', `a known-answer scan was wrong at index ${wrong}`);
  } finally {
    runner.clear();
  }
}
