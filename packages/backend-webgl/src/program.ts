/** Builds every shader and framebuffer of a list of ops once, so that a run only draws. */
import { allOnceSettled, type Op, type Program, ScratchPool } from '@foldscan/core';
import type { Context } from './context.js';
import { shadersOf } from './glsl/module.js';
import { kernelPasses } from './ops/kernel.js';
import { reducePasses } from './ops/reduce.js';
import { scanPasses } from './ops/scan.js';
import { scatterPasses } from './ops/scatter.js';
import { sortPasses } from './ops/sort.js';
import type { Pass, PassContext } from './pass.js';
import type { Lease, Shader, Shaders } from './shaders.js';
import { boundsOf, type Texture } from './texture.js';
import type { Tuning } from './tuning.js';

function passesOf(op: Op<Texture>, context: PassContext): Pass[] {
  switch (op.kind) {
    case 'kernel':
      return kernelPasses(op);
    case 'scatter':
      return scatterPasses(op, context);
    case 'reduce':
      return reducePasses(op, context);
    case 'scan':
      return scanPasses(op, context);
    case 'sort':
      return sortPasses(op, context);
  }
}

interface Draw {
  readonly pass: Pass;
  readonly shader: Shader;
  readonly framebuffer: WebGLFramebuffer;
  readonly uniforms: readonly (readonly [set: (value: unknown) => void, value: unknown])[];
}

export class GlProgram implements Program {
  readonly shaders: { label: string; code: string }[] = [];
  readonly #context: Context;
  readonly #ops: readonly Op<Texture>[];
  readonly #passContext: PassContext;
  readonly #leases: Lease[] = [];
  readonly #framebuffers: WebGLFramebuffer[] = [];
  #draws: Draw[][] = [];

  constructor(context: Context, tuning: Tuning, ops: readonly Op<Texture>[]) {
    const poolOf = (wordsPerTexel: 1 | 4): ScratchPool<Texture> =>
      new ScratchPool({
        createBuffer: (capacity) => context.createTexture(capacity, wordsPerTexel),
        destroyBuffer: (texture) => context.destroyTexture(texture),
      });
    this.#context = context;
    this.#ops = ops;
    this.#passContext = { tuning, scratch: poolOf(4), canvases: poolOf(1), maxRows: context.maxRows };
  }

  get scratchBytes(): number {
    return this.#passContext.scratch.bytes + this.#passContext.canvases.bytes;
  }

  async build(shaders: Shaders): Promise<void> {
    const passes = this.#ops.map((op) => {
      this.#passContext.scratch.releaseAll();
      this.#passContext.canvases.releaseAll();
      return passesOf(op, this.#passContext);
    });
    this.#draws = await allOnceSettled(
      this.#ops.map((op, k) => allOnceSettled(passes[k].map((pass) => this.#buildDraw(shaders, op, pass)))),
    );
  }

  async #buildDraw(shaders: Shaders, op: Op<Texture>, pass: Pass): Promise<Draw> {
    const { targets } = pass;
    let { framebuffer } = targets[0];
    if (targets.length > 1) {
      framebuffer = this.#context.createFramebuffer(targets.map(({ native }) => native));
      this.#framebuffers.push(framebuffer);
    }
    const label = `${op.label} (${pass.name})`;
    const sources = shadersOf(pass, targets.length);
    this.shaders.push({ label, code: pass.points ? sources.vertex : sources.fragment });
    const lease = shaders.lease(label, sources);
    this.#leases.push(lease);
    const shader = await lease.shader;

    const textures = Object.entries({ lengthCell: op.length, ...pass.textures }).map(
      ([name, { native }]) => [name, native] as const,
    );
    const constants = Uint32Array.from([0, 1, 2, 3], (k) => pass.constants?.[k] ?? 0);
    const uniforms = [...textures, ['constants', constants] as const].flatMap(([name, value]) => {
      const set = shader.setters[name];
      return set ? [[set, value] as const] : [];
    });
    return { pass, shader, framebuffer, uniforms };
  }

  dispatch(params: Uint32Array, lengths: readonly (number | undefined)[]): undefined {
    this.#context.checkNotLost();
    const quads = new Uint32Array(4 * Math.max(1, Math.ceil(params.length / 4)));
    quads.set(params);
    for (const [k, draws] of this.#draws.entries()) {
      // There is no indirect draw, so a length that only the device knows costs as much as the capacity.
      const length = lengths[k] ?? this.#ops[k].capacity;
      for (const draw of draws) this.#draw(draw, draw.pass.count(length), quads);
    }
    this.#context.gl.flush();
  }

  #draw({ pass, shader, framebuffer, uniforms }: Draw, count: number, params: Uint32Array): void {
    if (count === 0 && !pass.points) return;
    const { gl } = this.#context;
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.useProgram(shader.program);
    for (const [set, value] of uniforms) set(value);
    shader.setters.params?.(params);

    if (!pass.points) {
      const { width, height } = boundsOf(count);
      gl.viewport(0, pass.firstRow ?? 0, width, height);
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      return;
    }
    gl.viewport(0, 0, pass.targets[0].width, pass.targets[0].height);
    gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0]);
    const { maxPointsPerDraw } = this.#passContext.tuning;
    for (let first = 0; first < count; first += maxPointsPerDraw) {
      shader.setters.firstPoint?.(first);
      gl.drawArrays(gl.POINTS, 0, Math.min(maxPointsPerDraw, count - first));
    }
  }

  destroy(): void {
    for (const lease of this.#leases.splice(0)) lease.release();
    for (const framebuffer of this.#framebuffers.splice(0)) this.#context.gl.deleteFramebuffer(framebuffer);
    this.#passContext.scratch.destroy();
    this.#passContext.canvases.destroy();
  }
}
