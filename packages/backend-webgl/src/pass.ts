/** An op comes down to passes: shaders with their textures, described here and built in program.ts. */
import type { ScratchPool } from '@foldscan/core';
import type { Texture } from './texture.js';
import type { Tuning } from './tuning.js';

export interface Pass {
  readonly name: string;
  /**
   * A fragment shader's GLSL with a `main`. It may use `opLength()`, `constants`, `params`, its textures and the
   * helpers in glsl/module.ts. It writes `target0`, `target1` and so on.
   */
  readonly code: string;
  readonly textures: Readonly<Record<string, Texture>>;
  /** Up to four, all of one size. */
  readonly targets: readonly Texture[];
  /** Up to four words that the code reads from `constants`, so that passes alike share one program. */
  readonly constants?: readonly number[];
  /** How many texels to draw for a length of the op. With `points`, how many points. */
  readonly count: (length: number) => number;
  /** The row at which drawing begins. */
  readonly firstRow?: number;
  /** A vertex shader that places point `gl_VertexID + firstPoint`. The target is cleared first. */
  readonly points?: string;
}

export interface PassContext {
  readonly tuning: Tuning;
  readonly scratch: ScratchPool<Texture>;
  /** Textures with one word in each texel. */
  readonly canvases: ScratchPool<Texture>;
  readonly maxRows: number;
}

export const quadsIn = (words: number): number => Math.ceil(words / 4);

/** Textures under the names `prefix0`, `prefix1` and so on. */
export function numbered(prefix: string, textures: readonly Texture[]): Record<string, Texture> {
  return Object.fromEntries(textures.map((texture, k) => [`${prefix}${k}`, texture]));
}
