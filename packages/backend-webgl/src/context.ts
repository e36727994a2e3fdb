/** A WebGL2 context with its textures and its errors. */
import { ComputeError, isSoftwareRenderer, softwareRefusal } from '@foldscan/core';
import { boundsOf, type Texture } from './texture.js';

const ATTRIBUTES: WebGLContextAttributes = {
  antialias: false,
  depth: false,
  powerPreference: 'high-performance',
};

function createContext(): WebGL2RenderingContext {
  // Some browsers have OffscreenCanvas for 2D alone.
  const gl =
    (typeof OffscreenCanvas === 'function' && new OffscreenCanvas(1, 1).getContext('webgl2', ATTRIBUTES)) ||
    globalThis.document?.createElement('canvas').getContext('webgl2', ATTRIBUTES);
  if (!gl) throw new ComputeError('no-backend', 'there is no WebGL2 here');
  return gl;
}

function rendererOf(gl: WebGL2RenderingContext): string {
  const name: string = gl.getParameter(gl.RENDERER) ?? '';
  // Firefox tells the renderer outright, and warns of the extension.
  const extension = /webkit/i.test(name) && gl.getExtension('WEBGL_debug_renderer_info');
  return extension ? gl.getParameter(extension.UNMASKED_RENDERER_WEBGL) : name;
}

export class Context {
  readonly gl: WebGL2RenderingContext;
  readonly renderer: string;
  readonly maxRows: number;
  readonly lost: Promise<ComputeError>;
  #failure: ComputeError | undefined;

  constructor(allowSoftware: boolean) {
    const gl = createContext();
    this.gl = gl;
    this.renderer = rendererOf(gl);
    if (!allowSoftware && isSoftwareRenderer(this.renderer)) {
      this.destroy();
      throw softwareRefusal(this.renderer);
    }
    this.maxRows = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_VIEWPORT_DIMS)[1]);
    this.lost = new Promise((resolve) => gl.canvas.addEventListener('webglcontextlost', () => resolve(lostError())));
    gl.disable(gl.DITHER);
  }

  /** A lost context ignores every call and reads as zeros, and its event comes only later. */
  checkNotLost(): void {
    if (this.gl.isContextLost()) throw lostError();
  }

  /** Waits for the GPU process, so it is kept out of runs. No result can be trusted after an error, so it stays. */
  checkNoError(): void {
    const { gl } = this;
    const code = gl.getError();
    this.checkNotLost();
    if (code === gl.OUT_OF_MEMORY) this.#failure ??= noMemory('a run or a read');
    else if (code)
      this.#failure ??= new ComputeError('unsupported', `WebGL2 refused a call with error 0x${code.toString(16)}.`);
    if (this.#failure) throw this.#failure;
  }

  /** `wordsPerTexel` is 4 for buffers. */
  createTexture(capacity: number, wordsPerTexel: 1 | 4): Texture {
    const { gl } = this;
    const { width, height } = boundsOf(Math.max(1, Math.ceil(capacity / wordsPerTexel)));
    // Checking costs a wait for the GPU process, so a small texture is left to the check that every read makes.
    const isChecked = height > 64;
    if (isChecked) this.checkNoError();
    const native = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, native);
    gl.texStorage2D(gl.TEXTURE_2D, 1, wordsPerTexel === 4 ? gl.RGBA32UI : gl.R32UI, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
    if (isChecked && gl.getError() !== gl.NO_ERROR) {
      gl.deleteTexture(native);
      this.checkNotLost();
      throw noMemory(`${capacity} elements`);
    }
    return { capacity, native, width, height, framebuffer: this.createFramebuffer([native]) };
  }

  destroyTexture({ native, framebuffer }: Texture): void {
    this.gl.deleteFramebuffer(framebuffer);
    this.gl.deleteTexture(native);
  }

  createFramebuffer(targets: readonly WebGLTexture[]): WebGLFramebuffer {
    const { gl } = this;
    const framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    const attachments = targets.map((target, k) => {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + k, gl.TEXTURE_2D, target, 0);
      return gl.COLOR_ATTACHMENT0 + k;
    });
    gl.drawBuffers(attachments);
    return framebuffer;
  }

  /** Browsers allow only a few contexts and drop the oldest, which may be the page's own, so ours goes at once. */
  destroy(): void {
    if (!this.gl.isContextLost()) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
  }
}

function lostError(): ComputeError {
  return new ComputeError('device-lost', 'The WebGL2 context was lost. Call createCompute() again.');
}

function noMemory(what: string): ComputeError {
  return new ComputeError('out-of-memory', `The GPU has no memory for ${what}. Free some buffers or plans.`);
}
