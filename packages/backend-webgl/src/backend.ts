import {
  type Abilities,
  type Backend,
  type ComputeError,
  checkKnownAnswers,
  type Into,
  type Op,
  type Program,
} from '@foldscan/core';
import type { Context } from './context.js';
import { columnsFrom } from './ops/reduce.js';
import { PixelBuffers } from './pixel-buffers.js';
import { GlProgram } from './program.js';
import { type Shader, ShaderCache } from './shader-cache.js';
import { type Texture, WIDTH } from './texture.js';
import { copyTexture, download, patchShaders, upload } from './transfer.js';
import { TUNING, type Tuning } from './tuning.js';

export class WebglBackend implements Backend<Texture> {
  static readonly title = 'WebGL2';
  readonly description: string;
  readonly takes: Abilities;
  readonly maxLength: number;
  readonly lost: Promise<ComputeError>;
  readonly context: Context;
  readonly shaders: ShaderCache;
  readonly #tuning: Tuning;
  readonly #patch: Shader;
  readonly #spares: PixelBuffers;

  static async open(context: Context, tuning = TUNING): Promise<WebglBackend> {
    const shaders = new ShaderCache(context);
    try {
      const backend = new WebglBackend(context, tuning, shaders, await shaders.lease('a write', patchShaders()).shader);
      // More than one row of a texture. A long reduce has a shader of its own.
      await checkKnownAnswers(backend, 4 * WIDTH + 1001, ({ kind, capacity }) =>
        kind === 'reduce' && capacity >= columnsFrom(tuning) ? columnsFrom(tuning) - 1 : undefined,
      );
      return backend;
    } catch (error) {
      context.destroy();
      throw error;
    }
  }

  private constructor(context: Context, tuning: Tuning, shaders: ShaderCache, patch: Shader) {
    this.context = context;
    this.#tuning = tuning;
    this.takes = { sortEncoding: true, manyThreads: true, groupReduce: tuning.fewGroups };
    this.shaders = shaders;
    this.#patch = patch;
    this.#spares = new PixelBuffers(context);
    this.description = context.renderer;
    this.maxLength = 4 * WIDTH * context.maxRows;
    this.lost = context.lost;
  }

  createBuffer(capacity: number): Texture {
    return this.context.createTexture(capacity, 4);
  }

  write(texture: Texture, offset: number, words: Uint32Array): void {
    this.context.checkExists(texture);
    this.context.scoped(() => upload(this.context, this.#patch, texture, offset, words));
  }

  read(
    texture: Texture,
    offset: number,
    count: number,
    wanted?: Promise<number>,
    into?: Into,
  ): Promise<Uint32Array<ArrayBuffer>> {
    return download(this.context, texture, offset, count, wanted, into, this.#spares);
  }

  copyForGrowth(from: Texture, to: Texture): undefined {
    copyTexture(this.context, from, to);
  }

  set checksAllocations(isOn: boolean) {
    this.context.checksAllocations = isOn;
  }

  destroyBuffer(texture: Texture): void {
    this.context.destroyTexture(texture);
  }

  async prepare(ops: readonly Op<Texture>[]): Promise<Program> {
    const program = new GlProgram(this.context, this.#tuning, ops);
    try {
      await program.build(this.shaders);
      return program;
    } catch (error) {
      program.destroy();
      throw error;
    }
  }

  destroy(): void {
    this.context.destroy();
  }
}
