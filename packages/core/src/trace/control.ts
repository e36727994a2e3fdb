/** Choices and loops. JavaScript's own `if` and `for` run while a function is traced, and not on the device. */
import { ComputeError, describe, invalid } from '../contract/errors.js';
import { MAX_TRIPS } from '../contract/limits.js';
import type { DataType } from '../contract/types.js';
import { type Expression, type Loop, resultsOf } from '../graph/expression.js';
import { checkCount, checkFunction, checkKeys } from '../support/validate.js';
import { guard, typed } from './typed.js';
import {
  type AnyValue,
  asValue,
  cast,
  checkValue,
  expressionOf,
  type Like,
  u32,
  Value,
  type ValueType,
} from './value.js';

/** Values, or plain numbers that fit them, in the shape of the tuple `V`. */
type Alike<V extends readonly AnyValue[]> = { readonly [K in keyof V]: Like<V[K]['type']> };

type Types = ValueType | readonly ValueType[];

/** The expressions of what a user's function returned, which must match `types`: one type, or a tuple of them. */
export function expressionsOf(name: string, types: Types, returned: unknown): Expression[] {
  if (typeof types === 'string') return [expressionOf(name, types, returned)];
  if (Array.isArray(returned) && returned.length === types.length)
    return types.map((type, k) => expressionOf(`${name}[${k}]`, type, returned[k]));
  throw invalid(`${name} must be an array of ${types.length} values, but is ${describe(returned)}.`);
}

/** The inverse of `expressionsOf`. */
export function valuesOf(types: Types, parts: readonly Expression[]): AnyValue | AnyValue[] {
  return typeof types === 'string' ? new Value(types, parts[0]) : types.map((type, k) => new Value(type, parts[k]));
}

/** The type of a value, or the types of a tuple of them. */
export function typesOf(name: string, values: unknown): ValueType | ValueType[] {
  if (!Array.isArray(values) || values.length === 0) return checkValue(name, values).type;
  return values.map((value, k) => checkValue(`${name}[${k}]`, value).type);
}

export function select(condition: Expression, yes: Expression, no: Expression): Expression {
  return typed('select', yes.type as DataType, [condition, yes, no]);
}

/** `yes` where the condition holds, and `no` elsewhere. Both are computed. One of them may be a plain number. */
export function ifElse<T extends ValueType>(condition: Like<'bool'>, yes: Value<T>, no: Like<NoInfer<T>>): Value<T>;
export function ifElse<T extends ValueType>(condition: Like<'bool'>, yes: Like<NoInfer<T>>, no: Value<T>): Value<T>;
export function ifElse<const V extends readonly AnyValue[]>(condition: Like<'bool'>, yes: V, no: Alike<NoInfer<V>>): V;
export function ifElse(condition: unknown, yes: unknown, no: unknown): unknown {
  checkCount('ifElse', arguments, 3);
  const test = expressionOf('The condition of ifElse()', 'bool', condition);
  const types = typesOf('A branch of ifElse()', no instanceof Value && !(yes instanceof Value) ? no : yes);
  const [ifSo, ifNot] = [yes, no].map((branch) => expressionsOf('A branch of ifElse()', types, branch));
  return valuesOf(
    types,
    ifSo.map((part, k) => select(test, part, ifNot[k])),
  );
}

type Step<T> = (counter: Expression, state: Expression[]) => T;

/** A loop with no checks. `totalTrips` is as in `Loop`. */
export function repeat(
  trips: Expression,
  totalTrips: number | undefined,
  initial: Expression[],
  body: Step<Expression[]>,
  hints?: Pick<Loop, 'isInternal' | 'meanTrips' | 'hasExit'>,
): Expression[] {
  const [counter, ...state] = [trips, ...initial].map(({ type }) => typed('state', type as DataType, []));
  return resultsOf({ ...hints, trips, totalTrips, counter, state, initial, next: body(counter, state) });
}

/**
 * As `repeat`, but no trip is made once `until` holds. The state gains a flag that freezes the rest of it, so the results
 * are right on a backend that cannot leave a loop. Each trip ends with the test for the next one.
 */
