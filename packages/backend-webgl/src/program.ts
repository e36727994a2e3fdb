/** Builds every shader and framebuffer of a list of ops once, so that a run only draws. */
import {
  allOnceSettled,
  type GroupReduceOp,
  onDemand,
  type Program,
  type Op as RequiredOp,
  ScratchPool,
  type StepTime,
} from '@foldscan/core';
import type { Context } from './context.js';
import type { Draw, DrawResources } from './draw.js';
import { shadersOf } from './glsl/prelude.js';
import { kernelDraws } from './ops/kernel.js';
import { reduceDraws } from './ops/reduce.js';
import { scanDraws } from './ops/scan.js';
import { scatterDraws } from './ops/scatter.js';
import { sortDraws } from './ops/sort.js';
import type { Lease, Shader, ShaderCache } from './shader-cache.js';
import { type Texture, tilesOf } from './texture.js';
import { Timer } from './timer.js';
import type { Tuning } from './tuning.js';

type Op = RequiredOp<Texture> | GroupReduceOp<Texture>;

const loadGroupReduce = onDemand("WebGL2's other shaders", () => import('./ops/group-reduce.js'));

function drawsOf(op: RequiredOp<Texture>, context: DrawResources): Draw[] {
  switch (op.kind) {
    case 'kernel':
      return kernelDraws(op);
    case 'scatter':
      return scatterDraws(op, context);
    case 'reduce':
      return reduceDraws(op, context);
    case 'scan':
      return scanDraws(op, context);
    case 'sort':
      return sortDraws(op, context);
  }
}

/** The most targets that every device's limits allow. */
const DRAW_BUFFERS = 4;

/** A draw, with a framebuffer for `attached` of its targets, from the `first` on. */
interface AttachedDraw {
  readonly draw: Draw;
  readonly framebuffer: WebGLFramebuffer;
  readonly first: number;
  readonly attached: number;
}

interface ReadyDraw extends AttachedDraw {
  readonly label: string;
  readonly shader: Shader;
  /** One for each texture unit. */
  readonly textures: readonly WebGLTexture[];
  readonly constants: Uint32Array;
}

export class GlProgram implements Program {
  readonly shaders: { label: string; code: string }[] = [];
  readonly #context: Context;
  readonly #ops: readonly Op[];
  readonly #resources: DrawResources;
  readonly #leases: Lease[] = [];
  readonly #framebuffers: WebGLFramebuffer[] = [];
  readonly #wrapped: readonly Texture[];
  #draws: ReadyDraw[][] = [];

  constructor(context: Context, tuning: Tuning, ops: readonly Op[]) {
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
    this.#resources = { tuning, scratch: poolOf(4), canvases: poolOf(1), maxRows: context.maxRows };
  }

  get scratchBytes(): number {
    return this.#resources.scratch.bytes + this.#resources.canvases.bytes;
  }

