/**
 * Where an array call ends soonest, transfer included. Sending an array to the GPU and back takes longer than the CPU
 * needs to reduce or scan it, so only sorts and heavy expressions gain. The costs are in nanoseconds. Those of
 * transfers and sorts are fitted to the array calls in docs/performance.md, and the rest to long chains of one operation.
 */
import type { CallSize, Engine } from '@foldscan/core';

const COMPILED = { sorted: 3.6, computed: 0.1 };
const INTERPRETED = { sorted: 4.7, computed: 1 };
const SLOW = 2;

/** A browser looks for a result again only after a pause, and a sort's many steps miss its first look: that is `sorting`. */
const GPUS: Record<string, Record<'call' | 'sorting' | 'transferred' | 'sorted', number> | undefined> = {
  webgpu: { call: 1.4e6, sorting: 1.5e6, transferred: 1.5, sorted: 0 },
  webgl: { call: 5e6, sorting: 0, transferred: 8, sorted: 1 },
};

export function prefersCpu({ name, maxLength }: Engine, size: CallSize, isCompiled: boolean): boolean {
  const gpu = GPUS[name];
  if (!gpu) return false;
  const cpu = isCompiled ? COMPILED : INTERPRETED;
  const onCpu = cpu.sorted * size.sorted + cpu.computed * size.computed + SLOW * size.slow;
  const sorting = size.sorted && gpu.sorting + gpu.sorted * size.sorted;
  return size.longest > maxLength || onCpu < gpu.call + gpu.transferred * size.transferred + sorting;
}
