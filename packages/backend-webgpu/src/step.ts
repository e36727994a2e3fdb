/** An op comes down to steps: shaders with their buffers, described here and built in program.ts. */
import type { ScratchPool } from '@foldscan/core';
import type { GpuBuffer } from './buffer.js';
import type { Tuning } from './tuning.js';

export interface Binding {
  readonly name: string;
  readonly access: 'uniform' | 'read' | 'write';
  readonly type: string;
  readonly buffer: GpuBuffer;
  /** Whether the step passes through it in order, so that it can be bound a piece at a time. See pieces.ts. */
  readonly isStream?: boolean;
}

/** A part of a shader, with its buffers. */
export interface Part {
  readonly code: string;
  readonly bindings: readonly Binding[];
}

/** A cell that holds a length, and the most that it can be. */
export interface Extent {
  readonly length: GpuBuffer;
  readonly capacity: number;
}

/** How many workgroups a length takes. It is data, so that the device can apply it when the host cannot. */
export interface Grid {
  /** Indices of the op for each workgroup. */
  readonly per: number;
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The step is skipped for lengths below this. */
  readonly from?: number;
}

export interface Step {
  readonly name: string;
  /** WGSL with a `main`. It may use `opLength`, `constants`, `params`, its bindings and the helpers in wgsl/module.ts. */
  readonly code: string;
  /** The code is the user's. It gets no helpers, whose names could clash with its own. */
  readonly isForeign?: boolean;
  readonly bindings: readonly Binding[];
  /** Up to four words that the code reads from `constants`, so that steps alike share one pipeline. */
  readonly constants?: readonly number[];
  readonly grid: Grid;
  /** What gives `opLength`, if not the op. */
  readonly extent?: Extent | undefined;
  /** The word at which its streams are bound. */
  readonly start?: number;
}

export interface StepContext {
  readonly tuning: Tuning;
  readonly scratch: ScratchPool<GpuBuffer>;
}

export function reading(name: string, buffer: GpuBuffer, element = 'u32'): Binding {
  return { name, access: 'read', type: `array<${element}>`, buffer };
}

export function writing(name: string, buffer: GpuBuffer, element = 'u32'): Binding {
  return { name, access: 'write', type: `array<${element}>`, buffer };
}

export function streamed(binding: Binding): Binding {
  return { ...binding, isStream: true };
}

export function cellBinding(name: string, buffer: GpuBuffer): Binding {
  return { name, access: 'uniform', type: 'u32', buffer };
}
