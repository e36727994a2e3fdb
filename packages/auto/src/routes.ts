/**
 * Where an array call ends soonest, transfer included. Sending an array to the GPU and back takes longer than the CPU
 * needs to reduce or scan it, so only calls that do much work for each element gain. docs/performance.md has figures.
 */
const GPU_FROM_LENGTH: Record<string, Record<string, number | undefined> | undefined> = {
  webgpu: { sort: 2 ** 16, argsort: 2 ** 16, sortByKey: 2 ** 16 },
  webgl: { sort: 2 ** 19, argsort: 2 ** 19, sortByKey: 2 ** 20 },
};

export function prefersCpu(backend: string, maxLength: number, call: string, length: number): boolean {
  const table = GPU_FROM_LENGTH[backend];
  return table !== undefined && (length < (table[call] ?? Number.POSITIVE_INFINITY) || length > maxLength);
}
