/**
 * Exact sums from sums of integers.
 *
 * Floats fall into bands of 32 exponents, counted from the least that the input has, so ordinary data has one band.
 * Within a band a term is an integer of a few words, and those add exactly in any order. A group's sum then carries
 * from each band to the next, and rounds.
 */

import type { DataType } from '../../../contract/types.js';
import { isFloat, wordsIn } from '../../../elements/types.js';
import type { Expression } from '../../../graph/expression.js';
import type { Builder } from '../../../program/builder.js';
import type { Column, Domain, Index } from '../../../program/column.js';
import { ifElse, repeat } from '../../../trace/control.js';
import { builtinMonoid, type Monoid, monoid } from '../../../trace/monoid.js';
import { type AnyValue, asValue, i32, u32, type Value } from '../../../trace/value.js';
import type { Flag } from '../../order.js';
import { plainReduce } from '../../plain.js';
import { sideBySide } from '../../side-by-side.js';
import { signOf, type Words, wordsOf } from '../words.js';
import { FLOAT_FORMATS, nearestFloat, partsOf, plus, shiftedLeft, zeros } from './wide-integers.js';

export interface Bands {
  /** Words that hold any sum of one band. */
  readonly width: number;
  readonly most: number;
  readonly count: Index;
  /** Whether there is one band more, whose two words count the terms that make a sum +∞ and −∞. A NaN does both. */
  readonly hasSpecials?: Flag;
  /** The power of two that a 1 in the lowest band stands for. */
  readonly power: Value<'i32'>;
  /** That of a zero may be past the last. */
  bandOf(x: AnyValue): Index;
  /** `total`, with `x` added if it is of that band. */
  add(total: Words, x: AnyValue, band: Index): Words;
}

export const unwrapped = (words: Words): Expression[] => words.map(({ expression }) => expression);
export const wrapped = (words: readonly Expression[]): Words => words.map(asValue<'u32'>);

/** The most bands that terms of a type can fall into, besides that of the specials. */
export const mostBandsOf = (type: DataType): number =>
  isFloat(type) ? (FLOAT_FORMATS[type as 'f32'].specialExponent + 1) / 32 : 1;

function bandOfIntegers({ type }: Column): Bands {
  const add = (total: Words, x: AnyValue): Words => {
    const words = wordsOf(x);
    return plus(total, [...words, type[0] === 'i' ? signOf(words[words.length - 1]) : u32(0)]);
  };
  return { width: wordsIn(type) + 1, most: 1, count: u32(1), power: i32(0), bandOf: () => u32(0), add };
}

function bandsOfFloats(builder: Builder, terms: Column, rows: Domain): Bands {
  const { specialExponent, unitPower } = FLOAT_FORMATS[terms.type as 'f32'];
  const term = terms.element(rows) as Value<'f32'>;
  const { exponent, isSpecial } = partsOf(term);
  const extremes = [ifElse(term.eq(0), specialExponent, exponent), ifElse(isSpecial, 0, exponent), isSpecial.toU32()];
  const by = sideBySide((['min', 'max', 'max'] as const).map((name) => builtinMonoid(name, 'u32')));
  const [low, high, specials] = plainReduce(builder, rows, unwrapped(extremes), by).map(
    (cell) => cell.first() as Index,
  );
  const least = low.min(high);
  const count = high.sub(least).shr(5).add(1);
  const width = wordsIn(terms.type) + 2;

  const bandOf = (x: AnyValue): Index => {
    const { exponent, isSpecial } = partsOf(x);
    return ifElse(isSpecial, count, exponent.sub(least).shr(5));
  };
  const add = (total: Words, x: AnyValue, band: Index): Words => {
    const { sign, exponent, significand, isSpecial } = partsOf(x);
    const above = exponent.sub(least);
    const isNotANumber = (x as Value<'f32'>).isNaN();
    const special = [sign.eq(0).or(isNotANumber).toU32(), sign.ne(0).or(isNotANumber).toU32(), ...zeros(width - 2)];
    const finite = shiftedLeft([...significand, ...zeros(2)], above).map((word) => word.xor(sign));
    // Negating is flipping the bits and adding 1.
    const sum = plus(total, ifElse(isSpecial, special, finite), ifElse(isSpecial, 0, sign.and(1)));
    return ifElse(bandOf(x).eq(band), sum, total);
  };
  const power = least.toI32().add(unitPower);
  return { width, most: mostBandsOf(terms.type), count, hasSpecials: specials.ne(0), power, bandOf, add };
}

export const bandsOf = (builder: Builder, terms: Column, rows: Domain): Bands =>
  isFloat(terms.type) ? bandsOfFloats(builder, terms, rows) : bandOfIntegers(terms);

/** How many bands there are, with that of the specials. */
export const countOfAll = ({ count, hasSpecials }: Bands): Index =>
  hasSpecials ? count.add(hasSpecials.toU32()) : count;

/** Adds two sums of a band. */
export const wideSum = ({ width }: Bands): Monoid =>
  monoid(unwrapped(zeros(width)), (a, b) => unwrapped(plus(wrapped(a), wrapped(b))), { isCommutative: true });

/** For the group at `INDEX`. It is 0 where it is not wanted. */
type SumOfBand = (band: Index, isWanted: Flag) => Words;

/** Carries from band to band, each of which leaves one word of the sum. Gives the top three, and the place of the highest. */
function topOfSum({ width, most, count }: Bands, sumOfBand: SumOfBand): [Words, Index] {
  const trips = count.add(width - 1).min(most + width - 1);
  const [place, ...rest] = wrapped(
    repeat(trips.expression, most + width, unwrapped(zeros(6 + width)), (counter, state) => {
      const band = asValue(counter);
      const [place, top0, top1, top2, lower, previous, ...carried] = wrapped(state);
      const [word, ...higher] = plus(carried, sumOfBand(band, band.lt(count)));
      // A word that only repeats the sign of the one before it is not yet the top.
      const top = ifElse(word.eq(signOf(previous)), [place, top0, top1, top2], [band, lower, previous, word]);
      return unwrapped([...top, previous.or(lower.min(1)), word, ...higher, signOf(higher[width - 2])]);
    }),
  );
  return [rest.slice(0, 3), place];
}

export function roundedSum(bands: Bands, sumOfBand: SumOfBand, type: 'f32' | 'f64'): AnyValue {
  const { count, hasSpecials, power } = bands;
  const [top, place] = topOfSum(bands, sumOfBand);
  const finite = nearestFloat(top, place.sub(2).mul(32).toI32().add(power), type) as Value<'f64'>;
  if (!hasSpecials) return finite;
  const [isUp, isDown] = sumOfBand(count, hasSpecials).map((counted) => counted.ne(0));
  return ifElse(isUp.and(isDown), NaN, ifElse(isUp, Infinity, ifElse(isDown, -Infinity, finite)));
}
