import { cpu } from 'foldscan/cpu';

/** What the GPU backends take whole, as far as the CPU can stand in for them. */
export const LIKE_WEBGPU = { compact: true, histogram: true, sortEncoding: true };
export const LIKE_WEBGL = { sortEncoding: true };
/** The same with their ways for segments. The chunks are short, so that rows have several levels. */
export const MANY_THREADS = { manyThreads: true };
export const IN_TILES = { ...LIKE_WEBGPU, ...MANY_THREADS, tiles: { longest: 2 ** 28, chunk: 3 } };

/**
 * The CPU under another name, so that `verify` checks it. `change` is given each list of ops, and gives the list to run.
 * With `takes`, it claims only that.
 */
export function watchedCpu(change, takes?) {
  const create = async (options) => {
    // Only JavaScript has the ops with a cut.
    const backend = await cpu({ wasm: !takes?.tiles }).create(options);
    const prepare = backend.prepare.bind(backend);
    return Object.assign(backend, { takes: takes ?? backend.takes, prepare: (ops) => prepare(change(ops)) });
  };
  return { name: 'watched', create };
}
