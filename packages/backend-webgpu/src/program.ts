/** Builds every pipeline and bind group of a list of ops once, so that a run only encodes dispatches. */
import {
  type AnyOp,
  allOnceSettled,
  firstFailure,
  MAX_PARAM_WORDS,
  type Outcome,
  type Program,
  ScratchPool,
  type StepTime,
} from '@foldscan/core';
import { bindingOf, type GpuBuffer } from './buffer.js';
import type { Gpu } from './gpu.js';
import type { Pipelines } from './pipelines.js';
import type { Readback } from './readback.js';
import type { Shader, ShadersOf, TrialBench } from './shader.js';
import { type Dispatch, submitsOf } from './submits.js';
import { timePasses } from './timestamps.js';
import type { Tuning } from './tuning.js';
import { constantsOf, moduleOf } from './wgsl/module.js';

/** Words from one shader's constants to the next: the coarsest alignment that a device may ask for. */
const CONSTANTS_STRIDE = 64;

/** How long a submit should take. It is well within any watchdog's patience. */
const SUBMIT_MILLISECONDS = 400;

type Lengths = readonly (number | undefined)[];

/** Writes some words before the commands that come next. */
export type Write = (buffer: GpuBuffer, offset: number, words: Uint32Array) => void;

/** A shader in its place in a program. */
interface Placed {
  readonly label: string;
  readonly shader: Shader;
  readonly length: GpuBuffer;
  readonly capacity: number;
  /** The op whose length that is, if it is an op's. */
  readonly op: number | undefined;
}

export class GpuProgram implements Program {
  readonly #gpu: Gpu;
  readonly #readback: Readback;
  readonly #tuning: Tuning;
  readonly #scratch: ScratchPool<GpuBuffer>;
  /** The two small buffers that steer the shaders. */
  readonly #tables: ScratchPool<GpuBuffer>;
  readonly #params: GpuBuffer;
  readonly #constants: GpuBuffer;
  readonly #constantWords: Uint32Array;
  readonly #placed: readonly Placed[];
  #leases: ReturnType<Pipelines['lease']>[] = [];
  readonly #built: { pipeline: GPUComputePipeline; bindGroup: GPUBindGroup }[] = [];
  #resting: Shader['stage'] = 'late';
  #lastParams: Uint32Array | undefined;
  /** A caller's encoder may then change the params at any time. */
  #wasEncoded = false;
  /** Instructions in one submit. */
  #budget: number;

