import { isExact } from '../contract/routine.js';
import type { Step } from '../passes/steps.js';
import { expressionsIn } from '../program/node.js';
import { rounds } from '../trace/typed.js';

/** WGSL allows `sin` and `cos` an error of 2^-11. */
const RELATIVE = 1e-3;
/** Of the sizes that went into a result, which cancellation can make far larger than the result. */
const OF_SCALE = 1e-5;
/** Devices may flush subnormals. */
const SMALLEST = 2 ** -120;
/** Doubles have the same arithmetic everywhere, and differ only where a reduce or scan groups them otherwise. */
const FOR_DOUBLES = 2 ** -29;

/** A double that was made from an f32 is no more accurate than that. The op cannot tell, since all its values are words. */
const hasOnlyDoubles = ({ node }: Step): boolean =>
  !expressionsIn([node]).some((found) => found.type === 'f32' && rounds(found));

/** How far a partial product may lie from the CPU's, as a share of its size. Each factor adds a rounding. */
export function productToleranceOf(step: Step, factors: number): number {
  return step.productOf === 'f64' && hasOnlyDoubles(step) ? 2 * factors * Number.EPSILON : RELATIVE;
}

/**
 * How far a float that a device gives may lie from the CPU's `value`, for `verify`. `expected` is the CPU's whole
 * output. `inputs` are the floats that went into it: the op's inputs, and the terms of a reduce or a scan.
 */
export function toleranceOf(
  step: Step,
  expected: ArrayLike<number> & Iterable<number>,
  inputs: readonly Iterable<number>[],
  isDouble: boolean,
): (value: number) => number {
  const { op } = step;
  const isPrecise = isDouble && hasOnlyDoubles(step);
  const roundsSource = op.kind === 'native' || (!isPrecise && 'source' in op && !isExact(op.source.routine));
  if (!roundsSource && !('combiner' in op && op.combiner?.exact === false)) return () => 0;
  let largest = 0;
  let total = 0;
  for (const floats of [expected, ...inputs]) {
    for (const value of floats) {
      const size = Number.isFinite(value) ? Math.abs(value) : 0;
      largest = Math.max(largest, size);
      if (floats !== expected) total += size;
    }
  }
  const scale = 'combiner' in op ? Math.max(largest, total) : largest;
  const allowed = (value: number): number =>
    RELATIVE * Math.max(Math.abs(value), Math.min(scale, 1)) + OF_SCALE * scale;
  return isPrecise ? (value) => FOR_DOUBLES * allowed(value) : (value) => allowed(value) + SMALLEST;
}
