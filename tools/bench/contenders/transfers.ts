/** Moves between an array and the device, by foldscan and by WebGPU's plainest calls. Each run waits for its end. */
import type { Compute, ComputeBuffer } from 'foldscan';
import { USAGE } from '../../../packages/backend-webgpu/src/gpu.js';
import { download, MAP_MODE_READ } from '../download.js';
import type { Input } from '../inputs.js';
import type { Batch } from '../measure.js';
import type { Contender, Trial } from '../trial.js';
import type { WorkName } from '../works.js';
import { sharedDevice, upload } from './webgpu-device.js';

const repeating =
  (once: () => Promise<unknown>): Batch =>
  async (runs) => {
    for (let run = 0; run < runs; run++) await once();
  };

export function transfer(compute: Compute, work: WorkName, x: Input): Trial {
  let result: Uint32Array = new Uint32Array(x.length);
  const buffer = compute.buffer(work === 'write' ? result : x) as ComputeBuffer<'u32'>;
  const close = (): void => buffer.destroy();
  if (work === 'write') {
    const write = (): Promise<unknown> => {
      buffer.write(x as Uint32Array);
      // Reads keep their order with writes.
      return buffer.read({ offset: x.length - 1 });
    };
    return { batch: repeating(write), read: () => buffer.read(), close };
  }
  const read = async (): Promise<void> => {
    result = await (work === 'read into a new array' ? buffer.read() : buffer.read({ into: result }));
  };
  return { batch: repeating(read), read: () => result, close };
}

export const plainTransfer: Contender = async (work, x) => {
  const device = await sharedDevice();
  let result = new Uint32Array(x.length);
  const buffer = upload(device, work === 'write' ? result : x);
  const staging = device.createBuffer({ size: x.byteLength, usage: USAGE.MAP_READ | USAGE.COPY_DST });
  const close = (): unknown => [buffer, staging].map((each) => each.destroy());
  if (work === 'write') {
    const write = (): Promise<unknown> => {
      device.queue.writeBuffer(buffer, 0, x);
      return device.queue.onSubmittedWorkDone();
    };
    return { batch: repeating(write), read: () => download(device, buffer, x.length), close };
  }
  const read = async (): Promise<void> => {
    const encoder = device.createCommandEncoder();
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, x.byteLength);
    device.queue.submit([encoder.finish()]);
    await staging.mapAsync(MAP_MODE_READ);
    const words = new Uint32Array(staging.getMappedRange());
    if (work === 'read into a new array') result = words.slice();
    else result.set(words);
    staging.unmap();
  };
  return { batch: repeating(read), read: () => result, close };
};
