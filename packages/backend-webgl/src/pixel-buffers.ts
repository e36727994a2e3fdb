import type { Context } from './context.js';

/** A shorter read gains little, and should not push out the buffer of a long one. */
const LEAST_KEPT_BYTES = 2 ** 18;
const KEPT_MILLISECONDS = 1000;

/** A new pixel buffer takes as long to allocate as to fill, so that of a long read is kept a while for the next of its size. */
export class PixelBuffers {
  readonly #context: Context;
  #spare: { readonly pixels: WebGLBuffer; readonly bytes: number } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  take(bytes: number): WebGLBuffer | undefined {
    const spare = this.#spare;
    if (spare?.bytes !== bytes) return undefined;
    this.#spare = undefined;
    return spare.pixels;
  }

  /** For a buffer that has been read. */
  giveBack(pixels: WebGLBuffer, bytes: number): void {
    if (bytes < LEAST_KEPT_BYTES) {
      this.#context.delete(pixels);
      return;
    }
    this.#free();
    this.#spare = { pixels, bytes };
    this.#timer = setTimeout(() => this.#free(), KEPT_MILLISECONDS);
  }

  #free(): void {
    clearTimeout(this.#timer);
    if (this.#spare) this.#context.delete(this.#spare.pixels);
    this.#spare = undefined;
  }
}
