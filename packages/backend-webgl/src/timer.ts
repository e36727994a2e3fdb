/** Times draws on the device. */
import { ComputeError, type StepTime } from '@foldscan/core';
import type { Context } from './context.js';
import { pollUntil } from './poll.js';

export class Timer {
  readonly #context: Context;
  readonly #extension: { TIME_ELAPSED_EXT: number; GPU_DISJOINT_EXT: number };
  readonly #queries: { label: string; query: WebGLQuery }[] = [];

  constructor(context: Context) {
    const { gl } = context;
    context.checkNotLost();
    this.#context = context;
    this.#extension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
    if (!this.#extension || gl.getQuery(this.#extension.TIME_ELAPSED_EXT, gl.CURRENT_QUERY)) {
      throw new ComputeError(
        'unsupported',
        'profile() needs EXT_disjoint_timer_query_webgl2, which is missing or in use.',
      );
    }
    // Reading the flag clears it.
    gl.getParameter(this.#extension.GPU_DISJOINT_EXT);
  }

  time(label: string, draw: () => void): void {
    const { gl } = this.#context;
    const query = gl.createQuery();
    this.#queries.push({ label, query });
    gl.beginQuery(this.#extension.TIME_ELAPSED_EXT, query);
    draw();
    gl.endQuery(this.#extension.TIME_ELAPSED_EXT);
  }

  /** The times are NaN if the driver says that something disturbed them. */
  async results(): Promise<StepTime[]> {
    const context = this.#context;
    const { gl } = context;
    await pollUntil(
      () =>
        context.isGone || this.#queries.every(({ query }) => gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)),
    );
    const scale = context.isGone || gl.getParameter(this.#extension.GPU_DISJOINT_EXT) ? Number.NaN : 1e-6;
    const times = this.#queries.map(({ label, query }) => {
      const milliseconds = scale * gl.getQueryParameter(query, gl.QUERY_RESULT);
      gl.deleteQuery(query);
      return { label, milliseconds };
    });
    context.checkNotLost();
    return times;
  }
}