  constructor(gpu: Gpu, readback: Readback, tuning: Tuning, ops: readonly AnyOp<GpuBuffer>[], shadersOf: ShadersOf) {
    this.#gpu = gpu;
    this.#readback = readback;
    this.#tuning = tuning;
    this.#budget = tuning.firstBudget;
    const scratch = new ScratchPool<GpuBuffer>(gpu);
    this.#scratch = scratch;
    this.#placed = ops.flatMap((op, k) => {
      scratch.releaseAll();
      return shadersOf(op, { tuning, scratch }).map((shader) => {
        const { length, capacity } = shader.sizedBy ?? op;
        return {
          label: `${op.label} (${shader.name})`,
          shader,
          length,
          capacity,
          op: length === op.length ? k : undefined,
        };
      });
    });
    this.#tables = new ScratchPool(gpu);
    this.#params = this.#tables.take(MAX_PARAM_WORDS);
    this.#constants = this.#tables.take(CONSTANTS_STRIDE * this.#placed.length);
    this.#constantWords = new Uint32Array(this.#constants.capacity);
    for (const [k, { shader, capacity }] of this.#placed.entries())
      this.#constantWords.set(Object.values(constantsOf(shader, capacity)), CONSTANTS_STRIDE * k);
    gpu.write(this.#constants, 0, this.#constantWords);
  }

  get scratchBytes(): number {
    return this.#scratch.bytes + this.#tables.bytes;
  }

  get shaders(): Program['shaders'] {
    return this.#placed.map(({ label, shader }) => ({ label, code: moduleOf(shader) }));
  }

  async build(pipelines: Pipelines, bench: TrialBench): Promise<void> {
    this.#leases = this.#placed.map(({ label, shader }) => pipelines.lease(label, shader));
    await this.#buildAllBut('late');
    const trials = this.#placed.flatMap(({ shader }) => shader.trial?.(bench) ?? []);
    if (trials.length === 0) return;
    // If the late shaders do not compile, or are wrong, the early ones go on.
    Promise.all(trials)
      .then(() => this.#buildAllBut('early'))
      .catch(() => {});
  }

  async #buildAllBut(resting: Shader['stage']): Promise<void> {
    const wanted = [...this.#placed.keys()].filter((k) => this.#placed[k].shader.stage !== resting);
    const compiled = await allOnceSettled(wanted.map((k) => this.#leases[k].pipeline));
    const { outcome } = this.#gpu.checked("a plan's bindings", () => {
      for (const [at, { pipeline, layout }] of compiled.entries())
        this.#built[wanted[at]] = { pipeline, bindGroup: this.#bind(wanted[at], layout) };
    });
    const allocations = [...this.#scratch.buffers, ...this.#tables.buffers].map(({ allocated }) => allocated);
    const failure = await firstFailure([...allocations, outcome]);
    if (failure) throw failure;
    this.#resting = resting;
  }

  #bind(position: number, layout: GPUBindGroupLayout): GPUBindGroup {
    const { length, shader } = this.#placed[position];
    const resources: GPUBufferBinding[] = [
      { ...bindingOf(length), size: 16 },
      { ...bindingOf(this.#constants, CONSTANTS_STRIDE * position), size: 4 * CONSTANTS_STRIDE },
      bindingOf(this.#params),
      ...shader.bindings.map(({ access, buffer, isStream }) =>
        access === 'uniform' ? { ...bindingOf(buffer), size: 4 } : bindingOf(buffer, isStream ? shader.streamStart : 0),
      ),
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.#gpu.device.createBindGroup({ layout, entries });
  }

  dispatch(params: Uint32Array, lengths: Lengths): Outcome {
    const submits = this.#submitsFor(params, lengths, false);
    const run = (): void =>
      this.#submit(params, submits, (encoder, dispatches) => this.#encodePass(encoder, dispatches));
    const { outcome } = this.#gpu.checked('a run', run, false);
    if (submits.length > 1) this.#adaptBudget(submits.flat().reduce((sum, { work }) => sum + work, 0));
    return outcome;
  }

  /** The encoder's owner sees any error in it, and decides what one submit holds. */
  encode(encoder: GPUCommandEncoder, write: Write, params: Uint32Array, lengths: Lengths): undefined {
    this.#wasEncoded = true;
    write(this.#params, 0, params);
    for (const dispatches of this.#submitsFor(params, lengths, true))
      this.#withSlice(dispatches[0], write, () => this.#encodePass(encoder, dispatches));
  }

  profile(params: Uint32Array, lengths: Lengths): Promise<StepTime[]> {
    const submits = this.#submitsFor(params, lengths, false);
    const labels = submits.flat().map(({ position }) => this.#placed[position].label);
    return timePasses(this.#gpu, this.#readback, labels, (nextTimestamps) =>
      this.#submit(params, submits, (encoder, dispatches) => {
        for (const dispatch of dispatches) this.#encodePass(encoder, [dispatch], { timestampWrites: nextTimestamps() });
      }),
    );
  }

  /** By the time that a deferred run is submitted, its lengths may have changed. */
  #submitsFor(params: Uint32Array, lengths: Lengths, isDeferred: boolean): Dispatch[][] {
    const sized = this.#placed.map(({ shader, capacity, op }) => {
      const known = op === undefined ? undefined : lengths[op];
      const length = shader.stage === this.#resting ? 0 : isDeferred ? undefined : known;
      return { shader, capacity, length, likelyLength: known ?? 0 };
    });
    return submitsOf(sized, params, this.#budget, this.#tuning);
  }

  #submit(
    params: Uint32Array,
    submits: readonly Dispatch[][],
    record: (encoder: GPUCommandEncoder, dispatches: Dispatch[]) => void,
  ): void {
    const gpu = this.#gpu;
    if (this.#wasEncoded || params.some((word, k) => word !== this.#lastParams?.[k])) {
      gpu.write(this.#params, 0, params);
      this.#lastParams = params.slice();
    }
    const write: Write = (buffer, offset, words) => gpu.write(buffer, offset, words);
    for (const dispatches of submits)
      this.#withSlice(dispatches[0], write, () => gpu.submit((encoder) => record(encoder, dispatches)));
  }

  /** Narrows a shader's range of tiles while `work` dispatches a slice of it. */
  #withSlice({ position, slice }: Dispatch, write: Write, work: () => void): void {
    const at = CONSTANTS_STRIDE * position;
    if (slice) write(this.#constants, at, Uint32Array.from(slice));
    work();
    if (slice) write(this.#constants, at, this.#constantWords.subarray(at, at + 2));
  }

  #encodePass(
    encoder: GPUCommandEncoder,
    dispatches: readonly Dispatch[],
    descriptor?: GPUComputePassDescriptor,
  ): void {
    const pass = encoder.beginComputePass(descriptor);
    for (const { position, workgroups } of dispatches) {
      const { pipeline, bindGroup } = this.#built[position];
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      pass.dispatchWorkgroups(...workgroups);
    }
    pass.end();
  }

  /** The first budget is for a slow GPU, and its slices would leave most of a large one idle. The clock tells which this is. */
  async #adaptBudget(work: number): Promise<void> {
    const start = performance.now();
    await this.#gpu.device.queue.onSubmittedWorkDone().catch(() => {});
    const fitting = (work * SUBMIT_MILLISECONDS) / (performance.now() - start);
    this.#budget = Math.min(Math.max(fitting, this.#tuning.firstBudget), this.#tuning.maxBudget);
  }

  destroy(): void {
    for (const lease of this.#leases.splice(0)) lease.release();
    this.#scratch.destroy();
    this.#tables.destroy();
  }
}
