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

export type In<M extends Mode, T extends ElementType = ElementType> = { arrays: DataOf<T>; buffers: BufferRef<T> }[M];

/** One input, or several side by side. */
export type Inputs<M extends Mode> = In<M> | readonly In<M>[];

export type Out<M extends Mode, T extends ElementType> = { arrays: ArrayOf<T>; buffers: BufferRef<T> }[M];
export type Scalar<M extends Mode, T extends ElementType> = { arrays: number; buffers: BufferRef<T> }[M];
export type Result<M extends Mode, R> = { arrays: Promise<R>; buffers: R }[M];

export type ElementOf<X> = X extends BufferRef<infer T> ? T : X extends Value<infer T> ? Stored<T> : TypeOf<X>;

/** The element type of an input or a value, or the tuple of them for a list. */
export type ShapeOf<X> = Extract<
  X extends readonly unknown[] ? { readonly [K in keyof X]: ElementOf<X[K]> } : ElementOf<X>,
  Shape
>;

export type Outs<M extends Mode, S extends Shape> = S extends ElementType
  ? Out<M, S>
  : { -readonly [K in keyof S]: Out<M, S[K] & ElementType> };
export type Scalars<M extends Mode, S extends Shape> = S extends ElementType
  ? Scalar<M, S>
  : { -readonly [K in keyof S]: Scalar<M, S[K] & ElementType> };

/** What a function of the elements is called with: each element, and then the index. */
export type Arguments<X> = X extends readonly unknown[]
  ? [...{ [K in keyof X]: Value<ElementOf<X[K]>> }, index: Value<'u32'>]
  : [element: Value<ElementOf<X>>, index: Value<'u32'>];

export type Mapped = Value | readonly Value[];

/** The name of a built-in operator that suits the elements, or an operator of their type. */
export type OperatorFor<S extends Shape> =
  Operator<S> | (S extends 'f32' ? 'sum' | 'product' | 'min' | 'max' : S extends ElementType ? BuiltinOperator : never);

/** `E` is what the operator combines: the input, or what `map` makes of it. */
export interface ReduceOptions<E> {
  /** `'sum'` by default. */
  op?: OperatorFor<NoInfer<ShapeOf<E>>>;
}

export interface ScanOptions<E> extends ReduceOptions<E> {
  /** Leaves each element out of its own result, so that the first result is the operator's identity. */
  exclusive?: boolean;
}

export interface WithMap<X, V> {
  /** Applied to each element first, with no buffer in between. */
  map(...args: Arguments<X>): V;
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
export type DispatchOutputs<M extends Mode, S extends KernelSpec> = {
  -readonly [K in keyof S['outputs']]: Out<M, OutputType<S['outputs'][K]>>;
};
