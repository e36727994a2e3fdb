import { LruCache, shaderError } from '@foldscan/core';
import { createUniformSetters } from 'twgl.js';
import type { Context } from './context.js';
import type { ShaderPair } from './glsl/module.js';
import { pollUntil } from './poll.js';

export interface Shader {
  readonly program: WebGLProgram;
  /** A setter for each uniform that the program really uses. */
  readonly setters: Readonly<Record<string, ((value: unknown) => void) | undefined>>;
}

/** A shader that is kept until its last holder, the cache among them, releases it. */
export interface Lease {
  readonly shader: Promise<Shader>;
  release(): void;
}

/** Compiles each shader text once. */
export class Shaders {
  readonly #context: Context;
  readonly #cache = new LruCache<Lease & { holders: number }>({ maxEntries: 256, onDrop: (lease) => lease.release() });

  constructor(context: Context) {
    this.#context = context;
  }

  lease(label: string, sources: ShaderPair): Lease {
    const { gl } = this.#context;
    const key = sources.vertex + sources.fragment;
    const cached = this.#cache.get(key);
    if (cached) {
      cached.holders++;
      return cached;
    }
    const lease = {
      shader: this.#compile(label, sources),
      holders: 2,
      release: (): void => {
        if (--lease.holders === 0)
          lease.shader.then(
            ({ program }) => gl.deleteProgram(program),
            () => {},
          );
      },
    };
    this.#cache.set(key, lease);
    lease.shader.catch(() => this.#cache.delete(key));
    return lease;
  }

  async #compile(label: string, { vertex, fragment }: ShaderPair): Promise<Shader> {
    const { gl } = this.#context;
    this.#context.checkNotLost();
    const program = gl.createProgram();
    const stages = [vertex, fragment].map((code, k) => {
      const shader = gl.createShader(k === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER) as WebGLShader;
      gl.shaderSource(shader, code);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return { shader, code };
    });
    gl.linkProgram(program);

    // Asking for the result any sooner would block. Without the extension, a plan's shaders at least start together.
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    await pollUntil(
      () => !parallel || gl.isContextLost() || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR),
    );
    try {
      if (gl.getProgramParameter(program, gl.LINK_STATUS))
        return { program, setters: createUniformSetters(gl, program) };
      this.#context.checkNotLost();
      const { shader, code } =
        stages.find((stage) => !gl.getShaderParameter(stage.shader, gl.COMPILE_STATUS)) ?? stages[1];
      const log = `${gl.getShaderInfoLog(shader)}${gl.getProgramInfoLog(program)}`;
      gl.deleteProgram(program);
      throw shaderError(label, log, code);
    } finally {
      for (const { shader } of stages) gl.deleteShader(shader);
    }
  }
}