  async build(shaders: ShaderCache): Promise<void> {
    const later = this.#ops.some(({ kind }) => kind === 'groupReduce') ? await loadGroupReduce() : undefined;
    // Checking a framebuffer waits for the browser's GPU process, so all that comes before the compiles.
    const parts = this.#ops.map((op) => {
      this.#resources.scratch.releaseAll();
      this.#resources.canvases.releaseAll();
      const draws =
        op.kind === 'groupReduce' ? later?.groupReduceDraws(op, this.#resources) : drawsOf(op, this.#resources);
      return (draws as Draw[]).flatMap((draw) => this.#attach(draw));
    });
    this.#draws = await allOnceSettled(
      this.#ops.map((op, k) => allOnceSettled(parts[k].map((part) => this.#compile(shaders, op, part)))),
    );
  }

  /** Shares out a draw's targets among as few framebuffers as the device accepts. Older Apple GPUs take only two each. */
  #attach(draw: Draw): AttachedDraw[] {
    const context = this.#context;
    const parts: AttachedDraw[] = [];
    for (let first = 0, most = DRAW_BUFFERS; first < draw.targets.length; ) {
      const targets = draw.targets.slice(first, first + most);
      const framebuffer = targets.length === 1 ? targets[0].framebuffer : context.tryFramebuffer(targets);
      if (framebuffer) {
        if (targets.length > 1) this.#framebuffers.push(framebuffer);
        parts.push({ draw, framebuffer, first, attached: targets.length });
        first += targets.length;
      } else most = targets.length - 1;
    }
    return parts;
  }

  async #compile(shaders: ShaderCache, op: Op, part: AttachedDraw): Promise<ReadyDraw> {
    const { draw, first, attached } = part;
    const label = `${op.label} (${draw.name})`;
    const locations = draw.targets.map((_, k) => (k >= first && k < first + attached ? k - first : undefined));
    const sources = shadersOf(draw, locations, this.#context.renderer);
    this.shaders.push({ label, code: draw.points ? sources.vertex : sources.fragment });
    const lease = shaders.lease(label, sources);
    this.#leases.push(lease);
    const shader = await lease.shader;

    const named: Record<string, Texture> = { lengthCell: op.length, ...draw.textures };
    const textures = shader.samplers.map((name) => named[name].native);
    const constants = new Uint32Array(4);
    constants.set(Object.values(draw.constants ?? {}));
    return { ...part, label, shader, textures, constants };
  }

  dispatch(params: Uint32Array, lengths: readonly (number | undefined)[], timer?: Timer): undefined {
    const context = this.#context;
    context.checkNotLost();
    const quads = new Uint32Array(4 * Math.max(1, Math.ceil(params.length / 4)));
    quads.set(params);
    context.scoped(() => {
      for (const texture of this.#wrapped) context.checkExists(texture);
      // Reading a host's state waits for all earlier calls, so it comes before the first draw.
      if (context.host) {
        for (const { draw, attached } of this.#draws.flat())
          context.expectDraw(attached, draw.points ? 'points' : 'triangles');
      }
      for (const [k, draws] of this.#draws.entries()) {
        for (const ready of draws) {
          // There is no indirect draw, so a length that only the device knows costs as much as the capacity.
          const count = ready.draw.count(lengths[k] ?? this.#ops[k].capacity);
          if (count === 0 && !ready.draw.points) continue;
          if (timer) timer.time(ready.label, () => this.#draw(ready, count, quads));
          else this.#draw(ready, count, quads);
        }
      }
    }, true);
    context.flushSoon();
  }

  profile(params: Uint32Array, lengths: readonly (number | undefined)[]): Promise<StepTime[]> {
    const timer = new Timer(this.#context);
    this.dispatch(params, lengths, timer);
    return timer.results();
  }

  #draw({ draw, shader, framebuffer, textures, constants }: ReadyDraw, count: number, params: Uint32Array): void {
    const { gl } = this.#context;
    const { program, uniforms } = shader;
    this.#context.beginDraw(framebuffer, program);
    for (const [unit, texture] of textures.entries()) this.#context.bindTexture(unit, texture);
    if (uniforms.constants) gl.uniform4uiv(uniforms.constants, constants);
    if (uniforms.params) gl.uniform4uiv(uniforms.params, params);

    const { maxPointsPerDraw, maxWorkPerFlush, minTexelsPerDraw } = this.#resources.tuning;
    if (!draw.points) {
      const work = draw.work?.(params) ?? 0;
      const most = Math.max(minTexelsPerDraw, maxWorkPerFlush / work);
      for (const { x, y, width, height } of tilesOf(count, most)) {
        this.#context.spend((work * Math.min(count, width * height)) / maxWorkPerFlush);
        gl.viewport(x, y + (draw.firstRow ?? 0), width, height);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
      return;
    }
    gl.viewport(0, 0, draw.targets[0].width, draw.targets[0].height);
    gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0]);
    for (let first = 0; first < count; first += maxPointsPerDraw) {
      const points = Math.min(maxPointsPerDraw, count - first);
      this.#context.spend(points / maxPointsPerDraw);
      gl.uniform1ui(uniforms.firstPoint, first);
      gl.drawArrays(gl.POINTS, 0, points);
    }
  }

  destroy(): void {
    for (const lease of this.#leases.splice(0)) lease.release();
    for (const framebuffer of this.#framebuffers.splice(0)) this.#context.delete(framebuffer);
    this.#resources.scratch.destroy();
    this.#resources.canvases.destroy();
  }
}
