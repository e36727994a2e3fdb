import type { BackendFactory } from '@foldscan/core';
import { CpuBackend } from './backend.js';

/** The backend that runs anywhere: radix sort and plain loops over typed arrays, on the calling thread. */
export function cpu(): BackendFactory {
  return { name: 'cpu', create: async () => new CpuBackend() };
}
