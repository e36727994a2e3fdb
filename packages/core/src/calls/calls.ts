import type { Kernel, KernelSpec } from '../expressions/kernel.js';
import type { Recording } from '../plan/recording.js';
import { dispatch } from './dispatch.js';
import { argExtreme, reduce, scan } from './fold.js';
import { gather, map, scatter } from './move.js';
import { argsort, type SortOptions, sort, sortByKey } from './sort.js';
import type {
  Arguments,
  DispatchInputs,
  DispatchOptions,
  DispatchOutputs,
  ElementOf,
  Extent,
  In,
  Inputs,
  Mapped,
  Mode,
  Out,
  Outs,
  ReduceOptions,
  Result,
  Scalar,
  Scalars,
  ScanOptions,
  ShapeOf,
  WithMap,
} from './typing.js';

/**
 * The primitives. On an instance they take arrays and give a promise of new ones. In a plan they take and give
 * buffers, and a number is a buffer of one element.
 */
export abstract class Calls<M extends Mode> {
  /** @internal Gives whatever the call's signature says. */
  protected abstract record(call: (recording: Recording) => unknown): never;

  /** Combines all elements into one number. No elements give the operator's identity. */
  reduce<const X extends Inputs<M>, const V extends Mapped>(
    x: X,
    options: WithMap<X, V> & ReduceOptions<V>,
  ): Result<M, Scalars<M, ShapeOf<V>>>;
  reduce<const X extends Inputs<M>>(x: X, options?: ReduceOptions<X>): Result<M, Scalars<M, ShapeOf<X>>>;
  reduce(x: unknown, options?: unknown): unknown {
    return this.record((recording) => reduce(recording, x, options));
  }

  /** Combines each prefix: by default, the running sum. */
  scan<const X extends Inputs<M>, const V extends Mapped>(
    x: X,
    options: WithMap<X, V> & ScanOptions<V>,
  ): Result<M, Outs<M, ShapeOf<V>>>;
  scan<const X extends Inputs<M>>(x: X, options?: ScanOptions<X>): Result<M, Outs<M, ShapeOf<X>>>;
  scan(x: unknown, options?: unknown): unknown {
    return this.record((recording) => scan(recording, x, options));
  }

  /** The first index of the least element, or of a NaN. No elements give −1. */
  argmin(x: In<M>): Result<M, Scalar<M, 'i32'>> {
    return this.record((recording) => argExtreme(recording, 'argmin', x));
  }

  /** The first index of the greatest element, or of a NaN. No elements give −1. */
  argmax(x: In<M>): Result<M, Scalar<M, 'i32'>> {
    return this.record((recording) => argExtreme(recording, 'argmax', x));
  }

  /** The elements in the order of `TypedArray.prototype.sort`. */
  sort<X extends In<M>>(x: X, options?: SortOptions): Result<M, Out<M, ElementOf<X>>> {
    return this.record((recording) => sort(recording, x, options));
  }

  /** The indices that sort `x`. Ties keep their input order. */
  argsort(x: In<M>, options?: SortOptions): Result<M, Out<M, 'u32'>> {
    return this.record((recording) => argsort(recording, x, options));
  }

  /** Sorts `keys`, and moves each value with its key. Ties keep their input order. */
  sortByKey<K extends In<M>, V extends In<M>>(
    keys: K,
    values: V,
    options?: SortOptions,
  ): Result<M, { keys: Out<M, ElementOf<K>>; values: Out<M, ElementOf<V>> }> {
    return this.record((recording) => sortByKey(recording, keys, values, options));
  }

  /** Applies a function to each element, or to the elements of several inputs. What it returns decides the type. */
  map<const X extends Inputs<M>, const V extends Mapped>(
    x: X,
    fn: (...args: Arguments<X>) => V,
  ): Result<M, Outs<M, ShapeOf<V>>> {
    return this.record((recording) => map(recording, x, fn));
  }

  /** `out[i] = x[indices[i]]`, for records of `stride` elements. An index out of range gives zeros. */
  gather<X extends In<M>>(
    x: X,
    indices: In<M, 'u32' | 'i32'>,
    options?: { stride?: number },
  ): Result<M, Out<M, ElementOf<X>>> {
    return this.record((recording) => gather(recording, x, indices, options));
  }

  /**
   * `out[indices[i]] = x[i]`, and zero elsewhere. The highest `i` wins a collision, and a write out of range is
   * dropped. The result is as long as `x` unless a `length` is given.
   */
  scatter<X extends In<M>>(x: X, indices: In<M, 'u32' | 'i32'>, options?: Extent<M>): Result<M, Out<M, ElementOf<X>>> {
    return this.record((recording) => scatter(recording, x, indices, options));
  }

  /** Runs a kernel for each index up to `length`, which by default is that of the inputs. Gives its outputs by name. */
  dispatch<S extends KernelSpec>(
    kernel: Kernel<S>,
    inputs: DispatchInputs<M, S>,
    options?: DispatchOptions<M, S>,
  ): Result<M, DispatchOutputs<M, S>> {
    return this.record((recording) => dispatch(recording, kernel, inputs, options));
  }
}
