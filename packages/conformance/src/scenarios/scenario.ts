import type { Compute } from '@foldscan/core';
import { type Difference, firstDifference } from '../compare.js';
import { filled } from '../data.js';

/** A known answer, for a way in which libraries of this kind have been seen to break. */
export interface Scenario {
  readonly name: string;
  /** The longest array that it uses. */
  readonly length: number;
  run(compute: Compute): Promise<Difference | undefined>;
}

export const ones = (length: number): Uint32Array => new Uint32Array(length).fill(1);
export const counting = (length: number, from = 0): Uint32Array =>
  filled('u32', length, (i) => from + i) as Uint32Array;

/** A scenario whose result is exactly `expected()`. */
export function known(
  name: string,
  length: number,
  expected: () => ArrayLike<number>,
  actual: (compute: Compute) => Promise<ArrayLike<number>>,
): Scenario {
  return { name, length, run: async (compute) => firstDifference('result', expected(), await actual(compute)) };
}
