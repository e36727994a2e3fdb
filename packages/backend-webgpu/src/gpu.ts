/** A device with its buffers and its errors. */
import { ComputeError, invalid, type Outcome } from '@foldscan/core';
import { type GpuBuffer, stretchesOf } from './buffer.js';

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
  QUERY_RESOLVE: 512,
};

const { COPY_SRC, COPY_DST, INDEX, VERTEX, UNIFORM, STORAGE, INDIRECT } = USAGE;
const ANY_USE = COPY_SRC | COPY_DST | INDEX | VERTEX | UNIFORM | STORAGE | INDIRECT;

/** Words in one `writeBuffer`. A submit sends each such part on its way, and the browser moves it while the next is copied. */
const MAX_WRITE = 2 ** 18;

/** Only a caller's own buffer can lack a usage. */
export function checkUsage({ pieces }: GpuBuffer, usage: 'COPY_SRC' | 'COPY_DST', action: string): void {
  if (!(pieces[0].usage & USAGE[usage]))
    throw invalid(`Cannot ${action} a wrapped GPUBuffer that lacks the usage ${usage}.`);
}

export class Gpu {
  readonly device: GPUDevice;
  readonly #live = new Set<GPUBuffer>();

  /** Words in one binding. */
  readonly maxLength: number;

  constructor(device: GPUDevice, maxLength: number) {
    this.device = device;
    this.maxLength = maxLength;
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
    const outcome = Promise.all(scopes.reverse()).then(([refusal, noMemory]) => {
      if (noMemory)
        return new ComputeError(
          'out-of-memory',
          `The GPU has no memory for ${what}. Free some buffers or plans. ${noMemory.message}`,
        );
      return refusal ? new ComputeError('unsupported', `WebGPU refused ${what}: ${refusal.message}`) : undefined;
    });
    return { result, outcome };
  }

  createBuffer(capacity: number, usage = ANY_USE): GpuBuffer {
    const pieceLength = capacity > this.maxLength ? 2 ** (31 - Math.clz32(this.maxLength)) : Math.max(capacity, 1);
    const create = (_: unknown, k: number): GPUBuffer => {
      // Shaders move whole quads.
      const quads = Math.ceil(Math.min(capacity - k * pieceLength, pieceLength) / 4);
      const piece = this.device.createBuffer({ size: 16 * Math.max(1, quads), usage });
      this.#live.add(piece);
      return piece;
    };
    const { result, outcome } = this.checked(`a buffer of ${4 * capacity} bytes`, () =>
      Array.from({ length: Math.max(1, Math.ceil(capacity / pieceLength)) }, create),
    );
    return { capacity, pieces: result, pieceLength, allocated: outcome };
  }

  /** Spares a caller's own buffer. */
  destroyBuffer({ pieces }: GpuBuffer): void {
    for (const piece of pieces) if (this.#live.delete(piece)) piece.destroy();
  }

  write(buffer: GpuBuffer, start: number, words: Uint32Array): void {
    checkUsage(buffer, 'COPY_DST', 'write to');
    // Not every implementation takes shared memory.
    const own = Object.prototype.toString.call(words.buffer) === '[object ArrayBuffer]' ? words : words.slice();
    for (const { native, offset, count, at } of stretchesOf(buffer, start, own.length, MAX_WRITE)) {
      if (at > 0) this.device.queue.submit([]);
      this.device.queue.writeBuffer(native, 4 * offset, own.buffer, own.byteOffset + 4 * at, 4 * count);
    }
  }

  copy(from: GpuBuffer, to: GpuBuffer): Outcome {
    const record = (encoder: GPUCommandEncoder): void => {
      for (const source of stretchesOf(from, 0, Math.min(from.capacity, to.capacity))) {
        for (const { native, offset, count, at } of stretchesOf(to, source.at, source.count))
          encoder.copyBufferToBuffer(source.native, 4 * at, native, 4 * offset, 4 * count);
      }
    };
    return this.checked('a copy', () => this.submit(record), false).outcome;
  }

  submit(record: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }

  /** Leaves a buffer to the garbage collector, since a caller's commands may still use it. */
  disown({ pieces }: GpuBuffer): void {
    for (const piece of pieces) this.#live.delete(piece);
  }

  destroyBuffers(): void {
    for (const buffer of this.#live) buffer.destroy();
    this.#live.clear();
  }
}
