import type { BufferRef } from '../buffer.js';
import type { Engine } from '../engine.js';
import type { ArrayCall } from './call.js';
import { ArrayRunner } from './runner.js';

/** How an instance uses the CPU beside its chosen backend. */
export interface Routing {
  loadCpu(): Promise<Engine>;
  /** Whether a call on arrays of this length ends sooner on the CPU. */
  prefersCpu(call: string, length: number): boolean;
}

/** Sends each array call to the chosen backend or to the CPU, which is loaded when a call first needs it. */
export class ArrayRouter {
  readonly #chosen: ArrayRunner;
  readonly #routing: Routing;
  #cpu: ArrayRunner | undefined;
  #loading: Promise<ArrayRunner> | undefined;
  #isDestroyed = false;

  constructor(engine: Engine, routing: Routing) {
    this.#chosen = new ArrayRunner(engine);
    this.#routing = routing;
  }

  async run(name: string, call: ArrayCall, results: readonly BufferRef[]): Promise<Uint32Array[]> {
    const longest = Math.max(0, ...call.data.map(({ length }) => length));
    if (this.#isDestroyed || !this.#routing.prefersCpu(name, longest)) return this.#chosen.run(call, results);
    if (this.#cpu) return this.#cpu.run(call, results);
    call.copyData();
    return (await this.#loadCpu()).run(call, results);
  }

  #loadCpu(): Promise<ArrayRunner> {
    this.#loading ??= this.#routing.loadCpu().then(
      (engine) => {
        this.#cpu = new ArrayRunner(engine);
        if (this.#isDestroyed) this.#cpu.destroy();
        return this.#cpu;
      },
      // The chosen backend gives the same answer, only later. The next call tries the download again.
      () => {
        this.#loading = undefined;
        return this.#chosen;
      },
    );
    return this.#loading;
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#chosen.destroy();
    this.#cpu?.destroy();
  }
}
