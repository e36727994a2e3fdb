import type { BufferRef } from '../buffer.js';
import { argExtreme, type ReduceOptions, reduce, type ScanOptions, scan } from '../calls/fold.js';
import { argsort, type SortOptions, sort, sortByKey } from '../calls/sort.js';
import type { ElementType } from '../types.js';
import type { Recording } from './recording.js';

/** The calls of a plan. Each means what the array call of that name does, with buffers in and out. */
export class Planner {
  readonly #recording: Recording;

  /** @internal */
  constructor(recording: Recording) {
    this.#recording = recording;
  }

  /** Gives a buffer of length 1. */
  reduce<T extends ElementType>(x: BufferRef<T>, options?: ReduceOptions<T>): BufferRef<T>;
  reduce(x: unknown, options?: unknown): unknown {
    return reduce(this.#recording, x, options);
  }

  scan<T extends ElementType>(x: BufferRef<T>, options?: ScanOptions<T>): BufferRef<T>;
  scan(x: unknown, options?: unknown): unknown {
    return scan(this.#recording, x, options);
  }

  /** Gives a buffer of length 1. */
  argmin(x: BufferRef): BufferRef<'i32'> {
    return argExtreme(this.#recording, 'argmin', x);
  }

  /** Gives a buffer of length 1. */
  argmax(x: BufferRef): BufferRef<'i32'> {
    return argExtreme(this.#recording, 'argmax', x);
  }

  sort<T extends ElementType>(x: BufferRef<T>, options?: SortOptions): BufferRef<T>;
  sort(x: unknown, options?: unknown): unknown {
    return sort(this.#recording, x, options);
  }

  argsort(x: BufferRef, options?: SortOptions): BufferRef<'u32'>;
  argsort(x: unknown, options?: unknown): unknown {
    return argsort(this.#recording, x, options);
  }

  sortByKey<K extends ElementType, V extends ElementType>(
    keys: BufferRef<K>,
    values: BufferRef<V>,
    options?: SortOptions,
  ): { keys: BufferRef<K>; values: BufferRef<V> };
  sortByKey(keys: unknown, values: unknown, options?: unknown): unknown {
    return sortByKey(this.#recording, keys, values, options);
  }
}
