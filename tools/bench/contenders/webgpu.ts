/** The copy kernel, which is the ceiling for anything that reads and writes each element once; and stoneberry's scan. */
import { PrefixScan } from 'stoneberry/scan';
import { download } from '../download.js';
import { type Contender, encoding } from '../trial.js';
import { sharedDevice, upload } from './webgpu-device.js';

const COPY = /* wgsl */ `
@group(0) @binding(0) var<storage, read> input: array<vec4u>;
@group(0) @binding(1) var<storage, read_write> output: array<vec4u>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
  let quad = id.y * groups.x * 256u + id.x;
  output[quad] = input[quad];
}`;

export const copyKernel: Contender = async (_, x) => {
  const device = await sharedDevice();
  const buffers = [upload(device, x), upload(device, new Uint32Array(x.length))];
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: COPY }) },
  });
  const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
  const bindGroup = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  const groups = x.length / 1024;
  return {
    batch: encoding(device, (encoder) => {
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      pass.dispatchWorkgroups(Math.min(groups, 2 ** 15), Math.ceil(groups / 2 ** 15));
      pass.end();
    }),
    read: () => download(device, buffers[1], x.length),
    close: () => buffers.map((buffer) => buffer.destroy()),
  };
};

export const stoneberry: Contender = async (_, x) => {
  const device = await sharedDevice();
  const source = upload(device, x);
  const shader = new PrefixScan({ device, source, forceWorkgroupLength: 256 });
  return {
    batch: encoding(device, (encoder) => shader.commands(encoder)),
    read: () => download(device, shader.result, x.length),
    close: () => [shader, source].map((each) => each.destroy()),
  };
};
