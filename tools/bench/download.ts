import { USAGE } from '../../packages/backend-webgpu/src/gpu.js';

export const MAP_MODE_READ = 1;

/** The first words of a buffer that is not foldscan's. */
export async function download(device: GPUDevice, buffer: GPUBuffer, length: number): Promise<Uint32Array> {
  const staging = device.createBuffer({ size: 4 * length, usage: USAGE.MAP_READ | USAGE.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, 0, staging, 0, 4 * length);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(MAP_MODE_READ);
  const words = new Uint32Array(staging.getMappedRange().slice(0));
  staging.destroy();
  return words;
}
