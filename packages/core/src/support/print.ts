/** Prints a routine as shader statements. WGSL and GLSL differ only in a dialect. */
import type { Assignment, Instruction, Routine } from '../contract/routine.js';

export interface Dialect {
  /** The names of the three types, which also convert to them. */
  readonly u32: string;
  readonly i32: string;
  readonly f32: string;
  /** The functions that reinterpret bits. */
  readonly floatFromBits: string;
  readonly bitsFromFloat: string;
  /** What begins the declaration of a u32 that never changes, and of one that does. */
  readonly value: string;
  readonly variable: string;
  /** The operators on booleans. */
  readonly and: string;
  readonly or: string;
  readonly atan2: string;
  readonly roundEven: string;
  /** The functions for the operations on one integer that the backend lists among its primitives. */
  readonly functions?: Readonly<Record<string, string>>;
  select(condition: string, yes: string, no: string): string;
  param(position: string): string;
  cell(slot: number): string;
  /** A word of an input, or 0 from `length` on. */
  load(slot: number, index: string, length: string): string;
  /** For a dialect that does not print a body's instructions simply one after the other. */
  block?(body: readonly Instruction[], print: (instruction: Instruction) => string[]): string[];
}

interface PrintedRoutine {
  /** The names that the statements expect the arguments to have. */
  readonly parameters: string[];
  readonly statements: string[];
  readonly results: string[];
}

export const registerName = (register: number): string => `v${register}`;

export function printWord(word: number): string {
  return word > 0xffff ? `0x${word.toString(16)}u` : `${word}u`;
}

/**
 * No int is ever converted to a uint. Adreno's compiler forgets such a conversion, so that a later `>>` drags the sign
 * along (KhronosGroup/WebGL issue 2989).
 */
function printExpression({ op, args, value }: Assignment, dialect: Dialect): string {
  const [a, b, c] = args.map(registerName);
  const { and, or } = dialect;
  const unsigned = (x: string): string => `${dialect.u32}(${x})`;
  const signed = (x: string): string => `${dialect.i32}(${x})`;
  const float = (x: string): string => `${dialect.floatFromBits}(${x})`;
  const bits = (x: string): string => `${dialect.bitsFromFloat}(${x})`;
  const call = (fn: string): string => bits(`${fn}(${args.map(registerName).map(float).join(', ')})`);

  // Shaders may assume that NaN is absent and may flush subnormals, so floats are compared as integers.
  const isNumber = (x: string): string => `((${x} << 1u) <= 0xff000000u)`;
  const rank = (x: string): string => signed(`${x} ^ ((${x} >> 31u) * 0x7fffffffu)`);
  const bothZero = `(((${a} | ${b}) << 1u) == 0u)`;
  const bothNumbers = `${isNumber(a)} ${and} ${isNumber(b)}`;
  const extreme = (order: string): string =>
    dialect.select(`!${isNumber(a)} ${or} (${isNumber(b)} ${and} (${rank(a)} ${order} ${rank(b)}))`, a, b);

  // biome-ignore format: a table
  switch (op) {
    case 'const': return printWord(value);
    case 'param': return dialect.param(a);
    case 'cell': return dialect.cell(value);
    case 'load': return dialect.load(value, a, b);
    case 'add': return `${a} + ${b}`;
    case 'sub': return `${a} - ${b}`;
    case 'mul': return `${a} * ${b}`;
    case 'udiv': return `${a} / ${b}`;
    case 'umod': return `${a} % ${b}`;
    case 'umin': return `min(${a}, ${b})`;
    case 'umax': return `max(${a}, ${b})`;
    case 'smin': return dialect.select(`${signed(a)} < ${signed(b)}`, a, b);
    case 'smax': return dialect.select(`${signed(a)} < ${signed(b)}`, b, a);
    case 'and': return `${a} & ${b}`;
    case 'or': return `${a} | ${b}`;
    case 'xor': return `${a} ^ ${b}`;
    case 'shl': return `${a} << ${b}`;
    case 'ushr': return `${a} >> ${b}`;
    case 'sshr': return `(${a} >> ${b}) | ((${a} >> 31u) * ~(0xffffffffu >> ${b}))`;
    case 'eq': return unsigned(`${a} == ${b}`);
    case 'ult': return unsigned(`${a} < ${b}`);
    case 'slt': return unsigned(`${signed(a)} < ${signed(b)}`);
    case 'select': return dialect.select(`${a} != 0u`, b, c);
    case 'feq': return unsigned(`${isNumber(a)} ${and} ((${a} == ${b}) ${or} ${bothZero})`);
    case 'flt': return unsigned(`${bothNumbers} ${and} (${rank(a)} < ${rank(b)}) ${and} !${bothZero}`);
    case 'fle': return unsigned(`${bothNumbers} ${and} ((${rank(a)} <= ${rank(b)}) ${or} ${bothZero})`);
    case 'fmin': return extreme('<');
    case 'fmax': return extreme('>');
    case 'fadd': return bits(`${float(a)} + ${float(b)}`);
    case 'fsub': return bits(`${float(a)} - ${float(b)}`);
    case 'fmul': return bits(`${float(a)} * ${float(b)}`);
    case 'fdiv': return bits(`${float(a)} / ${float(b)}`);
    case 'u2f': return bits(`${dialect.f32}(${a})`);
    case 's2f': return bits(`${dialect.f32}(${signed(a)})`);
    case 'f2u': return unsigned(float(a));
    case 'f2s': return `${unsigned(float(`${a} & 0x7fffffffu`))} * (1u - 2u * (${a} >> 31u))`;
    case 'round': return call(dialect.roundEven);
    case 'atan2': return call(dialect.atan2);
    default: return dialect.functions?.[op] ? `${dialect.functions[op]}(${a})` : call(op);
  }
}

function printInstruction(instruction: Instruction, dialect: Dialect): string[] {
  if (instruction.op !== 'loop') {
    return [`${dialect.value} ${registerName(instruction.target)} = ${printExpression(instruction, dialect)};`];
  }
  const { state, initial, next } = instruction;
  const counter = registerName(instruction.counter);
  const trip = [
    ...(instruction.hasExit ? [`if (${registerName(state[0])} != 0u) { break; }`] : []),
    ...printBlock(instruction.body, dialect),
    // Through copies, since one word's next value may be another's present one.
    ...state.map((register, k) => `${dialect.value} next${register} = ${registerName(next[k])};`),
    ...state.map((register) => `${registerName(register)} = next${register};`),
  ];
  return [
    ...state.map((register, k) => `${dialect.variable} ${registerName(register)} = ${registerName(initial[k])};`),
    `for (${dialect.variable} ${counter} = 0u; ${counter} < ${registerName(instruction.trips)}; ${counter}++) {`,
    ...trip.map((line) => `  ${line}`),
    '}',
  ];
}

function printBlock(body: readonly Instruction[], dialect: Dialect): string[] {
  const print = (instruction: Instruction): string[] => printInstruction(instruction, dialect);
  return dialect.block?.(body, print) ?? body.flatMap(print);
}

export function printRoutine(routine: Routine, dialect: Dialect): PrintedRoutine {
  return {
    parameters: Array.from({ length: routine.arity }, (_, register) => registerName(register)),
    statements: printBlock(routine.body, dialect),
    results: routine.results.map(registerName),
  };
}
