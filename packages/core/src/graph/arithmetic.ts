/** Arithmetic on words that means the same on every device, built from the primitives that are safe on all of them. */
import type { ElementType } from '../types.js';
import { apply, type Node, type Word } from './node.js';

export const SIGN_BIT = 0x80000000;
const FLOAT_ONE = 0x3f800000;
const FLOAT_INFINITY = 0x7f800000;
const FLOAT_NAN = 0x7fc00000;
const FLOAT_PI = 0x40490fdb;
const FLOAT_HALF_PI = 0x3fc90fdb;
const FLOAT_TWO_TO_31 = 0x4f000000;
const FLOAT_TWO_TO_32 = 0x4f800000;

export const not = (flag: Word): Node => apply('xor', flag, 1);
export const magnitude = (float: Word): Node => apply('and', float, ~SIGN_BIT);
export const isNotANumber = (float: Word): Node => apply('ult', FLOAT_INFINITY, magnitude(float));

/** All ones for a set sign bit, and otherwise 0. */
export const signMask = (word: Word): Node => apply('sshr', word, 31);

const negateWhere = (mask: Node, word: Word): Node => apply('sub', apply('xor', word, mask), mask);

export function absolute(type: ElementType, a: Node): Node {
  if (type === 'u32') return a;
  return type === 'f32' ? magnitude(a) : negateWhere(signMask(a), a);
}

/** For integers, as WGSL: x / 0 is x. */
export function divide(type: ElementType, a: Node, b: Node): Node {
  if (type === 'f32') return apply('fdiv', a, b);
  const quotient = apply('udiv', absolute(type, a), apply('umax', absolute(type, b), 1));
  return type === 'u32' ? quotient : negateWhere(signMask(apply('xor', a, b)), quotient);
}

/** As WGSL: it has the sign of `a`, and for integers x % 0 is 0. */
export function remainder(type: ElementType, a: Node, b: Node): Node {
  if (type === 'f32') return apply('fsub', a, apply('fmul', b, apply('trunc', apply('fdiv', a, b))));
  const rest = apply('umod', absolute(type, a), apply('umax', absolute(type, b), 1));
  return type === 'u32' ? rest : negateWhere(signMask(a), rest);
}

/** Truncates and saturates, and gives 0 for NaN. */
export function floatToInteger(type: 'u32' | 'i32', a: Node): Node {
  if (type === 'u32') {
    // As unsigned words, negative floats and NaN lie above infinity.
    const saturated = apply('select', apply('ult', FLOAT_INFINITY, a), 0, 0xffffffff);
    const fits = apply('ult', a, FLOAT_TWO_TO_32);
    return apply('select', fits, apply('f2u', apply('select', fits, a, 0)), saturated);
  }
  const saturated = apply('select', isNotANumber(a), 0, apply('xor', signMask(a), ~SIGN_BIT));
  const fits = apply('ult', magnitude(a), FLOAT_TWO_TO_31);
  return apply('select', fits, apply('f2s', apply('select', fits, a, 0)), saturated);
}

/** As `Math.pow`. A shader's own is undefined for a base that is not positive. */
export function power(base: Node, exponent: Node): Node {
  const size = magnitude(base);
  const ofZero = apply('select', apply('flt', exponent, 0), FLOAT_INFINITY, 0);
  const unsigned = apply('select', apply('eq', size, 0), ofZero, apply('pow', size, exponent));
  const isWhole = apply('feq', apply('floor', exponent), exponent);
  // Floats of 2^24 and more are even.
  const isOdd = apply('and', isWhole, apply('f2u', apply('umin', magnitude(exponent), FLOAT_TWO_TO_31)));
  const signed = apply('or', unsigned, apply('and', base, apply('shl', isOdd, 31)));
  const isUndefined = apply('or', isNotANumber(exponent), apply('and', apply('flt', base, 0), not(isWhole)));
  return apply('select', apply('feq', exponent, 0), FLOAT_ONE, apply('select', isUndefined, FLOAT_NAN, signed));
}

/** As `Math.atan2`. A shader's own is undefined or inexact on the axes. */
export function angle(y: Node, x: Node): Node {
  const withSignOfY = (size: Word): Node => apply('or', size, apply('and', y, SIGN_BIT));
  const onYAxis = apply('select', apply('feq', x, 0), withSignOfY(FLOAT_HALF_PI), apply('atan2', y, x));
  const result = apply('select', apply('feq', y, 0), withSignOfY(apply('and', signMask(x), FLOAT_PI)), onYAxis);
  return apply('select', apply('or', isNotANumber(x), isNotANumber(y)), FLOAT_NAN, result);
}
