/** A step of the user's own WGSL. */
import type { NativeOp, Signature } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Binding, cellBinding, reading, type Step, writing } from '../step.js';

export interface WgslPayload {
  readonly code: string;
  readonly workgroupSize: number;
  readonly indicesPerWorkgroup: number;
  readonly atomics: readonly string[];
  readonly signature: Signature;
}

export function nativeSteps(op: NativeOp<GpuBuffer>): Step[] {
  const { code, workgroupSize, indicesPerWorkgroup, atomics, signature } = op.payload as WgslPayload;
  const { inputs, outputs, params } = signature;
  const fields = params.map(({ name, type, count }) => `${name}: ${count ? `array<${type}, ${count}>` : type}`);
  const bindings: Binding[] = [
    ...inputs.map(({ name, type }, k) => reading(name, op.inputs[k], type)),
    ...outputs.map(({ name, type }, k) =>
      writing(name, op.outputs[k], atomics.includes(name) ? `atomic<${type}>` : type),
    ),
    ...[...inputs, ...outputs].map(({ name }, k) => cellBinding(`${name}_length`, op.cells[k])),
  ];
  if (params.length > 0)
    bindings.push({ name: 'params', access: 'read', type: 'foldscan_Params', buffer: op.inputs[inputs.length] });

  const entry = /* wgsl */ `
${params.length > 0 ? `struct foldscan_Params { ${fields.join(', ')} }` : ''}

@compute @workgroup_size(${workgroupSize})
fn foldscan_main(
  @builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) count: vec3u, @builtin(local_invocation_index) local: u32,
) {
  // A dispatch in two dimensions has workgroups to spare.
  let group = id.y * count.x + id.x;
  if (group < (domain_length + ${indicesPerWorkgroup - 1}u) / ${indicesPerWorkgroup}u) { run(group, local); }
}`;
  return [{ name: 'wgsl', code: `${code}\n${entry}`, isForeign: true, bindings, grid: { per: indicesPerWorkgroup } }];
}
