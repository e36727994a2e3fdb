/** An op comes down to shaders with their buffers. They are described here, and built and dispatched in program.ts. */
import type { AnyOp, Backend, Program, ScratchPool } from '@foldscan/core';
import type { GpuBuffer } from './buffer.js';
import type { Grid } from './grid.js';
import type { Tuning } from './tuning.js';

export interface Binding {
  readonly name: string;
  readonly access: 'uniform' | 'read' | 'write';
  readonly type: string;
  readonly buffer: GpuBuffer;
  /** Whether the shader passes through it in order, so that it can be bound a piece at a time. See pieces.ts. */
  readonly isStream?: boolean;
}

/** Some WGSL, with the buffers that it uses. */
export interface Snippet {
  readonly code: string;
  readonly bindings: readonly Binding[];
  /** About how many instructions it runs for each index of the op, if that is up to the user. See submits.ts. */
  readonly work?: ((params: Uint32Array) => number) | undefined;
}

/** What sizes a shader: a cell that holds a length, and the most that the length can be. */
export interface LengthCell {
  readonly length: GpuBuffer;
  readonly capacity: number;
}

/**
 * A shader's work is cut into tiles, each of which one workgroup does. Its code declares `WORKGROUP` and
 * `fn run(tile: u32, me: Invocation)`, and may use `opLength`, `constants`, `params` and its bindings. wgsl/module.ts
 * adds the entry point.
 */
export interface Shader extends Snippet {
  readonly name: string;
  readonly grid: Grid;
  /**
   * The statements that make a workgroup ready for another tile, which may be none. If this is left out, a workgroup
   * can do only one tile.
   */
  readonly betweenTiles?: string | undefined;
  /** Words that the code reads as fields of `constants`, so that shaders which differ only in them share a pipeline. */
  readonly constants?: Readonly<Record<string, number>>;
  /** Whether `Invocation` has `lane` and `lanes` besides `local`. */
  readonly usesSubgroups?: boolean;
  /** The code is the user's, and has workgroups of this size. It gets no helpers, whose names could clash with its own. */
  readonly userWorkgroup?: number;
  /** What gives `opLength`, if not the op. */
  readonly sizedBy?: LengthCell | undefined;
  /** The word at which its streams are bound. */
  readonly streamStart?: number;
  /**
   * A plan does not wait for a `'late'` shader, which is slow to compile. Its `'early'` shaders do the same work until all
   * of the late ones are ready. Neither may have a tile for a length of 0.
   */
  readonly stage?: 'early' | 'late';
  /** The late shaders take over only if this resolves. */
  readonly trial?: ((bench: TrialBench) => Promise<void>) | undefined;
}

export type ShadersOf = (op: AnyOp<GpuBuffer>, resources: Resources) => Shader[];

/** What a trial uses of the backend. */
export interface TrialBench extends Pick<Backend<GpuBuffer>, 'createBuffer' | 'destroyBuffer' | 'write' | 'read'> {
  programOf(ops: readonly AnyOp<GpuBuffer>[], shadersOf: ShadersOf): Promise<Program>;
}

/** What an op's shaders are made with. */
export interface Resources {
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

/** A shader in which each invocation runs `body` for one `index` below `end`. */
export function forEachIndex(workgroup: number, end: string, body: string): Pick<Shader, 'code' | 'betweenTiles'> {
  const code = /* wgsl */ `
const WORKGROUP = ${workgroup}u;

fn run(tile: u32, me: Invocation) {
  let index = tile * WORKGROUP + me.local;
  if (index >= ${end}) { return; }
  ${body}
}`;
  return { code, betweenTiles: '' };
}

/** For each kind of op, what makes its shaders. */
export type Generators = {
  [K in AnyOp<GpuBuffer>['kind']]?: (op: Extract<AnyOp<GpuBuffer>, { kind: K }>, resources: Resources) => Shader[];
};
