/** The types that let one declaration of each call serve both arrays and buffers. */
import type { BufferRef } from '../buffer.js';
import type { InputsOf, KernelSpec, OutputType, ParamsOf } from '../expressions/kernel.js';
import type { Operator, Shape } from '../expressions/operator.js';
import type { ParamArguments } from '../expressions/params.js';
import type { Stored, Value } from '../expressions/value.js';
import type { BuiltinOperator } from '../ops.js';
import type { ArrayOf, DataOf, ElementType, TypeOf } from '../types.js';

/** Array calls take and give arrays, and a plan's calls buffers. */
export type Mode = 'arrays' | 'buffers';

type Doubles = Float64Array | readonly number[];
type BigArray = BigInt64Array | BigUint64Array;

/** An input that can be computed on. Functions see a double as an f32, but it keeps its precision. */
export type In<M extends Mode, T extends ElementType = ElementType> = {
  arrays: DataOf<T> | (T extends 'f32' ? Doubles : never);
  buffers: BufferRef<T>;
}[M];

/** An input that is only compared and moved. */
export type Keys<M extends Mode> = In<M> | { arrays: BigArray; buffers: never }[M];

/** One input, or several side by side. */
export type Inputs<M extends Mode> = In<M> | readonly In<M>[];

export type Indices<M extends Mode> = In<M, 'u32' | 'i32'> | { arrays: Doubles | BigArray; buffers: never }[M];

type IsList<X> = X extends readonly number[] ? false : X extends readonly unknown[] ? true : false;
type HasDoubles<X> = X extends Doubles ? true : X extends readonly (infer E)[] ? HasDoubles<E> : never;

/** A computed result. Its floats are doubles if those of the inputs `X` are. */
export type Out<M extends Mode, T extends ElementType, X = never> = {
  arrays: T extends 'f32' ? ([HasDoubles<X>] extends [never] ? ArrayOf<T> : Float64Array<ArrayBuffer>) : ArrayOf<T>;
  buffers: BufferRef<T>;
}[M];

/** Elements that were only moved keep their kind of array. */
export type Moved<X> =
  X extends BufferRef<infer T>
    ? BufferRef<T>
    : X extends readonly number[]
      ? Float64Array<ArrayBuffer>
      : X extends Uint8Array
        ? Uint8Array<ArrayBuffer>
        : X extends { slice(): infer A }
          ? A
          : never;

export type Scalar<M extends Mode, T extends ElementType> = { arrays: number; buffers: BufferRef<T> }[M];
export type Result<M extends Mode, R> = { arrays: Promise<R>; buffers: R }[M];

export type ElementOf<X> =
  X extends BufferRef<infer T> ? T : X extends Value<infer T> ? Stored<T> : X extends Doubles ? 'f32' : TypeOf<X>;

/** The element type of an input or a value, or the tuple of them for a list. */
export type ShapeOf<X> = X extends unknown
  ? Extract<IsList<X> extends true ? { readonly [K in keyof X]: ElementOf<X[K]> } : ElementOf<X>, Shape>
  : never;

export type Outs<M extends Mode, S extends Shape, X> = S extends ElementType
  ? Out<M, S, X>
  : { -readonly [K in keyof S]: Out<M, S[K] & ElementType, X> };
export type Scalars<M extends Mode, S extends Shape> = S extends ElementType
  ? Scalar<M, S>
  : { -readonly [K in keyof S]: Scalar<M, S[K] & ElementType> };

/** What a function of the elements is called with: each element, and then the index. */
export type Arguments<X> = X extends readonly object[]
  ? [...{ [K in keyof X]: Value<ElementOf<X[K]>> }, index: Value<'u32'>]
  : [element: Value<ElementOf<X>>, index: Value<'u32'>];

export type Mapped = Value | readonly Value[];

/** Flags, of which any but zero chooses its element, or a predicate. */
export type Choice<M extends Mode, X> =
  Keys<M> | { arrays: readonly boolean[]; buffers: never }[M] | ((...args: Arguments<X>) => Value);

/** Offsets that rise from 0 to the length, one more than there are segments; or equal rows. */
export type Segments<M extends Mode> = Indices<M> | { size: number };

/** The name of a built-in operator that suits the elements, or an operator of their type. */
type OperatorFor<S extends Shape> =
  Operator<S> | (S extends 'f32' ? 'sum' | 'product' | 'min' | 'max' : S extends ElementType ? BuiltinOperator : never);

/** `E` is what the operator combines: the input, or what `map` makes of it. */
export interface WithOperator<E> {
  /** `'sum'` by default. */
  op?: NoInfer<OperatorFor<ShapeOf<E>>>;
}

export interface WithMap<X, V> {
  /** Applied to each element first, with no buffer in between. */
  map(...args: Arguments<X>): V;
}

interface WithMask<M extends Mode, X> {
  /** The other elements are ignored. */
  mask?: Choice<M, NoInfer<X>>;
}

export interface ReduceOptions<M extends Mode, X, E> extends WithOperator<E>, WithMask<M, X> {}

export interface ScanOptions<M extends Mode, E> extends WithOperator<E> {
  /** Leaves each element out of its own result, so that the first result is the operator's identity. */
  exclusive?: boolean;
  segments?: Segments<M>;
}

export interface SortOptions<M extends Mode> {
  /** Largest first. NaN still comes last, and ties still keep their input order. */
  descending?: boolean;
  /** Orders unsigned keys by this many of their low bits alone. Fewer bits sort faster. */
  bits?: number;
  /** Sorts each segment on its own. */
  segments?: Segments<M>;
}

export interface TopOptions<M extends Mode, X> extends WithMask<M, X> {
  smallest?: boolean;
  /** The most that `k` can be, where it is a param or a buffer. */
  capacity?: number;
}

type RangeEnd<M extends Mode> = number | { arrays: never; buffers: Value<ElementType> }[M];

export interface HistogramOptions<M extends Mode, X> extends WithMask<M, X> {
  bins: number;
  /** Equal bins from low to high, the last one closed. In a plan, each end can be a param. Without it, bin b is [b, b + 1). */
  range?: ArrayLike<RangeEnd<M>>;
}

/** A number. In a plan it can also be a param or a buffer of one element, with a `capacity` beside it. */
export type Count<M extends Mode> =
  number | { arrays: never; buffers: Value<'u32' | 'i32'> | BufferRef<'u32' | 'i32'> }[M];

export interface Extent<M extends Mode> {
  length?: Count<M>;
  /** The most that the length can be. */
  capacity?: number;
}

export interface DispatchOptions<M extends Mode, S extends KernelSpec> extends Extent<M> {
  params?: ParamArguments<ParamsOf<S>>;
  /** The length of each scattered output. */
  outputs?: { [K in keyof S['outputs'] as S['outputs'][K] extends { scattered: ElementType } ? K : never]: Extent<M> };
}

export type DispatchInputs<M extends Mode, S> = {
  readonly [K in keyof InputsOf<S>]: In<M, InputsOf<S>[K] & ElementType>;
};
export type DispatchOutputs<M extends Mode, S extends KernelSpec, I> = {
  -readonly [K in keyof S['outputs']]: Out<M, OutputType<S['outputs'][K]>, I[keyof I]>;
};
