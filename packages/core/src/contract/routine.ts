/**
 * An expression graph in the form that backends take: instructions in order, on numbered 32-bit registers.
 *
 * A register has no type. A float is its bits and a boolean is 0 or 1, so moving or choosing a value cannot change it.
 */

/**
 * Names that begin with `u` or `s` take unsigned or signed integers, and those with `f` floats. Core keeps away what
 * shading languages leave undefined: a zero divisor, a shift of 32 or more, a conversion that does not fit.
 */
export type Primitive =
  | ('add' | 'sub' | 'mul' | 'udiv' | 'umod' | 'umin' | 'umax' | 'smin' | 'smax')
  | ('and' | 'or' | 'xor' | 'shl' | 'ushr' | 'sshr')
  | ('eq' | 'ult' | 'slt')
  // Takes the condition, the value if it is 1, and the value if it is 0.
  | 'select'
  // Exact, for NaN and subnormals too: as `===`, `<`, `<=`, `Math.min` and `Math.max`.
  | ('feq' | 'flt' | 'fle' | 'fmin' | 'fmax')
  | InexactPrimitive;

/** Primitives that are only as accurate as the device. `round` takes halves to the even side. */
export type InexactPrimitive = (typeof INEXACT_PRIMITIVES)[number];

// biome-ignore format: one row for each family
const INEXACT_PRIMITIVES = [
  'fadd', 'fsub', 'fmul', 'fdiv',
  'u2f', 's2f', 'f2u', 'f2s',
  'floor', 'ceil', 'trunc', 'round',
  'sqrt', 'exp', 'exp2', 'log', 'log2', 'pow',
  'sin', 'cos', 'tan', 'asin', 'acos', 'atan', 'atan2', 'tanh',
] as const;

export type Instruction = Assignment | LoopInstruction;

/**
 * Sets register `target` from the registers in `args`. Besides the primitives:
 *
 * - `const` gives `value`.
 * - `param` gives the word of the run's params at position `args[0]`.
 * - `cell` gives word 0 of the op's `cells[value]`.
 * - `load` gives the word of the op's `inputs[value]` at `args[0]`, or 0 unless that is less than `args[1]`.
 */
export interface Assignment {
  readonly op: Primitive | 'const' | 'param' | 'cell' | 'load';
  readonly target: number;
  readonly args: readonly number[];
  readonly value: number;
}

/**
 * Copies `initial` to `state`, and then runs `body` as many times as register `trips` says, with `counter` going up
 * from 0. After each trip, `next` is copied to `state` all at once.
 */
export interface LoopInstruction {
  readonly op: 'loop';
  /** @internal It serves one operation, such as a sine, and seldom makes a trip. */
  readonly isInternal?: boolean;
  /** @internal The most trips that it makes on average over the op's indices, if data decides them but that is known. */
  readonly meanTrips?: number;
  /**
   * @internal `state[0]` is a flag, and once that is 1 no trip changes the state. A backend may then leave the loop, and
   * one that does not gets the same results.
   */
  readonly hasExit?: boolean;
  readonly trips: number;
  readonly counter: number;
  readonly state: readonly number[];
  readonly initial: readonly number[];
  readonly body: readonly Instruction[];
  readonly next: readonly number[];
}

export interface Routine {
  /** The arguments arrive in this many registers, from 0 up. */
  readonly arity: number;
  readonly registers: number;
  readonly body: readonly Instruction[];
  readonly results: readonly number[];
}

/** Whether any instruction passes `test`, inside loops too. */
export function someInstruction(body: readonly Instruction[], test: (instruction: Instruction) => boolean): boolean {
  return body.some((each) => test(each) || (each.op === 'loop' && someInstruction(each.body, test)));
}

export function uses(routine: Routine, op: Instruction['op']): boolean {
  return someInstruction(routine.body, (instruction) => instruction.op === op);
}

/** Whether it has a loop that may be long, and not only those inside single operations. */
export function hasLongLoop(routine: Routine): boolean {
  return someInstruction(routine.body, (each) => each.op === 'loop' && !each.isInternal);
}

/** Whether every device gives the same bits. */
export function isExact(routine: Routine): boolean {
  return !someInstruction(routine.body, ({ op }) => INEXACT_PRIMITIVES.includes(op as InexactPrimitive));
}
