/** Builds every pipeline and bind group of a list of ops once, so that a run only encodes dispatches. */
import {
  type AnyOp,
  allOnceSettled,
  firstFailure,
  MAX_PARAM_WORDS,
  type Outcome,
  type Program,
  ScratchPool,
} from '@foldscan/core';
import type { Gpu } from './gpu.js';
import { gridWords, sizingStep, workgroupsFor } from './grid.js';
import { compactSteps } from './ops/compact.js';
import { histogramSteps } from './ops/histogram.js';
import { kernelSteps } from './ops/kernel.js';
import { nativeSteps } from './ops/native.js';
import { reduceSteps } from './ops/reduce.js';
import { scanSteps } from './ops/scan.js';
import { scatterSteps } from './ops/scatter.js';
import { sortSteps } from './ops/sort.js';
import type { Pipelines } from './pipelines.js';
import type { GpuBuffer, Step, StepContext } from './step.js';
import type { Tuning } from './tuning.js';
import { moduleOf } from './wgsl/module.js';

/** Words from one step's constants to the next: the coarsest alignment that a device may ask for. */
const CONSTANTS_STRIDE = 64;

function stepsOf(op: AnyOp<GpuBuffer>, context: StepContext): Step[] {
  switch (op.kind) {
    case 'kernel':
      return kernelSteps(op, context);
    case 'scatter':
      return scatterSteps(op, context);
    case 'reduce':
      return reduceSteps(op, context);
    case 'scan':
      return scanSteps(op, context);
    case 'sort':
      return sortSteps(op, context);
    case 'compact':
      return compactSteps(op, context);
    case 'histogram':
      return histogramSteps(op, context);
    case 'native':
      return nativeSteps(op);
  }
}

/** Consecutive steps of one op that one length sizes. */
interface Stage {
  readonly label: string;
  readonly length: GpuBuffer;
  /** The op whose length that is, if it is an op's. */
  readonly op: number | undefined;
  /** The position of the first step among all of the program's. */
  readonly first: number;
  readonly steps: Step[];
}

interface Dispatch {
  readonly pipeline: GPUComputePipeline;
  readonly bindGroup: GPUBindGroup;
}

function stagesOf(ops: readonly AnyOp<GpuBuffer>[], context: StepContext): Stage[] {
  const stages: Stage[] = [];
  let first = 0;
  for (const [k, op] of ops.entries()) {
    context.scratch.releaseAll();
    let stage: Stage | undefined;
    for (const step of stepsOf(op, context)) {
      const length = step.length ?? op.length;
      if (stage?.length !== length) {
        stage = { label: op.label, length, op: length === op.length ? k : undefined, first, steps: [] };
        stages.push(stage);
      }
      stage.steps.push(step);
      first++;
    }
  }
  return stages;
}

export class GpuProgram implements Program {
  readonly #gpu: Gpu;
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

  constructor(gpu: Gpu, tuning: Tuning, ops: readonly AnyOp<GpuBuffer>[]) {
    this.#gpu = gpu;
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
    const bind = (length: GpuBuffer, { bindings }: Step, layout: GPUBindGroupLayout): GPUBindGroup => {
      const resources: GPUBufferBinding[] = [
        { buffer: length.native, size: 16 },
        { buffer: constants.native, offset: 4 * CONSTANTS_STRIDE * position++, size: 16 },
        { buffer: this.#params.native },
        ...bindings.map(({ access, buffer }) => ({
          buffer: buffer.native,
          size: access === 'uniform' ? 16 : buffer.native.size,
        })),
      ];
      return this.#gpu.device.createBindGroup({
        layout,
        entries: resources.map((resource, binding) => ({ binding, resource })),
      });
    };
    const { result, outcome } = this.#gpu.checked("a plan's bindings", () =>
      compiled.map((ofStage, k) =>
        ofStage.map(({ pipeline, layout }, at) => ({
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

  dispatch(params: Uint32Array, lengths: readonly (number | undefined)[]): Outcome {
    const { device } = this.#gpu;
    const submit = (): void => {
      if (params.some((word, k) => word !== this.#lastParams?.[k])) {
        this.#gpu.write(this.#params, 0, params);
        this.#lastParams = params.slice();
      }
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      this.#encode(pass, lengths);
      pass.end();
      device.queue.submit([encoder.finish()]);
    };
    return this.#gpu.checked('a run', submit, false).outcome;
  }

  #encode(pass: GPUComputePassEncoder, lengths: readonly (number | undefined)[]): void {
    const use = ({ pipeline, bindGroup }: Dispatch): GPUComputePassEncoder => {
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      return pass;
    };
    for (const [k, { op, first, steps }] of this.#stages.entries()) {
      const dispatches = this.#dispatches[k];
      const length = op === undefined ? undefined : lengths[op];
      if (length === undefined) use(dispatches[0]).dispatchWorkgroups(1);
      for (const [at, { grid }] of steps.entries()) {
        if (length === undefined) {
          use(dispatches[at + 1]).dispatchWorkgroupsIndirect(this.#sizes.native, 16 * (first + at));
          continue;
        }
        const [x, y] = workgroupsFor(grid, length, this.#tuning.maxGroupsPerDimension);
        if (x > 0) use(dispatches[at + 1]).dispatchWorkgroups(x, y);
      }
    }
  }

  destroy(): void {
    this.#scratch.destroy();
    this.#tables.destroy();
  }
}
