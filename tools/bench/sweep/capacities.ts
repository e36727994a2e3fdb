/** The capacities that the sweep tries: each power of two, and both sides of each place where a backend changes its way. */

import { TUNING } from '../../../packages/backend-webgl/src/tuning.js';
import { findAdapter } from '../../../packages/backend-webgpu/src/adapter.js';
import { connect } from '../../../packages/backend-webgpu/src/connect.js';
import { type Tuning, tune } from '../../../packages/backend-webgpu/src/tuning.js';

const SHORTEST = 2 ** 10;

/**
 * Where `groupBy` begins to try a hash table; a row of a texture, which is also where `topK` and `quantile` begin to
 * select; the points of one draw; and where `merge` begins to search in stretches.
 */
export const OTHER_THRESHOLDS = [2 ** 12, 2 ** 13, TUNING.maxPointsPerDraw, 1e6];

function thresholdsOf(tuning: Tuning): number[] {
  const { workgroup, sort, blindGroups, maxGroupsPerDimension } = tuning;
  const sortTile = sort.workgroup * sort.items;
  const [quad, fold] = [4 * workgroup, 4 * workgroup * tuning.reduceQuads];
  const wideScan = workgroup * tuning.scanWords;
  return [
    // One tile is enough.
    ...[4 * sort.workgroup, sortTile, wideScan, fold],
    // A sort's pass gains a dispatch.
    sortTile * tuning.fewSortTiles,
    // Its tiles double.
    tuning.hugeSort,
    // `unique` first tries a hash table.
    tuning.tally.shortest - 1,
    // A tree gains its third level.
    ...[wideScan ** 2, fold ** 2],
    // The workgroups stop growing in number, and each does more.
    ...[workgroup, quad, sortTile, fold].map((tile) => tile * blindGroups),
    sortTile * tuning.maxSortSpans,
    4 * quad * tuning.maxHistogramGroups,
    // They begin to grow again.
    workgroup * blindGroups * tuning.maxTurns,
    // A dispatch takes a second dimension. The next power of two is just past it.
    workgroup * maxGroupsPerDimension,
  ];
}

/** The last capacity before each change, on this page's WebGPU device. */
export async function webgpuThresholds(): Promise<number[]> {
  const { device, release } = await connect(await findAdapter(true));
  const thresholds = thresholdsOf(tune(device, 'portable'));
  release();
  return thresholds;
}

export function capacitiesFor(thresholds: readonly number[], longest: number): number[] {
  const powers = Array.from({ length: Math.log2(longest / SHORTEST) + 1 }, (_, k) => SHORTEST * 2 ** k);
  const sides = thresholds.filter((last) => last >= SHORTEST && last <= longest).flatMap((last) => [last, last + 1]);
  return [...new Set([...powers, ...sides])].sort((a, b) => a - b);
}
