/** Draws a quad for each point, by an indirect draw whose count never leaves the device. */
import { type Compute, ifElse, kernel } from 'foldscan';
import { encode, native } from 'foldscan/webgpu';
import type { Painter } from './painter.js';
import { BACKGROUND } from './scene.js';

const SHADER = /* wgsl */ `
struct Camera { view: mat3x4f, radius: vec2f }
struct Corner { @builtin(position) place: vec4f, @location(0) offset: vec2f, @location(1) colour: vec3f }

@group(0) @binding(0) var<uniform> camera: Camera;
@group(0) @binding(1) var<storage> x: array<f32>;
@group(0) @binding(2) var<storage> y: array<f32>;
@group(0) @binding(3) var<storage> z: array<f32>;
@group(0) @binding(4) var<storage> colour: array<u32>;

@vertex
fn place(@builtin(vertex_index) corner: u32, @location(0) point: u32) -> Corner {
  let seen = vec4f(x[point], y[point], z[point], 1) * camera.view;
  let offset = 2 * vec2f(f32(corner % 2), f32(corner / 2)) - 1;
  return Corner(vec4f(seen.xy + offset * camera.radius, 0, seen.z), offset, unpack4x8unorm(colour[point]).rgb);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4f {
  return vec4f(corner.colour, 1) * 0.45 * max(0, 1 - dot(corner.offset, corner.offset));
}`;

/** Four vertices, an instance for each point, and two zeros. */
const drawArguments = kernel({ inputs: { count: 'u32' }, outputs: { words: 'u32' } }, (i, { count }) => ({
  words: ifElse(i.eq(1), count.at(0), i.eq(0).toU32().mul(4)),
}));

export async function paintWithWebgpu(canvas: HTMLCanvasElement, compute: Compute): Promise<Painter> {
  const cameraWords = compute.buffer('f32', 16);
  const { device } = native(cameraWords);
  const context = canvas.getContext('webgpu') as GPUCanvasContext;
  const format = navigator.gpu.getPreferredCanvasFormat();
  context.configure({ device, format });
  const module = device.createShaderModule({ code: SHADER });
  const over = { dstFactor: 'one-minus-src-alpha' } as const;
  const pipeline = await device.createRenderPipelineAsync({
    layout: 'auto',
    vertex: {
      module,
      buffers: [
        { arrayStride: 4, stepMode: 'instance', attributes: [{ shaderLocation: 0, offset: 0, format: 'uint32' }] },
      ],
    },
    fragment: { module, targets: [{ format, blend: { color: over, alpha: over } }] },
    primitive: { topology: 'triangle-strip' },
  });

  const prepare: Painter['prepare'] = async ({ x, y, z, colour }, order) => {
    const counting = await compute.plan((p) => p.dispatch(drawArguments, { count: p.length(order) }, { length: 4 }));
    const entries = [cameraWords, x, y, z, colour].map((buffer, binding) => ({
      binding,
      resource: { buffer: native(buffer).buffer },
    }));
    const bindGroup = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
    return {
      draw({ view, radius }) {
        cameraWords.write(Float32Array.of(...view, (2 * radius) / canvas.width, (2 * radius) / canvas.height));
        const encoder = device.createCommandEncoder();
        encode(counting, encoder);
        const target = context.getCurrentTexture().createView();
        const pass = encoder.beginRenderPass({
          colorAttachments: [{ view: target, loadOp: 'clear', clearValue: [...BACKGROUND], storeOp: 'store' }],
        });
        pass.setPipeline(pipeline);
        pass.setBindGroup(0, bindGroup);
        pass.setVertexBuffer(0, native(order).buffer);
        pass.drawIndirect(native(counting.outputs.words).buffer, 0);
        pass.end();
        device.queue.submit([encoder.finish()]);
        return device.queue.onSubmittedWorkDone();
      },
      destroy: () => counting.destroy(),
    };
  };
  return { compute, prepare };
}
