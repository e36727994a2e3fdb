import type { BufferRef } from '../buffer.js';
import type { Engine } from '../engine.js';
import { CompiledPlan } from '../plan/compiled.js';
import type { ArrayCall } from './call.js';
import { ArrayRunner } from './runner.js';
import { type CallSize, sizeOf } from './size.js';

/** How an instance uses the CPU beside its chosen backend. */
export interface Routing {
  loadCpu(): Promise<Engine>;
  /** Whether a call of this size ends sooner on the CPU. */
  prefersCpu(size: CallSize): boolean;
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

  async run(call: ArrayCall, results: readonly BufferRef[]): Promise<Uint32Array[]> {
    const isTied = this.#isDestroyed || call.isVerified || call.required.size > 0 || CompiledPlan.borrows(call);
    if (isTied || !this.#routing.prefersCpu(sizeOf(call, results))) return this.#chosen.run(call, results);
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

  checkNotDestroyed(): void {
    if (this.#isDestroyed) this.#chosen.engine.checkAlive();
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#chosen.destroy();
    this.#cpu?.destroy();
  }
}
