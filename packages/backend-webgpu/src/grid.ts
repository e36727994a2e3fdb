/** Sizes a dispatch, on the host or on the device. The two must agree. */
import type { GpuBuffer } from './buffer.js';
import { type Grid, reading, type Step, writing } from './step.js';

const UNBOUNDED = 2 ** 31;

export function gridWords({ per, atLeast = 0, atMost = UNBOUNDED, from = 0 }: Grid): number[] {
  return [Math.min(per, UNBOUNDED), atLeast, atMost, from];
}

/** Workgroups in x and y. Past the limit for one dimension they form a rectangle, with a few to spare unless they are a power of two. */
export function workgroupsFor(grid: Grid, length: number, maxPerDimension: number): [number, number] {
  const { per, atLeast = 0, atMost = UNBOUNDED, from = 0 } = grid;
  const groups = length < from ? 0 : Math.min(Math.max(Math.ceil(length / per), atLeast), atMost);
  const rows = groups <= maxPerDimension ? 1 : 2 ** (32 - Math.clz32(Math.ceil(groups / maxPerDimension) - 1));
  return [Math.ceil(groups / rows), rows];
}

/** The step that writes the indirect arguments of an op's `count` steps, which begin at `first`. */
export function sizingStep(
  grids: GpuBuffer,
  sizes: GpuBuffer,
  first: number,
  count: number,
  maxPerDimension: number,
): Step {
  const code = /* wgsl */ `
@compute @workgroup_size(1)
fn main() {
  for (var step = constants.x; step < constants.x + constants.y; step++) {
    let grid = grids[step];
    let groups = select(clamp(ceilDiv(opLength, grid.x), grid.y, grid.z), 0u, opLength < grid.w);
    var rows = 1u;
    while (ceilDiv(groups, rows) > constants.z) { rows *= 2u; }
    sizes[step] = vec4u(ceilDiv(groups, rows), rows, 1u, 0u);
  }
}`;
  return {
    name: 'sizes',
    code,
    bindings: [reading('grids', grids, 'vec4u'), writing('sizes', sizes, 'vec4u')],
    constants: [first, count, maxPerDimension],
    grid: { per: 1 },
  };
}
