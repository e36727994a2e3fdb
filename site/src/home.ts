import { createCompute } from 'foldscan';
import { describe, setStatus, showFailure } from './page.js';

async function main(): Promise<void> {
  using compute = await createCompute();
  const sorted = await compute.sort(Float32Array.of(3, 1, 2));
  setStatus(`It gave ${sorted.join(', ')} just now. It chose ${describe(compute)}.`);
}

main().catch(showFailure);
