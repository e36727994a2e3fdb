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
import { gridWords, sizingStep, workgroupsFor } from './grid.js';
import type { Pipelines } from './pipelines.js';
import type { Readback } from './readback.js';
import { type Stage, stagesOf } from './stages.js';
import type { Step } from './step.js';
import { checkHasTimer, submitTimed, type TimedPass } from './timestamps.js';
import type { Tuning } from './tuning.js';
import { moduleOf } from './wgsl/module.js';

/** Words from one step's constants to the next: the coarsest alignment that a device may ask for. */
const CONSTANTS_STRIDE = 64;

type Lengths = readonly (number | undefined)[];

/** A step that is ready to be encoded. */
interface Dispatch {
  readonly label: string;
  readonly pipeline: GPUComputePipeline;
  readonly bindGroup: GPUBindGroup;
}

export class GpuProgram implements Program {
  readonly #gpu: Gpu;
  readonly #readback: Readback;
  readonly #tuning: Tuning;
  readonly #scratch: ScratchPool<GpuBuffer>;
  /** The small buffers that steer the shaders. */
  readonly #tables: ScratchPool<GpuBuffer>;
  readonly #stages: readonly Stage[];
  readonly #params: GpuBuffer;
  /** The indirect arguments of each step. */
  readonly #sizes: GpuBuffer;
  /** For each stage, the step that sizes it on the device, and then its own steps. */
  #dispatches: Dispatch[][] = [];
  #lastParams: Uint32Array | undefined;
  /** A caller's encoder may then change the params at any time. */
  #wasEncoded = false;

  constructor(gpu: Gpu, readback: Readback, tuning: Tuning, ops: readonly AnyOp<GpuBuffer>[]) {
    this.#gpu = gpu;
    this.#readback = readback;
    this.#tuning = tuning;
    this.#scratch = new ScratchPool(gpu);
    this.#tables = new ScratchPool(gpu);
    this.#stages = stagesOf(ops, { tuning, scratch: this.#scratch });
    this.#params = this.#tables.take(MAX_PARAM_WORDS);
    this.#sizes = this.#tables.take(4 * this.#stages.flatMap(({ steps }) => steps).length);
  }

  get scratchBytes(): number {
    return this.#scratch.bytes + this.#tables.bytes;
  }

