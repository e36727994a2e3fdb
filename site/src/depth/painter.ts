import type { Compute, ComputeBuffer } from 'foldscan';
import type { Camera } from './scene.js';

export interface DeviceCloud {
  readonly x: ComputeBuffer<'f32'>;
  readonly y: ComputeBuffer<'f32'>;
  readonly z: ComputeBuffer<'f32'>;
  readonly colour: ComputeBuffer<'u32'>;
}

interface Brush {
  /** Resolves when the GPU has drawn the frame. */
  draw(camera: Camera): Promise<unknown>;
  destroy(): void;
}

/** A canvas, with an instance on the same device or context. */
export interface Painter {
  readonly compute: Compute;
  /** Makes ready to draw the points that `order` lists, however many those are on each frame. */
  prepare(cloud: DeviceCloud, order: ComputeBuffer<'u32'>): Promise<Brush>;
}
