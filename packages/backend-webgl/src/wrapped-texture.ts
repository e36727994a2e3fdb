/** Takes a host's texture as a buffer, and checks that it has our layout. */
import { type ComputeError, invalid } from '@foldscan/core';
import type { Context } from './context.js';
import { shadersOf } from './glsl/prelude.js';
import type { ShaderCache } from './shader-cache.js';
import { boundsOf, type Texture, WIDTH } from './texture.js';
import { download } from './transfer.js';

/** WebGL tells a texture's size only to a shader. */
async function checkSize(context: Context, shaders: ShaderCache, texture: Texture): Promise<void> {
  const { gl } = context;
  const code = 'void main() { target0 = uvec4(textureSize(wrapped, 0), 0u, 0u); }';
  const answer = context.createTexture(4, 4);
  const lease = shaders.lease('wrap', shadersOf({ code, textures: { wrapped: texture } }));
  try {
    const { program } = await lease.shader;
    context.checkExists(texture);
    context.scoped(() => {
      context.expectDraw();
      context.beginDraw(answer.framebuffer, program);
      gl.viewport(0, 0, 1, 1);
      context.bindTexture(0, texture.native);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
    });
    const [width, height] = await download(context, answer, 0, 2);
    if (height >= texture.height && (texture.height > 1 ? width === WIDTH : width >= texture.width)) return;
    throw invalid(
      `A wrapped texture of ${texture.capacity} words must be ${texture.width} by ${texture.height} texels, but is ${width} by ${height}.`,
    );
  } finally {
    lease.release();
    context.destroyTexture(answer);
  }
}

export function wrapTexture(context: Context, shaders: ShaderCache, native: WebGLTexture, capacity: number): Texture {
  const { gl } = context;
  const framebuffer = context.scoped(() => {
    const made = context.createFramebuffer([native]);
    const query = (name: number): unknown =>
      gl.getFramebufferAttachmentParameter(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, name);
    const isRight =
      context.isComplete() &&
      query(gl.FRAMEBUFFER_ATTACHMENT_COMPONENT_TYPE) === gl.UNSIGNED_INT &&
      query(gl.FRAMEBUFFER_ATTACHMENT_ALPHA_SIZE) === 32;
    if (isRight) return made;
    context.delete(made);
    throw invalid(
      'texture must be a 2D texture with storage in the format RGBA32UI, whatever the type of its elements.',
    );
  });
  const texture = { capacity, native, framebuffer, isWrapped: true, ...boundsOf(Math.ceil(capacity / 4)) };
  const allocated = checkSize(context, shaders, texture).then(
    () => undefined,
    (error: ComputeError) => error,
  );
  return { ...texture, allocated };
}
