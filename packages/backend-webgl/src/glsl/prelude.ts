/** What every shader begins with. */
import { MAX_PARAM_WORDS } from '@foldscan/core';
import type { Draw } from '../draw.js';
import { WIDTH } from '../texture.js';
import { batchDeclarations } from './batched-reads.js';

export interface ShaderPair {
  readonly vertex: string;
  readonly fragment: string;
}

const HEADER = /* glsl */ `#version 300 es
precision highp float;
precision highp int;
precision highp usampler2D;`;

/** One triangle that covers the viewport. */
const COVER = /* glsl */ `${HEADER}
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }`;

type Shaded = Pick<Draw, 'code' | 'textures' | 'constants' | 'points'>;

function prelude({ textures, constants = {} }: Shaded, code: string): string {
  // Only where it is used, since some drivers count an unused array against the limit, or copy it on each draw.
  const params = code.includes('params[') ? `uniform uvec4 params[${MAX_PARAM_WORDS / 4}];` : '';
  return /* glsl */ `${HEADER}
uniform uvec4 constants;
${Object.keys(constants)
  .map((name, k) => `#define ${name} constants[${k}]`)
  .join('\n')}
${params}
${['lengthCell', ...Object.keys(textures)].map((name) => `uniform usampler2D ${name};`).join('\n')}

const uint WIDTH = ${WIDTH}u;

uint ceilDiv(uint a, uint b) { return (a + b - 1u) / b; }
uvec4 quadAt(usampler2D words, uint quad) { return texelFetch(words, ivec2(quad % WIDTH, quad / WIDTH), 0); }
uint opLength() { return quadAt(lengthCell, 0u).x; }

// Indexing a vector by a variable is slow or wrong on some drivers.
uint pick(uvec4 quad, uint index) {
  uvec2 pair = (index & 2u) == 0u ? quad.xy : quad.zw;
  return (index & 1u) == 0u ? pair.x : pair.y;
}

uint wordAt(usampler2D words, uint index) { return pick(quadAt(words, index / 4u), index); }

// WebGL2 allows a fetch outside a texture. A branch around it would be worse: SwiftShader takes most of a minute to
// compile two dozen of those in a loop.
uint wordBelow(usampler2D words, uint index, uint end) {
  uint word = wordAt(words, index);
  return index < end ? word : 0u;
}`;
}

/** `locations` has the attachment of each target. What goes to a target with none is dropped by the compiler. */
export function shadersOf(draw: Shaded, locations: readonly (number | undefined)[] = [0], renderer = ''): ShaderPair {
  const outputs = locations.map(
    (at, k) => `${at === undefined ? '' : `layout(location = ${at}) out `}uvec4 target${k};`,
  );
  return {
    vertex: draw.points ? `${prelude(draw, draw.points)}\n${draw.points}` : COVER,
    fragment: /* glsl */ `${prelude(draw, draw.code)}
uint thisQuad() { return uint(gl_FragCoord.y) * WIDTH + uint(gl_FragCoord.x); }
${outputs.join('\n')}
${batchDeclarations(draw.code, renderer)}
${draw.code}`,
  };
}
