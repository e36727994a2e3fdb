/**
 * Where an array call ends soonest, transfer included. Sending an array to the GPU and back takes longer than the CPU
 * needs to reduce or scan it, so only sorts and heavy expressions gain. The costs are in nanoseconds, fitted to the
 * array calls in docs/performance.md.
 */
import type { CallSize, Engine } from '@foldscan/core';

const CPU = { sorted: 5, computed: 1 };

const GPUS: Record<string, { call: number; transferred: number; sorted: number } | undefined> = {
  webgpu: { call: 3.3e6, transferred: 5.5, sorted: 0 },
  webgl: { call: 5e6, transferred: 10, sorted: 1 },
};

export function prefersCpu({ name, maxLength }: Engine, size: CallSize): boolean {
  const gpu = GPUS[name];
  if (!gpu) return false;
  const onCpu = CPU.sorted * size.sorted + CPU.computed * size.computed;
  return size.longest > maxLength || onCpu < gpu.call + gpu.transferred * size.transferred + gpu.sorted * size.sorted;
}