export function repeatUntil(
  trips: Value<'u32'>,
  totalTrips: number | undefined,
  initial: Expression[],
  body: Step<Expression[]>,
  until: Step<Expression>,
): Expression[] {
  const yes = u32(1).expression;
  // The test after the last trip does not count, since it may read past the end of an input.
  const isOver = (count: Value<'u32'>, state: Expression[]): Expression =>
    select(count.eq(trips).expression, yes, until(count.expression, state));
  const trip: Step<Expression[]> = (counter, [isDone, ...state]) => {
    const next = body(counter, state);
    const kept = [yes, ...state];
    return [isOver(asValue(counter).add(1), next), ...next].map((part, k) => select(isDone, kept[k], part));
  };
  return repeat(trips.expression, totalTrips, [isOver(u32(0), initial), ...initial], trip, { hasExit: true }).slice(1);
}

/** While a loop's body is traced: the trips that a loop inside it may make, and those made around it if known. */
let enclosing: { allowance: Value<'u32'>; trips: number | undefined } | undefined;

const TOO_MANY = `a nest of loops may make at most ${MAX_TRIPS} trips for each element. Split the work into steps`;

function tripsOf(from: Value<'u32'>, to: Value<'u32'>): { trips: Value<'u32'>; totalTrips: number | undefined } {
  const around = enclosing ? enclosing.trips : 1;
  const [first, last] = [from, to].map(({ expression }) => expression.literal as number | undefined);
  if (first !== undefined && last !== undefined && around !== undefined) {
    const count = Math.max(0, last - first);
    if (count * around > MAX_TRIPS)
      throw new ComputeError('limit', `A loop would make ${count * around} trips, but ${TOO_MANY}.`);
    return { trips: u32(count), totalTrips: count * around };
  }
  const wanted = from.max(to).sub(from).toU32();
  const isBad = wanted.gt(enclosing?.allowance ?? MAX_TRIPS);
  const hazard = { isAlwaysOn: true, code: 'limit', message: `asked a loop for % trips, but ${TOO_MANY}` } as const;
  const trips = guard(ifElse(isBad, 0, wanted).expression, hazard, isBad.expression, wanted.expression);
  return { trips: asValue(trips), totalTrips: undefined };
}

interface LoopOptions<J extends ValueType, S> {
  /** Tested before each trip. Once it holds, the loop ends with the state that it has. */
  until?: ((j: Value<J>, state: S) => Like<'bool'>) | undefined;
}

/**
 * Runs `body` for each `j` from `start` up to but not including `end`, and gives the last state. The bounds may be
 * known only at run time. The state is a value or a tuple of values.
 */
export function loop<T extends ValueType, J extends 'u32' | 'i32' = 'u32'>(
  start: Value<J> | number,
  end: Value<J> | number,
  initial: Value<T>,
  body: (j: Value<J>, state: Value<T>) => Like<NoInfer<T>>,
  options?: NoInfer<LoopOptions<J, Value<T>>>,
): Value<T>;
export function loop<const V extends readonly AnyValue[], J extends 'u32' | 'i32' = 'u32'>(
  start: Value<J> | number,
  end: Value<J> | number,
  initial: V,
  body: (j: Value<J>, state: V) => Alike<NoInfer<V>>,
  options?: NoInfer<LoopOptions<J, V>>,
): V;
export function loop(start: unknown, end: unknown, initial: unknown, body: unknown, options?: unknown): unknown {
  checkCount('loop', arguments, 5);
  const { until } = checkKeys('The options of loop()', options, ['until']);
  // The two types have the same methods, so TypeScript is told of only one.
  const type = ([start, end].some((bound) => bound instanceof Value && bound.type === 'i32') ? 'i32' : 'u32') as 'u32';
  const from = new Value(type, expressionOf('The start of loop()', type, start));
  const { trips, totalTrips } = tripsOf(from, new Value(type, expressionOf('The end of loop()', type, end)));
  const types = typesOf('The initial state of loop()', initial);
  const first = expressionsOf('The initial state of loop()', types, initial);
  const call = (name: string, fn: unknown, counter: Expression, state: Expression[]): unknown => {
    const count = cast(asValue(counter), type);
    return checkFunction(name, fn)(start === 0 ? count : from.add(count), valuesOf(types, state));
  };
  const step: Step<Expression[]> = (...args) =>
    expressionsOf("What a loop's body returns", types, call('The body of loop()', body, ...args));
  const test: Step<Expression> = (...args) => expressionOf('What until returns', 'bool', call('until', until, ...args));

  const outer = enclosing;
  enclosing = { allowance: (outer?.allowance ?? u32(MAX_TRIPS)).div(trips), trips: totalTrips };
  try {
    const last =
      until === undefined
        ? repeat(trips.expression, totalTrips, first, step)
        : repeatUntil(trips, totalTrips, first, step, test);
    return valuesOf(types, last);
  } finally {
    enclosing = outer;
  }
}
