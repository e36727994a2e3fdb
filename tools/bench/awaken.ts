/**
 * A GPU lowers its clock while the host makes or checks a long input, and can take a second of work to raise it again.
 * So a fixed piece of work is repeated until it is as quick as it has ever been.
 */
import { sharedDevice } from './contenders/webgpu-device.js';
import { lazy } from './trial.js';

const BUSY = /* wgsl */ `
@group(0) @binding(0) var<storage, read_write> words: array<u32>;

@compute @workgroup_size(64)
fn main(@builtin(global_invocation_id) id: vec3u) {
  var word = id.x;
  for (var k = 0u; k < 4096u; k++) { word = (word ^ (word >> 7u)) * 0x9e3779b1u + k; }
  if (word == 0u) { words[0] = id.x; }
}`;

const [PIECE_MILLISECONDS, PATIENCE_MILLISECONDS, SLACK] = [8, 2000, 1.15];

/** Gives what times a piece, once that has been sized and has run for long enough to show its best. */
const prepare = lazy(async () => {
  const device = await sharedDevice();
  const pipeline = device.createComputePipeline({
    layout: 'auto',
    compute: { module: device.createShaderModule({ code: BUSY }) },
  });
  const entries = [
    { binding: 0, resource: { buffer: device.createBuffer({ size: 4, usage: GPUBufferUsage.STORAGE }) } },
  ];
  const bindGroup = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  let workgroups = 1;
  const timePiece = async (): Promise<number> => {
    const start = performance.now();
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindGroup);
    pass.dispatchWorkgroups(Math.min(workgroups, 2 ** 15), Math.ceil(workgroups / 2 ** 15));
    pass.end();
    device.queue.submit([encoder.finish()]);
    await device.queue.onSubmittedWorkDone();
    return performance.now() - start;
  };

  await timePiece();
  let times: number[] = [];
  for (const end = performance.now() + PATIENCE_MILLISECONDS; performance.now() < end || times.length === 0; ) {
    times.push(await timePiece());
    if (Math.min(...times) >= PIECE_MILLISECONDS) continue;
    workgroups *= 2;
    times = [];
  }
  const lately = times.slice(-21).sort((a, b) => a - b);
  return { timePiece, usual: lately[lately.length >> 1] };
});

export async function awaken(): Promise<void> {
  const { timePiece, usual } = await prepare();
  const end = performance.now() + PATIENCE_MILLISECONDS;
  while ((await timePiece()) > SLACK * usual && performance.now() < end);
}
