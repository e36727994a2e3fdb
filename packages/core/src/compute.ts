import { ArrayCall } from './arrays/call.js';
import { ArrayRouter, type Routing } from './arrays/router.js';
import { wordsOf } from './arrays/words.js';
import { type BufferRef, ComputeBuffer, DISPOSE } from './buffer.js';
import { argExtreme, type ReduceOptions, reduce, type ScanOptions, scan } from './calls/fold.js';
import { argsort, type SortOptions, sort, sortByKey } from './calls/sort.js';
import type { Engine } from './engine.js';
import type { ComputeError } from './errors.js';
import { Plan, type Results } from './plan/plan.js';
import type { Planner } from './plan/planner.js';
import { type ArrayOf, checkType, type ElementType, type TypeOf, viewAs, type WordArray } from './types.js';
import { checkInteger } from './validate.js';

/** Why a backend was chosen or passed over. */
export interface BackendReport {
  readonly backend: string;
  readonly selected: boolean;
  readonly reason: string;
}

/**
 * The primitives, on one backend. Array calls take arrays and give a promise of new ones. They never change their
 * inputs, which may be reused as soon as the call returns.
 */
export class Compute {
  /** The name of the chosen backend. */
  readonly backend: 'webgpu' | 'webgl' | 'cpu' | (string & {});
  /** One entry for each backend that was tried, in order. */
  readonly report: readonly BackendReport[];
  /** `maxLength` is the most elements that one buffer can hold on this device. */
  readonly limits: { readonly maxLength: number };
  /** Resolves with the reason if the device is lost. `destroy()` does not settle it. */
  readonly lost: Promise<ComputeError>;
  /** @internal */
  readonly engine: Engine;
  readonly #router: ArrayRouter;

  /** @internal */
  constructor(engine: Engine, report: readonly BackendReport[], routing: Routing) {
    this.engine = engine;
    this.#router = new ArrayRouter(engine, routing);
    this.backend = engine.name;
    this.report = report;
    this.limits = { maxLength: engine.maxLength };
    this.lost = engine.lost;
  }

  /** An empty buffer that can hold `capacity` elements. */
  buffer<T extends ElementType>(type: T, capacity: number): ComputeBuffer<T>;
  /** A buffer that holds a copy of `data`, and has its length for a capacity. */
  buffer<A extends WordArray>(data: A): ComputeBuffer<TypeOf<A>>;
  buffer(first: unknown, capacity?: unknown): ComputeBuffer {
    if (typeof first === 'string') {
      return ComputeBuffer.create(this.engine, checkType('type', first), checkInteger('capacity', capacity));
    }
    const { type, words } = wordsOf('data', first);
    if (capacity !== undefined) checkType('With a capacity, the first argument', first);
    const buffer = ComputeBuffer.create(this.engine, type, words.length);
    buffer.write(first as WordArray);
    return buffer;
  }

  /** Calls `build` once to record calls on buffers, and compiles them. */
  // biome-ignore lint/suspicious/noConfusingVoidType: a function with no return statement must fit
  plan<R extends Results | void>(build: (p: Planner) => R): Promise<Plan<R>>;
  plan(build: unknown, options?: unknown): Promise<Plan> {
    return Plan.build(this.engine, build, options);
  }

  /** Combines all elements into one number. An empty array gives the operator's identity. */
  reduce<A extends WordArray>(x: A, options?: ReduceOptions<TypeOf<A>>): Promise<number>;
  async reduce(x: unknown, options?: unknown): Promise<unknown> {
    const [[total]] = await this.#call('reduce', (call) => [reduce(call.recording, call.take('x', x), options)]);
    return total;
  }

  /** Combines each prefix: by default, the running sum. */
  scan<A extends WordArray>(x: A, options?: ScanOptions<TypeOf<A>>): Promise<ArrayOf<TypeOf<A>>>;
  async scan(x: unknown, options?: unknown): Promise<unknown> {
    const [prefixes] = await this.#call('scan', (call) => [scan(call.recording, call.take('x', x), options)]);
    return prefixes;
  }

  /** The first index of the least element, or of a NaN. An empty array gives −1. */
  async argmin(x: WordArray): Promise<number> {
    const [[index]] = await this.#call('argmin', (call) => [argExtreme(call.recording, 'argmin', call.take('x', x))]);
    return index;
  }

  /** The first index of the greatest element, or of a NaN. An empty array gives −1. */
  async argmax(x: WordArray): Promise<number> {
    const [[index]] = await this.#call('argmax', (call) => [argExtreme(call.recording, 'argmax', call.take('x', x))]);
    return index;
  }

  /** The elements in the order of `TypedArray.prototype.sort`. */
  sort<A extends WordArray>(x: A, options?: SortOptions): Promise<ArrayOf<TypeOf<A>>>;
  async sort(x: unknown, options?: unknown): Promise<unknown> {
    const [keys] = await this.#call('sort', (call) => [sort(call.recording, call.take('x', x), options)]);
    return keys;
  }

  /** The indices that sort `x`. Ties keep their input order. */
  argsort(x: WordArray, options?: SortOptions): Promise<ArrayOf<'u32'>>;
  async argsort(x: unknown, options?: unknown): Promise<unknown> {
    const [order] = await this.#call('argsort', (call) => [argsort(call.recording, call.take('x', x), options)]);
    return order;
  }

  /** Sorts `keys`, and moves each value with its key. Ties keep their input order. */
  sortByKey<K extends WordArray, V extends WordArray>(
    keys: K,
    values: V,
    options?: SortOptions,
  ): Promise<{ keys: ArrayOf<TypeOf<K>>; values: ArrayOf<TypeOf<V>> }>;
  async sortByKey(keys: unknown, values: unknown, options?: unknown): Promise<unknown> {
    const sorted = await this.#call('sortByKey', (call) =>
      Object.values(sortByKey(call.recording, call.take('keys', keys), call.take('values', values), options)),
    );
    return { keys: sorted[0], values: sorted[1] };
  }

  /** Frees the device and all buffers and plans. Pending and later calls reject. */
  destroy(): void {
    this.#router.destroy();
  }

  [DISPOSE](): void {
    this.destroy();
  }

  async #call(name: string, record: (call: ArrayCall) => readonly BufferRef[]): Promise<WordArray[]> {
    const call = new ArrayCall(this.engine);
    const results = record(call);
    const words = await this.#router.run(name, call, results);
    return results.map(({ type }, k) => viewAs(type, words[k]));
  }
}
