/**
 * As `Promise.all`, but it rejects only once all have settled. Otherwise a caller who tries again could be handed, from
 * a cache, a compile that is still on its way to failing.
 */
export async function allOnceSettled<T>(promises: readonly Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(promises);
  return Promise.all(promises);
}
