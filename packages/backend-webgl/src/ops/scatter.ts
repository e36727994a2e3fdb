/**
 * Draws each write as a point. Points land in the order of their indices, so the highest wins. A point sets a whole
 * texel, so they go to a canvas with one word in each, which is then packed. A long output takes several bands.
 */
import type { ScatterOp } from '@foldscan/core';
import { type Pass, type PassContext, quadsIn } from '../pass.js';
import { type Texture, WIDTH } from '../texture.js';

/** `constants` holds the band's first index and its length, and the canvas's width and height. */
const PLACE = /* glsl */ `
uniform uint firstPoint;
flat out uint value;

void main() {
  uint index = firstPoint + uint(gl_VertexID);
  uint place = wordAt(targets, index) - constants.x;
  value = wordAt(values, index);
  vec2 centre = (vec2(place % WIDTH, place / WIDTH) + 0.5) / vec2(constants.zw);
  bool isDrawn = index < opLength() && place < constants.y;
  gl_Position = isDrawn ? vec4(2.0 * centre - 1.0, 0.0, 1.0) : vec4(4.0, 4.0, 4.0, 1.0);
  gl_PointSize = 1.0;
}`;

const PAINT = /* glsl */ `
flat in uint value;

void main() { target0 = uvec4(value); }`;

const PACK = /* glsl */ `
void main() {
  uint place = 4u * thisQuad() - constants.x;
  target0 = uvec4(
    quadAt(canvas, place).x, quadAt(canvas, place + 1u).x, quadAt(canvas, place + 2u).x, quadAt(canvas, place + 3u).x
  );
}`;

export function scatterPasses({ inputs, outputs }: ScatterOp<Texture>, { canvases, maxRows }: PassContext): Pass[] {
  const [targets, values] = inputs;
  const [output] = outputs;
  const band = WIDTH * maxRows;
  const canvas = canvases.take(Math.min(band, output.capacity));
  return Array.from({ length: Math.ceil(output.capacity / band) }).flatMap((_, k): Pass[] => {
    const size = Math.min(band, output.capacity - k * band);
    const constants = [k * band, size, canvas.width, canvas.height];
    return [
      {
        name: 'points',
        points: PLACE,
        code: PAINT,
        textures: { targets, values },
        targets: [canvas],
        constants,
        count: (length) => length,
      },
      {
        name: 'pack',
        code: PACK,
        textures: { canvas },
        targets: [output],
        constants,
        count: () => quadsIn(size),
        firstRow: (k * maxRows) / 4,
      },
    ];
  });
}
