/** Moves words between the host and textures. */
import { allocate, type Into } from '@foldscan/core';
import type { Context } from './context.js';
import { noMemory } from './errors.js';
import { type ShaderPair, shadersOf } from './glsl/prelude.js';
import type { PixelBuffers } from './pixel-buffers.js';
import { pollUntil } from './poll.js';
import type { Shader } from './shader-cache.js';
import { rectanglesOf, type Texture, WIDTH } from './texture.js';

/** A long upload is flushed in pieces of 1 MiB, so that the browser's GPU process takes one while the next is copied. */
const TEXELS_IN_PIECE = 32 * WIDTH;

/** Draws `constants`. An upload sets whole texels, so a part of one is drawn through a colour mask. */
export function patchShaders(): ShaderPair {
  return shadersOf({ code: 'void main() { target0 = constants; }', textures: {} });
}

function patchTexel(context: Context, patch: Shader, texture: Texture, offset: number, words: Uint32Array): void {
  if (words.length === 0) return;
  const { gl } = context;
  const texel = Math.floor(offset / 4);
  const firstLane = offset % 4;
  const quad = new Uint32Array(4);
  quad.set(words, firstLane);
  const isSet = (lane: number): boolean => lane >= firstLane && lane < firstLane + words.length;

  context.expectDraw();
  context.beginDraw(texture.framebuffer, patch.program);
  gl.viewport(texel % WIDTH, Math.floor(texel / WIDTH), 1, 1);
  gl.uniform4uiv(patch.uniforms.constants, quad);
  context.setColorMask([isSet(0), isSet(1), isSet(2), isSet(3)]);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  context.setColorMask([true, true, true, true]);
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

  context.host?.meet('upload');
  // One texel lies the same in rows of any length.
  if (texels > 1) context.host?.meet(`rows ${gl.UNPACK_ROW_LENGTH}`);
  context.bindTexture(0, texture.native);
  for (let done = 0; done < texels; done += TEXELS_IN_PIECE) {
    if (done > 0) gl.flush();
    put(firstTexel + done, firstTexel + Math.min(texels, done + TEXELS_IN_PIECE), words, head + 4 * done);
  }
  patchTexel(context, patch, texture, offset, words.subarray(0, head));
  const tail = words.subarray(head + 4 * texels);
  if (tail.length > 0 && offset + words.length === texture.capacity && !texture.isWrapped) {
    // Nothing lies behind it, as with every cell, so the texel can be uploaded whole.
    put(firstTexel + texels, firstTexel + texels + 1, Uint32Array.of(...tail, 0, 0, 0), 0);
  } else {
    patchTexel(context, patch, texture, 4 * (firstTexel + texels), tail);
  }
}

/** Words have the same place in a texture of any size. */
export function copyTexture(context: Context, from: Texture, to: Texture): void {
  const { gl } = context;
  context.scoped(() => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, from.framebuffer);
    context.bindTexture(0, to.native);
    gl.copyTexSubImage2D(
      gl.TEXTURE_2D,
      0,
      0,
      0,
      0,
      0,
      Math.min(from.width, to.width),
      Math.min(from.height, to.height),
    );
  });
}

/** The system gives a new array its memory page by page, as it is first written. That can overlap the device's copy. */
function allocateNow(count: number): Uint32Array<ArrayBuffer> {
  const words = allocate(count);
  for (let at = 0; at < count; at += 1024) words[at] = 0;
  return words;
}

/** Copies to a pixel buffer at once, and fetches that only when a fence says that doing so will not block. */
export async function download(
  context: Context,
  texture: Texture,
  offset: number,
  count: number,
  wanted?: Promise<number>,
  into?: Into,
  spares?: PixelBuffers,
): Promise<Uint32Array<ArrayBuffer>> {
  const { gl } = context;
  context.checkNotLost();
  context.checkExists(texture);
  const start = Math.floor(offset / 4);
  const end = Math.ceil((offset + count) / 4);
  const bytes = 16 * (end - start);
  const spare = spares?.take(bytes);
  const pixels = spare ?? context.create('Buffer');
  const withPixels = (work: () => void): void =>
    context.scoped(() => {
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, pixels);
      work();
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
    });
  withPixels(() => {
    context.host?.meet('download');
    if (end - start > 1) context.host?.meet(`rows ${gl.PACK_ROW_LENGTH}`);
    if (!spare) gl.bufferData(gl.PIXEL_PACK_BUFFER, bytes, gl.STREAM_READ);
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    for (const { x, y, width, height } of rectanglesOf(start, end)) {
      gl.readPixels(x, y, width, height, gl.RGBA_INTEGER, gl.UNSIGNED_INT, 16 * (y * WIDTH + x - start));
    }
  });
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();

  let isRead = false;
  try {
    const total = await (wanted ?? count);
    const fresh = into ? undefined : allocateNow(total);
    await pollUntil(() => !fence || context.isGone || gl.clientWaitSync(fence, 0, 0) !== gl.TIMEOUT_EXPIRED);
    context.checkNotLost();
    const given = fresh ?? (into as Into)(total);
    // WebGL2 takes no memory that can change its size.
    const { resizable, growable } = given.buffer as { resizable?: boolean; growable?: boolean };
    const words = resizable || growable ? allocate(total) : given;
    withPixels(() => {
      const isShort = context.host && !spare && gl.getBufferParameter(gl.PIXEL_PACK_BUFFER, gl.BUFFER_SIZE) !== bytes;
      context.checkNotLost();
      if (isShort) throw noMemory('a read');
      if (words.length > 0) gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 4 * (offset % 4), words);
    });
    context.checkNoError();
    isRead = total > 0;
    return words;
  } finally {
    gl.deleteSync(fence);
    if (spares && isRead) spares.giveBack(pixels, bytes);
    else context.delete(pixels);
  }
}
