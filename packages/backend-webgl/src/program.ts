/** Builds every shader and framebuffer of a list of ops once, so that a run only draws. */
import { allOnceSettled, type Op, type Program, ScratchPool, type StepTime } from '@foldscan/core';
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
import { Timer } from './timer.js';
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
  readonly label: string;
  readonly pass: Pass;
  readonly shader: Shader;
  readonly framebuffer: WebGLFramebuffer;
  /** One for each texture unit. */
  readonly textures: readonly WebGLTexture[];
  readonly constants: Uint32Array;
}

export class GlProgram implements Program {
  readonly shaders: { label: string; code: string }[] = [];
  readonly #context: Context;
  readonly #ops: readonly Op<Texture>[];
  readonly #passContext: PassContext;
  readonly #leases: Lease[] = [];
  readonly #framebuffers: WebGLFramebuffer[] = [];
  readonly #wrapped: readonly Texture[];
  #draws: Draw[][] = [];

  constructor(context: Context, tuning: Tuning, ops: readonly Op<Texture>[]) {
    const poolOf = (wordsPerTexel: 1 | 4): ScratchPool<Texture> =>
      new ScratchPool({
        createBuffer: (capacity) => context.createTexture(capacity, wordsPerTexel),
        destroyBuffer: (texture) => context.destroyTexture(texture),
      });
    this.#context = context;
    this.#ops = ops;
    this.#wrapped = [...new Set(ops.flatMap(({ inputs, outputs }) => [...inputs, ...outputs]))].filter(
      (texture): texture is Texture => texture?.isWrapped === true,
    );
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

    const named: Record<string, Texture> = { lengthCell: op.length, ...pass.textures };
    const textures = shader.samplers.map((name) => named[name].native);
    const constants = Uint32Array.from([0, 1, 2, 3], (k) => pass.constants?.[k] ?? 0);
    return { label, pass, shader, framebuffer, textures, constants };
  }

  dispatch(params: Uint32Array, lengths: readonly (number | undefined)[], timer?: Timer): undefined {
    const context = this.#context;
    context.checkNotLost();
    for (const texture of this.#wrapped) context.checkExists(texture);
    const quads = new Uint32Array(4 * Math.max(1, Math.ceil(params.length / 4)));
    quads.set(params);
    context.scoped(() => {
      for (const [k, draws] of this.#draws.entries()) {
        for (const draw of draws) {
          // There is no indirect draw, so a length that only the device knows costs as much as the capacity.
          const count = draw.pass.count(lengths[k] ?? this.#ops[k].capacity);
          if (count === 0 && !draw.pass.points) continue;
          if (timer) timer.time(draw.label, () => this.#draw(draw, count, quads));
          else this.#draw(draw, count, quads);
        }
      }
    });
    context.flushSoon();
  }

  profile(params: Uint32Array, lengths: readonly (number | undefined)[]): Promise<StepTime[]> {
    const timer = new Timer(this.#context);
    this.dispatch(params, lengths, timer);
    return timer.results();
  }

  #draw({ pass, shader, framebuffer, textures, constants }: Draw, count: number, params: Uint32Array): void {
    const { gl } = this.#context;
    const { program, uniforms } = shader;
    this.#context.beginDraw(framebuffer, program, pass.targets.length, pass.points ? 'points' : 'triangles');
    for (const [unit, texture] of textures.entries()) this.#context.bindTexture(unit, texture);
    if (uniforms.constants) gl.uniform4uiv(uniforms.constants, constants);
    if (uniforms.params) gl.uniform4uiv(uniforms.params, params);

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
      gl.uniform1ui(uniforms.firstPoint, first);
      gl.drawArrays(gl.POINTS, 0, Math.min(maxPointsPerDraw, count - first));
    }
  }

  destroy(): void {
    for (const lease of this.#leases.splice(0)) lease.release();
    for (const framebuffer of this.#framebuffers.splice(0)) this.#context.delete(framebuffer);
    this.#passContext.scratch.destroy();
    this.#passContext.canvases.destroy();
  }
}
