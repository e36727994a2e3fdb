/** The device of the contenders that call WebGPU themselves. */
import { findAdapter } from '../../../packages/backend-webgpu/src/adapter.js';
import { connect } from '../../../packages/backend-webgpu/src/connect.js';
import type { Input } from '../inputs.js';
import { lazy } from '../trial.js';

export const sharedDevice = lazy(async () => (await connect(await findAdapter(true))).device);

export function upload(device: GPUDevice, x: Input): GPUBuffer {
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: x.byteLength, usage });
  device.queue.writeBuffer(buffer, 0, x);
  return buffer;
}
