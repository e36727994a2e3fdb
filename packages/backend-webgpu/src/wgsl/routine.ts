/** Core's routines as WGSL functions. */
import {
  type Combiner,
  type Dialect,
  printRoutine,
  printWord,
  type Routine,
  type Source,
  uses,
  workOf,
} from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { cellBinding, type Snippet, streamed } from '../shader.js';
import { inputSnippet } from './input.js';

/** The operations that WGSL has built in. Core emulates those of the other integer types, in a few instructions each. */
export const BIT_FUNCTIONS = {
  'u32.clz': 'countLeadingZeros',
  'u32.popcount': 'countOneBits',
  'u32.reverseBits': 'reverseBits',
};

const WGSL: Dialect = {
  u32: 'u32',
  i32: 'i32',
  f32: 'f32',
  floatFromBits: 'bitcast<f32>',
  bitsFromFloat: 'bitcast<u32>',
  // Constants go through `let` too: as constant expressions, infinities and overflows would not compile.
  value: 'let',
  variable: 'var',
  // Those that short-circuit are branches, and SwiftShader takes minutes over a hundred of them inside a loop.
  and: '&',
  or: '|',
  atan2: 'atan2',
  roundEven: 'round',
  functions: BIT_FUNCTIONS,
  select: (condition, yes, no) => `select(${no}, ${yes}, ${condition})`,
  param: (position) => `params[${position} >> 2u][${position} & 3u]`,
  cell: (slot) => `cell${slot}`,
  load: (slot, index, length) => `select(0u, input${slot}Word(${index}), ${index} < ${length})`,
};

export interface Sourced {
  readonly source: Source;
  readonly inputs: readonly GpuBuffer[];
  readonly cells: readonly GpuBuffer[];
}

/** `returns` is a type that can be constructed from the routine's results. */
export function functionOf(name: string, routine: Routine, returns: string): string {
  const { parameters, statements, results } = printRoutine(routine, WGSL);
  const body = [...statements, `return ${returns}(${results.join(', ')});`];
  return `fn ${name}(${parameters.map((each) => `${each}: u32`).join(', ')}) -> ${returns} {\n  ${body.join('\n  ')}\n}`;
}

export interface SourceSnippet extends Snippet {
  /** The most quads for which a thread should evaluate the source in one unrolled run. It is a power of two. */
  readonly maxQuads: number;
}

/** Direct3D's older compiler takes half a minute over a shader with a few hundred unrolled reads. */
const MAX_UNROLLED_READS = 64;

/** Declares `source`, and `sourceQuad`, which gives its results, each as a `type`, for the four indices of a quad. */
export function sourceSnippet({ source, inputs, cells }: Sourced, type: string, byQuads = true): SourceSnippet {
  const { routine, streams } = source;
  const readers = inputs.map((buffer, slot) => inputSnippet(`input${slot}`, buffer, byQuads && streams.includes(slot)));
  const quadsThatFit = MAX_UNROLLED_READS / (4 * Math.max(1, routine.body.filter(({ op }) => op === 'load').length));

  const callFor = (lane: string): string =>
    `source(${[`4u * quad + ${lane}`, ...streams.map((slot) => `stream${slot}[${lane}]`)].join(', ')})`;
  const unrolled = `return array(${['0u', '1u', '2u', '3u'].map(callFor).join(', ')});`;
  const looped = /* wgsl */ `var results: array<${type}, 4>;
  // The bound is 4, but a compiler cannot tell, and so cannot unroll the loop.
  for (var lane = 0u; lane < 4u + (opLength >> 31u); lane++) { results[lane] = ${callFor('lane')}; }
  return results;`;
  const ofQuad = /* wgsl */ `
fn sourceQuad(quad: u32) -> array<${type}, 4> {
  ${streams.map((slot) => `let stream${slot} = input${slot}Quad(quad - constants.firstQuad);`).join('\n  ')}
  ${quadsThatFit < 1 ? looped : unrolled}
}`;

  return {
    code: [...readers.map(({ code }) => code), functionOf('source', routine, type), byQuads ? ofQuad : ''].join('\n'),
    bindings: [
      ...readers.flatMap(({ bindings }, slot) => (streams.includes(slot) ? bindings.map(streamed) : bindings)),
      ...cells.map((buffer, slot) => cellBinding(`cell${slot}`, buffer)),
    ],
    work: uses(routine, 'loop') ? (params) => workOf(routine, params, inputs) : () => routine.body.length,
    maxQuads: 2 ** (31 - Math.clz32(Math.max(1, quadsThatFit))),
  };
}

/** The expressions for each word of a `Tuple`. */
export function wordsOf(tuple: string, { identity }: Combiner): string[] {
  return identity.length === 1 ? [tuple] : identity.map((_, k) => `${tuple}[${k}]`);
}

/** Words from one `Tuple` to the next in an array. */
export function strideOf({ identity }: Combiner): number {
  return identity.length === 3 ? 4 : identity.length;
}

/** Declares `Tuple`, `IDENTITY` and `combine`. */
export function operatorCode(combiner: Combiner): string {
  const width = combiner.identity.length;
  return /* wgsl */ `
alias Tuple = ${width === 1 ? 'u32' : `vec${width}u`};
const IDENTITY = Tuple(${combiner.identity.map(printWord).join(', ')});

${functionOf('combineWords', combiner.routine, 'Tuple')}

fn combine(earlier: Tuple, later: Tuple) -> Tuple {
  return combineWords(${[...wordsOf('earlier', combiner), ...wordsOf('later', combiner)].join(', ')});
}`;
}
