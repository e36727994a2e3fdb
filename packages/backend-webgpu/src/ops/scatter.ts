/** Each place in the output first holds the highest index that claims it, plus one, and then that index's value. */
import type { ScatterOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Binding, cellBinding, type Extent, reading, type Step, type StepContext, writing } from '../step.js';

export function scatterSteps({ inputs, cells, outputs }: ScatterOp<GpuBuffer>, { tuning }: StepContext): Step[] {
  const [targets, values] = inputs;
  const [outputLength] = cells;
  const [output] = outputs;
  const ofOutput = { length: outputLength, capacity: output.capacity };
  const forEachIndex = (name: string, body: string, bindings: Binding[], extent?: Extent): Step => ({
    name,
    code: /* wgsl */ `
@compute @workgroup_size(${tuning.workgroup})
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  let index = indexOf(group) * ${tuning.workgroup}u + local;
  if (index >= opLength) { return; }
  ${body}
}`,
    bindings,
    extent,
    grid: { per: tuning.workgroup },
  });

  const claim = 'if (targets[index] < outputLength) { atomicMax(&output[targets[index]], index + 1u); }';
  const resolve = 'if (output[index] != 0u) { output[index] = values[output[index] - 1u]; }';
  const claimBindings = [
    reading('targets', targets),
    cellBinding('outputLength', outputLength),
    writing('output', output, 'atomic<u32>'),
  ];
  return [
    forEachIndex('clear', 'output[index] = 0u;', [writing('output', output)], ofOutput),
    forEachIndex('claim', claim, claimBindings),
    forEachIndex('resolve', resolve, [reading('values', values), writing('output', output)], ofOutput),
  ];
}