  get shaders(): Program['shaders'] {
    return this.#stages.flatMap(({ label, steps }) =>
      steps.map((step) => ({ label: `${label} (${step.name})`, code: moduleOf(step) })),
    );
  }

  async build(pipelines: Pipelines): Promise<void> {
    const grids = this.#table(this.#stages.flatMap(({ steps }) => steps.flatMap(({ grid }) => gridWords(grid))));
    const perStage = this.#stages.map(({ first, steps }) => [
      sizingStep(grids, this.#sizes, first, steps.length, this.#tuning.maxGroupsPerDimension),
      ...steps,
    ]);
    const constants = this.#table(
      perStage.flat().flatMap((step) => Array.from({ length: CONSTANTS_STRIDE }, (_, k) => step.constants?.[k] ?? 0)),
    );
    const compiled = await allOnceSettled(
      perStage.map((steps, k) => allOnceSettled(steps.map((step) => pipelines.get(this.#stages[k].label, step)))),
    );

    let position = 0;
    const bind = (length: GpuBuffer, { bindings, start }: Step, layout: GPUBindGroupLayout): GPUBindGroup => {
      const resources: GPUBufferBinding[] = [
        { ...bindingOf(length), size: 16 },
        { ...bindingOf(constants, CONSTANTS_STRIDE * position++), size: 16 },
        bindingOf(this.#params),
        ...bindings.map(({ access, buffer, isStream }) =>
          access === 'uniform' ? { ...bindingOf(buffer), size: 4 } : bindingOf(buffer, isStream ? start : 0),
        ),
      ];
      return this.#gpu.device.createBindGroup({
        layout,
        entries: resources.map((resource, binding) => ({ binding, resource })),
      });
    };
    const { result, outcome } = this.#gpu.checked("a plan's bindings", () =>
      compiled.map((ofStage, k) =>
        ofStage.map(({ pipeline, layout }, at) => ({
          label: `${this.#stages[k].label} (${perStage[k][at].name})`,
          pipeline,
          bindGroup: bind(this.#stages[k].length, perStage[k][at], layout),
        })),
      ),
    );
    const allocations = [...this.#scratch.buffers, ...this.#tables.buffers].map(({ allocated }) => allocated);
    const failure = await firstFailure([...allocations, outcome]);
    if (failure) throw failure;
    this.#dispatches = result;
  }

  #table(words: number[]): GpuBuffer {
    const table = this.#tables.take(words.length);
    this.#gpu.write(table, 0, Uint32Array.from(words));
    return table;
  }

  dispatch(params: Uint32Array, lengths: Lengths): Outcome {
    const { device } = this.#gpu;
    const submit = (): void => {
      this.#writeParams(params);
      const encoder = device.createCommandEncoder();
      this.#encodePass(encoder, lengths, false);
      device.queue.submit([encoder.finish()]);
    };
    return this.#gpu.checked('a run', submit, false).outcome;
  }

  /** The encoder's owner sees any error in it. */
  encode(encoder: GPUCommandEncoder, params: Uint32Array, lengths: Lengths): undefined {
    this.#wasEncoded = true;
    this.#gpu.writeWith(encoder, this.#params, params);
    this.#encodePass(encoder, lengths, true);
  }

  profile(params: Uint32Array, lengths: Lengths): Promise<StepTime[]> {
    checkHasTimer(this.#gpu);
    this.#writeParams(params);
    return submitTimed(this.#gpu, this.#readback, this.#commands(lengths, false));
  }

  #writeParams(params: Uint32Array): void {
    if (!this.#wasEncoded && params.every((word, k) => word === this.#lastParams?.[k])) return;
    this.#gpu.write(this.#params, 0, params);
    this.#lastParams = params.slice();
  }

  #encodePass(encoder: GPUCommandEncoder, lengths: Lengths, isDeferred: boolean): void {
    const pass = encoder.beginComputePass();
    for (const { encode } of this.#commands(lengths, isDeferred)) encode(pass);
    pass.end();
  }

  /**
   * The length to size a stage for, or undefined if the device must. Any at least as long as the true one will do.
   * By the time that a deferred run is submitted, its lengths may have changed.
   */
  #lengthFor({ op, capacity }: Stage, lengths: Lengths, isDeferred: boolean): number | undefined {
    const known = op === undefined ? undefined : lengths[op];
    if (known !== undefined && !isDeferred) return known;
    return capacity <= Math.max(this.#tuning.maxBlindCapacity, 2 * (known ?? 0)) ? capacity : undefined;
  }

  #commands(lengths: Lengths, isDeferred: boolean): TimedPass[] {
    const commands: TimedPass[] = [];
    // `size` is a count of workgroups in two dimensions, or the position of the step's indirect arguments.
    const add = ({ label, pipeline, bindGroup }: Dispatch, size: [number, number] | number): void => {
      const encode = (pass: GPUComputePassEncoder): void => {
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, bindGroup);
        if (typeof size === 'number') pass.dispatchWorkgroupsIndirect(this.#sizes.pieces[0], 16 * size);
        else pass.dispatchWorkgroups(size[0], size[1]);
      };
      if (typeof size === 'number' || size[0] > 0) commands.push({ label, encode });
    };
    for (const [k, stage] of this.#stages.entries()) {
      const dispatches = this.#dispatches[k];
      const length = this.#lengthFor(stage, lengths, isDeferred);
      if (length === undefined) add(dispatches[0], [1, 1]);
      for (const [at, { grid }] of stage.steps.entries()) {
        const size =
          length === undefined ? stage.first + at : workgroupsFor(grid, length, this.#tuning.maxGroupsPerDimension);
        add(dispatches[at + 1], size);
      }
    }
    return commands;
  }

  destroy(): void {
    this.#scratch.destroy();
    this.#tables.destroy();
  }
}
