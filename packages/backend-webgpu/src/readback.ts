import { ComputeError, firstFailure, messageOf } from '@foldscan/core';
import { type GpuBuffer, type Stretch, stretchesOf } from './buffer.js';
import { checkUsage, type Gpu, USAGE } from './gpu.js';

const MAP_MODE_READ = 1;
const MAX_IDLE_BUFFERS = 8;
/** Larger staging buffers are made to measure and not kept. */
const MAX_IDLE_WORDS = 2 ** 22;

/** Reads buffers back. Each read has a staging buffer to itself, so any number can be under way. */
export class Readback {
  readonly #gpu: Gpu;
  readonly #idle: GpuBuffer[] = [];

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  async read(
    buffer: GpuBuffer,
    offset: number,
    count: number,
    wanted?: Promise<number>,
  ): Promise<Uint32Array<ArrayBuffer>> {
    checkUsage(buffer, 'COPY_SRC', 'read');
    const stretches = stretchesOf(buffer, offset, count);
    if (stretches.length === 1) return this.#readStretch(stretches[0], wanted);
    const parts = await Promise.all(stretches.map((stretch) => this.#readStretch(stretch)));
    const words = new Uint32Array(wanted ? await wanted : count);
    for (const [k, { at }] of stretches.entries()) {
      if (at < words.length) words.set(parts[k].subarray(0, words.length - at), at);
    }
    return words;
  }

  async #readStretch({ native, offset, count }: Stretch, wanted?: Promise<number>): Promise<Uint32Array<ArrayBuffer>> {
    const { device } = this.#gpu;
    const staging = this.#take(count);
    const copied = this.#gpu.checked(
      'a read',
      () => {
        const encoder = device.createCommandEncoder();
        encoder.copyBufferToBuffer(native, 4 * offset, staging.pieces[0], 0, 4 * count);
        device.queue.submit([encoder.finish()]);
      },
      false,
    );
    const outcome = firstFailure([staging.allocated, copied.outcome]);

    try {
      const words = await this.#map(staging.pieces[0], wanted ? await wanted : count);
      const failure = await outcome;
      if (failure) throw failure;
      this.#giveBack(staging);
      return words;
    } catch (error) {
      this.#gpu.destroyBuffer(staging);
      if (error instanceof ComputeError) throw error;
      const code = error instanceof RangeError ? 'out-of-memory' : 'device-lost';
      throw (
        (await outcome) ??
        new ComputeError(code, `A result could not be read from the GPU: ${messageOf(error)}`, { cause: error })
      );
    }
  }

  async #map(staging: GPUBuffer, count: number): Promise<Uint32Array<ArrayBuffer>> {
    if (count === 0) return new Uint32Array(0);
    await staging.mapAsync(MAP_MODE_READ, 0, 4 * count);
    const words = new Uint32Array(staging.getMappedRange(0, 4 * count).slice(0));
    staging.unmap();
    return words;
  }

  #take(count: number): GpuBuffer {
    const capacity =
      count > MAX_IDLE_WORDS ? count : Math.min(2 ** Math.ceil(Math.log2(Math.max(count, 64))), this.#gpu.maxLength);
    const at = this.#idle.findIndex((idle) => idle.capacity === capacity);
    return at >= 0 ? this.#idle.splice(at, 1)[0] : this.#gpu.createBuffer(capacity, USAGE.MAP_READ | USAGE.COPY_DST);
  }

  #giveBack(staging: GpuBuffer): void {
    if (staging.capacity > MAX_IDLE_WORDS) this.#gpu.destroyBuffer(staging);
    else if (this.#idle.push(staging) > MAX_IDLE_BUFFERS) this.#gpu.destroyBuffer(this.#idle.shift() as GpuBuffer);
  }
}
