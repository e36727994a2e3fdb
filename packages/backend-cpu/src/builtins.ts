/** Chooses a plain loop for a built-in operator. Floats accumulate in double precision, so no length harms a sum. */
import type { Combiner } from '@foldscan/core';
import { floatsOf } from './buffer.js';

export type Elements = Int32Array | Float32Array;

/**
 * A loop takes the total so far, and gives it back with `n` more elements. `flip` is XORed into integer elements.
 * Each coerces the total before its loop, so that the JIT knows its type from the first step.
 */
export interface Builtins<Loop> {
  readonly ofIntegers: Record<string, Loop>;
  readonly ofFloats: Record<string, Loop>;
}

/** It has no plain loop, since it must not overflow on the way. */
export const isFloatProduct = ({ builtin }: Combiner): boolean => builtin?.name === 'product' && builtin.type === 'f32';

/** `view` tells how the loop sees words. */
export function loopOf<Loop>(
  { ofIntegers, ofFloats }: Builtins<Loop>,
  { name, type }: NonNullable<Combiner['builtin']>,
): { loop: Loop; flip: number; view(words: Int32Array): Elements } {
  if (type === 'f32') return { loop: ofFloats[name], flip: 0, view: floatsOf };
  // One loop serves all four integer extremes: the sign bit makes the order unsigned, and all bits reverse it.
  const flip = (type === 'u32' ? 1 << 31 : 0) ^ (name === 'max' ? -1 : 0);
  return { loop: ofIntegers[name === 'max' ? 'min' : name], flip, view: (words) => words };
}
