import { allOnceSettled, allocate, ComputeError, firstFailure, type Into, messageOf } from '@foldscan/core';
import { type GpuBuffer, type Stretch, stretchesOf } from './buffer.js';
import { checkUsage, type Gpu, USAGE } from './gpu.js';

const MAP_MODE_READ = 1;
const MAX_IDLE_BUFFERS = 8;
/** Larger staging buffers are made to measure and not kept. */
const MAX_IDLE_WORDS = 2 ** 22;
/** Reads up to this long share a staging buffer of `SHARED_WORDS`. */
const MAX_SHARED_READ = 2 ** 10;
const SHARED_WORDS = 2 ** 14;
/** A longer read comes in a few parts of at least this length, so that one is copied while the next is on its way. */
const PART_WORDS = 2 ** 20;
const PAGE_WORDS = 1024;

type Words = Uint32Array<ArrayBuffer>;

/** A staging buffer that reads are copied to, and what it will give once it has been mapped. */
interface Delivery {
  readonly staging: GpuBuffer;
  used: number;
  /** The reads that have yet to take their words. */
  readers: number;
  readonly words: Promise<Words>;
}

/**
 * Reads buffers back, any number at a time. Each buffer that waits to be mapped slows the others, so short reads that
 * are asked for together share one.
 */
export class Readback {
  readonly #gpu: Gpu;
  readonly #idle: GpuBuffer[] = [];
  /** The delivery that short reads can still join. */
  #shared: Delivery | undefined;

  constructor(gpu: Gpu) {
    this.#gpu = gpu;
  }

  async read(buffer: GpuBuffer, offset: number, count: number, wanted?: Promise<number>, into?: Into): Promise<Words> {
    checkUsage(buffer, 'COPY_SRC', 'read');
    let words!: Words;
    const reads = stretchesOf(buffer, offset, count, Math.max(PART_WORDS, Math.ceil(count / 4))).map((stretch) => {
      const { at } = stretch;
      const inStretch = wanted?.then((total) => Math.max(0, Math.min(total - at, stretch.count)));
      return this.#readStretch(stretch, inStretch, async (mapped) => {
        const total = (await wanted) ?? count;
        words = into?.(total) ?? words ?? allocate(total);
        if (at < total) words.set(mapped, at);
      });
    });
    // New memory is slow at its first touch, so that is done while the device has yet to answer.
    const touchPages = async (): Promise<void> => {
      await undefined;
      this.#gpu.submit(() => {});
      words = allocate(count);
      for (let at = 0; at < count; at += PAGE_WORDS) words[at] = 0;
    };
    await allOnceSettled(count < PART_WORDS || wanted || into ? reads : [...reads, touchPages()]);
    return words;
  }

  /** `take` gets the words while they are mapped, so that they are copied only once. */
  async #readStretch(
    { native, offset, count }: Stretch,
    wanted: Promise<number> | undefined,
    take: (mapped: Uint32Array) => Promise<void>,
  ): Promise<void> {
    const gpu = this.#gpu;
    const delivery = count <= MAX_SHARED_READ ? this.#sharedFor(count) : this.#deliver(count, wanted);
    const { staging, used: at } = delivery;
    delivery.used += count;
    delivery.readers++;
    const copy = (encoder: GPUCommandEncoder): void =>
      encoder.copyBufferToBuffer(native, 4 * offset, staging.pieces[0], 4 * at, 4 * count);
    const outcome = firstFailure([staging.allocated, gpu.checked('a read', () => gpu.submit(copy), false).outcome]);

    try {
      const [words, length = count, failure] = await Promise.all([delivery.words, wanted, outcome]);
      if (failure) throw failure;
      await take(words.subarray(at, at + length));
    } catch (error) {
      if (error instanceof ComputeError) throw error;
      const code = error instanceof RangeError ? 'out-of-memory' : 'device-lost';
      throw (
        (await outcome) ??
        new ComputeError(code, `A result could not be read from the GPU: ${messageOf(error)}`, { cause: error })
      );
    } finally {
      if (--delivery.readers === 0) this.#release(delivery);
    }
  }

  #sharedFor(count: number): Delivery {
    if (!this.#shared || this.#shared.used + count > this.#shared.staging.capacity)
      this.#shared = this.#deliver(SHARED_WORDS);
    return this.#shared;
  }

  /** The staging buffer is mapped once the code that is running has ended, and `wanted` is known. */
  #deliver(capacity: number, wanted?: Promise<number>): Delivery {
    const staging = this.#take(capacity);
    const map = async (count = delivery.used): Promise<Words> => {
      if (this.#shared === delivery) this.#shared = undefined;
      if (count === 0) return new Uint32Array(0);
      const [native] = staging.pieces;
      await native.mapAsync(MAP_MODE_READ, 0, 4 * count);
      return new Uint32Array(native.getMappedRange(0, 4 * count));
    };
    const delivery: Delivery = { staging, used: 0, readers: 0, words: Promise.resolve(wanted).then(map) };
    return delivery;
  }

  #release({ staging, words }: Delivery): void {
    Promise.all([staging.allocated, words]).then(
      ([failure]) => (failure ? this.#gpu.destroyBuffer(staging) : this.#giveBack(staging)),
      () => this.#gpu.destroyBuffer(staging),
    );
  }

  #take(count: number): GpuBuffer {
    const capacity = Math.min(count > MAX_IDLE_WORDS ? count : 2 ** Math.ceil(Math.log2(count)), this.#gpu.maxLength);
    const at = this.#idle.findIndex((idle) => idle.capacity === capacity);
    return at >= 0 ? this.#idle.splice(at, 1)[0] : this.#gpu.createBuffer(capacity, USAGE.MAP_READ | USAGE.COPY_DST);
  }

  #giveBack(staging: GpuBuffer): void {
    staging.pieces[0].unmap();
    if (staging.capacity > MAX_IDLE_WORDS) this.#gpu.destroyBuffer(staging);
    else if (this.#idle.push(staging) > MAX_IDLE_BUFFERS) this.#gpu.destroyBuffer(this.#idle.shift() as GpuBuffer);
  }
}
