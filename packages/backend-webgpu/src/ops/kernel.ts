import { type KernelOp, uses } from '@foldscan/core';
import { type GpuBuffer, type Step, type StepContext, writing } from '../step.js';
import { functionOf, quadOfSourceCode, sourceBindings } from '../wgsl/routine.js';

/** Four indices for each thread, so that every load and store moves 16 bytes. */
function quadBody({ widths }: KernelOp<GpuBuffer>): string {
  const stores = widths.map(
    (_, k) => `output${k}[thread] = vec4u(words[0][${k}], words[1][${k}], words[2][${k}], words[3][${k}]);`,
  );
  return /* wgsl */ `if (4u * thread >= opLength) { return; }
  let words = sourceQuad(thread);
  ${stores.join('\n  ')}`;
}

function indexBody({ source, widths }: KernelOp<GpuBuffer>): string {
  const streams = source.streams.map((slot) => `input${slot}[index / 4u][index % 4u]`);
  const stores = widths
    .flatMap((width, k) => Array.from({ length: width }, (_, field) => `output${k}[${width}u * index + ${field}u]`))
    .map((place, word) => `${place} = words[${word}];`);
  return /* wgsl */ `let index = thread;
  if (index >= opLength) { return; }
  let words = source(${['index', ...streams].join(', ')});
  ${stores.join('\n  ')}`;
}

export function kernelSteps(op: KernelOp<GpuBuffer>, { tuning }: StepContext): Step[] {
  const { routine } = op.source;
  // Kernels that gather or loop are bound by latency, and do better with a thread for each index.
  const byQuads = op.widths.every((width) => width === 1) && !uses(routine, 'load') && !uses(routine, 'loop');
  const code = /* wgsl */ `
alias Words = array<u32, ${routine.results.length}>;

${byQuads ? quadOfSourceCode(op.source, 'Words') : functionOf('source', routine, 'Words')}

@compute @workgroup_size(${tuning.workgroup})
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  let thread = indexOf(group) * ${tuning.workgroup}u + local;
  ${byQuads ? quadBody(op) : indexBody(op)}
}`;
  const outputs = op.outputs.map((buffer, k) => writing(`output${k}`, buffer, byQuads ? 'vec4u' : 'u32'));
  const grid = { per: tuning.workgroup * (byQuads ? 4 : 1) };
  return [{ name: 'kernel', code, bindings: [...sourceBindings(op), ...outputs], grid }];
}
