import {
  type Abilities,
  type AnyOp,
  type Backend,
  ComputeError,
  type Into,
  MAX_LENGTH,
  type Op,
  type Outcome,
  type Program,
} from '@foldscan/core';
import type { GpuBuffer } from './buffer.js';
import type { Connection } from './connect.js';
import { Gpu } from './gpu.js';
import { loadShaders } from './ops/shaders.js';
import { Pipelines } from './pipelines.js';
import { GpuProgram } from './program.js';
import { Readback } from './readback.js';
import type { ShadersOf } from './shader.js';
import type { Tuning } from './tuning.js';
import { BIT_FUNCTIONS } from './wgsl/routine.js';

export class WebgpuBackend implements Backend<GpuBuffer> {
  static readonly title = 'WebGPU';
  readonly description: string;
  readonly maxLength: number;
  readonly maxStreamLength = MAX_LENGTH;
  readonly lost: Promise<ComputeError>;
  readonly takes: Abilities;
  readonly #connection: Connection;
  readonly #tuning: Tuning;
  readonly gpu: Gpu;
  readonly #pipelines: Pipelines;
  readonly readback: Readback;
  #isEnded = false;

  /** `tier` says which tier the tuning is for, and why. */
  constructor(connection: Connection, tuning: Tuning, tier: string) {
    const { device } = connection;
    this.#connection = connection;
    this.#tuning = tuning;
    this.gpu = new Gpu(device, tuning.maxLength);
    this.#pipelines = new Pipelines(this.gpu);
    this.readback = new Readback(this.gpu);
    this.description = `${connection.name}, ${tier}`;
    this.maxLength = tuning.maxLength;
    this.takes = {
      compact: true,
      histogram: true,
      findsBins: true,
      select: true,
      WGSL: true,
      sortEncoding: true,
      manyThreads: true,
      // A list of tiles can be several times as long as its elements, and must still count in a word.
      tiles: { longest: Math.min(this.maxLength, 2 ** 28), chunk: 32 * tuning.workgroup, tally: tuning.tally },
      primitives: Object.keys(BIT_FUNCTIONS),
      // An op's table must fit the smallest binding, with as many terms of one type as core gives it.
      accumulate: (type) => Math.min(this.maxLength, 2 ** 25) / (type === 'f64' ? 512 : type === 'f32' ? 128 : 32),
    };
    this.lost = device.lost.then(
      ({ message }) =>
        new ComputeError('device-lost', `The WebGPU device was lost: ${message} Call createCompute() again.`),
    );
  }

  createBuffer(capacity: number): GpuBuffer {
    return this.gpu.createBuffer(capacity);
  }

  write(buffer: GpuBuffer, offset: number, words: Uint32Array): void {
    this.gpu.write(buffer, offset, words);
  }

  read(
    buffer: GpuBuffer,
    offset: number,
    count: number,
    wanted?: Promise<number>,
    into?: Into,
  ): Promise<Uint32Array<ArrayBuffer>> {
    return this.readback.read(buffer, offset, count, wanted, into);
  }

  copyForGrowth(from: GpuBuffer, to: GpuBuffer): Outcome {
    return this.gpu.copy(from, to);
  }

  destroyBuffer(buffer: GpuBuffer): void {
    this.gpu.destroyBuffer(buffer);
  }

  async prepare(ops: readonly Op<GpuBuffer>[]): Promise<Program> {
    return this.programOf(ops, await loadShaders(ops, this.#tuning));
  }

  async programOf(ops: readonly AnyOp<GpuBuffer>[], shadersOf: ShadersOf): Promise<Program> {
    // Nobody would free what was allocated now.
    if (this.#isEnded) throw new ComputeError('destroyed', 'This instance was destroyed.');
    const program = new GpuProgram(this.gpu, this.readback, this.#tuning, ops, shadersOf);
    try {
      await program.build(this.#pipelines, this);
      return program;
    } catch (error) {
      program.destroy();
      throw error;
    }
  }

  /** Ends this backend, but leaves the device for another. */
  freeBuffers(): void {
    this.#isEnded = true;
    this.gpu.destroyBuffers();
  }

  destroy(): void {
    this.freeBuffers();
    this.#connection.release();
  }
}
