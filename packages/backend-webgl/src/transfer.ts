/** Moves words between the host and textures. */
import type { Context } from './context.js';
import { type ShaderPair, shadersOf } from './glsl/module.js';
import { pollUntil } from './poll.js';
import type { Shader } from './shaders.js';
import { rectanglesOf, type Texture, WIDTH } from './texture.js';

/** Draws `constants`. An upload sets whole texels, so a part of one is drawn through a colour mask. */
export function patchShaders(): ShaderPair {
  return shadersOf({ code: 'void main() { target0 = constants; }', textures: {} }, 1);
}

function patchTexel({ gl }: Context, patch: Shader, texture: Texture, offset: number, words: Uint32Array): void {
  if (words.length === 0) return;
  const texel = Math.floor(offset / 4);
  const firstLane = offset % 4;
  const quad = new Uint32Array(4);
  quad.set(words, firstLane);
  const isSet = (lane: number): boolean => lane >= firstLane && lane < firstLane + words.length;

  gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
  gl.viewport(texel % WIDTH, Math.floor(texel / WIDTH), 1, 1);
  gl.useProgram(patch.program);
  patch.setters.constants?.(quad);
  gl.colorMask(isSet(0), isSet(1), isSet(2), isSet(3));
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.colorMask(true, true, true, true);
}

export function upload(context: Context, patch: Shader, texture: Texture, offset: number, words: Uint32Array): void {
  const { gl } = context;
  const head = Math.min(words.length, -offset & 3);
  const texels = Math.floor((words.length - head) / 4);
  const firstTexel = Math.ceil(offset / 4);
  const put = (start: number, end: number, from: Uint32Array, at: number): void => {
    for (const { x, y, width, height } of rectanglesOf(start, end)) {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, from, at);
      at += 4 * width * height;
    }
  };

  gl.bindTexture(gl.TEXTURE_2D, texture.native);
  put(firstTexel, firstTexel + texels, words, head);
  patchTexel(context, patch, texture, offset, words.subarray(0, head));
  const tail = words.subarray(head + 4 * texels);
  if (tail.length > 0 && offset + words.length === texture.capacity) {
    // Nothing lies behind it, as with every cell, so the texel can be uploaded whole.
    put(firstTexel + texels, firstTexel + texels + 1, Uint32Array.of(...tail, 0, 0, 0), 0);
  } else {
    patchTexel(context, patch, texture, 4 * (firstTexel + texels), tail);
  }
}

/** Copies to a pixel buffer at once, and fetches that only when a fence says that doing so will not block. */
export async function download(
  context: Context,
  texture: Texture,
  offset: number,
  count: number,
  wanted: Promise<number> | undefined,
): Promise<Uint32Array<ArrayBuffer>> {
  const { gl } = context;
  context.checkNotLost();
  const start = Math.floor(offset / 4);
  const end = Math.ceil((offset + count) / 4);
  const pixels = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, pixels);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, 16 * (end - start), gl.STREAM_READ);
  gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
  for (const { x, y, width, height } of rectanglesOf(start, end)) {
    gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 16 * (y * WIDTH + x - start));
  }
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();

  try {
    const words = new Uint32Array(wanted ? await wanted : count);
    await pollUntil(() => !fence || gl.clientWaitSync(fence, 0, 0) !== gl.TIMEOUT_EXPIRED);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, pixels);
    if (words.length > 0) gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 4 * (offset % 4), words);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    context.checkNoError();
    return words;
  } finally {
    gl.deleteSync(fence);
    gl.deleteBuffer(pixels);
  }
}
