/** Core's routines as GLSL functions. They return no structs or arrays, which old drivers mishandle. */
import { type Combiner, type Dialect, printRoutine, printWord, type Routine, type Source } from '@foldscan/core';
import { numbered } from '../draw.js';
import type { Texture } from '../texture.js';
import { printWithBatchedReads } from './batched-reads.js';

const GLSL: Dialect = {
  u32: 'uint',
  i32: 'int',
  f32: 'float',
  floatFromBits: 'uintBitsToFloat',
  bitsFromFloat: 'floatBitsToUint',
  value: 'uint',
  variable: 'uint',
  and: '&&',
  or: '||',
  atan2: 'atan',
  roundEven: 'roundEven',
  select: (condition, yes, no) => `${condition} ? ${yes} : ${no}`,
  param: (position) => `pick(params[${position} / 4u], ${position})`,
  cell: (slot) => `quadAt(cell${slot}, 0u).x`,
  load: (slot, index, length) => `wordBelow(input${slot}, ${index}, ${length})`,
  block: printWithBatchedReads,
};

export interface Sourced {
  readonly source: Source;
  readonly inputs: readonly Texture[];
  readonly cells: readonly Texture[];
}

export const LANES = ['x', 'y', 'z', 'w'];

const tupleType = (width: number): string => (width === 1 ? 'uint' : `uvec${width}`);

/** A function that returns the routine's results, of which there are at most four. */
export function functionOf(name: string, routine: Routine): string {
  const { parameters, statements, results } = printRoutine(routine, GLSL);
  const type = tupleType(results.length);
  const body = [...statements, `return ${type}(${results.join(', ')});`];
  return `${type} ${name}(${parameters.map((each) => `uint ${each}`).join(', ')}) {\n  ${body.join('\n  ')}\n}`;
}

/** A function with an `out` parameter for each of the routine's results. */
export function procedureOf(name: string, routine: Routine): string {
  const { parameters, statements, results } = printRoutine(routine, GLSL);
  const declared = [...parameters.map((each) => `uint ${each}`), ...results.map((_, k) => `out uint result${k}`)];
  const body = [...statements, ...results.map((result, k) => `result${k} = ${result};`)];
  return `void ${name}(${declared.join(', ')}) {\n  ${body.join('\n  ')}\n}`;
}

export function sourceTextures({ inputs, cells }: Sourced): Record<string, Texture> {
  return { ...numbered('input', inputs), ...numbered('cell', cells) };
}

/** Statements that load the streams at `quad`, and the source's arguments for each of that quad's four indices. */
export function quadOfSource({ streams }: Source): { loads: string; args: string[] } {
  return {
    loads: streams.map((slot) => `uvec4 stream${slot} = quadAt(input${slot}, quad);`).join('\n  '),
    args: LANES.map((lane, k) => [`4u * quad + ${k}u`, ...streams.map((slot) => `stream${slot}.${lane}`)].join(', ')),
  };
}

/** The expressions for each word of a `Tuple`. */
export function wordsOf(tuple: string, { identity }: Combiner): string[] {
  return identity.length === 1 ? [tuple] : identity.map((_, k) => `${tuple}.${LANES[k]}`);
}

/** Declares `Tuple`, `IDENTITY` and `combine`. */
export function operatorCode(combiner: Combiner): string {
  return /* glsl */ `
#define Tuple ${tupleType(combiner.identity.length)}
const Tuple IDENTITY = Tuple(${combiner.identity.map(printWord).join(', ')});

${functionOf('combineWords', combiner.routine)}

Tuple combine(Tuple earlier, Tuple later) {
  return combineWords(${[...wordsOf('earlier', combiner), ...wordsOf('later', combiner)].join(', ')});
}`;
}
