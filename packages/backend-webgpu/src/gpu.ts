/** A device with its buffers and its errors. */
import { ComputeError, type Outcome } from '@foldscan/core';
import type { GpuBuffer } from './step.js';

/** `GPUBufferUsage` and its like are not globals in Node. */
export const USAGE = {
  MAP_READ: 1,
  COPY_SRC: 4,
  COPY_DST: 8,
  INDEX: 16,
  VERTEX: 32,
  UNIFORM: 64,
  STORAGE: 128,
  INDIRECT: 256,
};

const ANY_USE = USAGE.COPY_SRC | USAGE.COPY_DST | USAGE.UNIFORM | USAGE.STORAGE | USAGE.INDIRECT;

export class Gpu {
  readonly device: GPUDevice;
  readonly #live = new Set<GPUBuffer>();

  constructor(device: GPUDevice) {
    this.device = device;
  }

  /** WebGPU reports a failure only later, and goes on as if nothing had happened, so all work runs in error scopes. */
  checked<T>(what: string, work: () => T, allocates = true): { result: T; outcome: Outcome } {
    const { device } = this;
    const filters: GPUErrorFilter[] = allocates ? ['validation', 'out-of-memory'] : ['validation'];
    for (const filter of filters) device.pushErrorScope(filter);
    let result: T;
    let scopes: Promise<GPUError | null>[];
    try {
      result = work();
    } finally {
      // Some implementations reject once the device is gone, which `lost` reports.
      scopes = filters.map(() => device.popErrorScope().catch(() => null));
    }
    const outcome = Promise.all(scopes.reverse()).then(([invalid, noMemory]) => {
      if (noMemory)
        return new ComputeError(
          'out-of-memory',
          `The GPU has no memory for ${what}. Free some buffers or plans. ${noMemory.message}`,
        );
      return invalid ? new ComputeError('unsupported', `WebGPU refused ${what}: ${invalid.message}`) : undefined;
    });
    return { result, outcome };
  }

  createBuffer(capacity: number, usage = ANY_USE): GpuBuffer {
    // Shaders move whole quads.
    const size = 16 * Math.max(1, Math.ceil(capacity / 4));
    const { result, outcome } = this.checked(`a buffer of ${size} bytes`, () =>
      this.device.createBuffer({ size, usage }),
    );
    this.#live.add(result);
    return { capacity, native: result, allocated: outcome };
  }

  destroyBuffer({ native }: GpuBuffer): void {
    if (this.#live.delete(native)) native.destroy();
  }

  write({ native }: GpuBuffer, offset: number, words: Uint32Array): void {
    // Not every implementation takes shared memory.
    const own = Object.prototype.toString.call(words.buffer) === '[object ArrayBuffer]' ? words : words.slice();
    this.device.queue.writeBuffer(native, 4 * offset, own.buffer, own.byteOffset, own.byteLength);
  }

  destroyBuffers(): void {
    for (const buffer of this.#live) buffer.destroy();
    this.#live.clear();
  }
}
