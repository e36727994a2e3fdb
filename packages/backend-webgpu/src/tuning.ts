/** Every number that decides speed and not results, with its reason. Tests lower them to reach deep paths cheaply. */

export type Tier = 'portable' | 'fast';

export interface SortShape {
  readonly workgroup: number;
  /** Keys for each thread in a tile: a multiple of 4. */
  readonly items: number;
  /** Threads that rank their keys together. */
  readonly slice: number;
  /** How a slice finds which of its keys share a digit. */
  readonly matching: 'ballots' | 'atomics';
}

export interface Tuning {
  /** The sizes that a subgroup can have. Only the fast tier has them. */
  readonly subgroups: { readonly min: number; readonly max: number } | undefined;
  /** Threads in a workgroup, for all but the sort. */
  readonly workgroup: number;
  /** Quads (four words, one 16-byte load) for each thread. */
  readonly reduceQuads: number;
  /** The same for a scan of single words. Wider tuples take fewer, to fit the same workgroup memory. */
  readonly scanQuads: number;
  /** How often a scan's tile looks for a late predecessor before it computes that tile's total itself. */
  readonly maxPolls: number;
  /** For tests: one tile in this many publishes nothing, as if it were never scheduled. */
  readonly mutedTilePeriod?: number;
  readonly sort: SortShape;
  /** Past this many tiles, each workgroup of a sort takes several. It bounds the table of digit counts. */
  readonly maxSortGroups: number;
  readonly maxGroupsPerDimension: number;
}

export const DIGITS = 256;

/** Counters for each slice, the tile, a word for each digit, and the workgroup scan's memory. */
function sortBytes({ workgroup, items, slice }: SortShape): number {
  return 4 * ((workgroup / slice) * DIGITS + workgroup * items + DIGITS + 2 * workgroup);
}

function sortShapes(subgroups: Tuning['subgroups']): SortShape[] {
  // A slice of 16 lets one word hold both a mask and a count. The last shape fits every device.
  const portable: SortShape[] = [
    { workgroup: 128, items: 24, slice: 16, matching: 'atomics' },
    { workgroup: 128, items: 12, slice: 16, matching: 'atomics' },
  ];
  // Ballots need a slice that lies within a subgroup whatever size the compiler picks. Narrow ones do not pay.
  if (!subgroups || (subgroups.min < 16 && subgroups.min !== subgroups.max)) return portable;
  const slice = Math.min(subgroups.min, 32);
  const byBallots = [8, 4].map(
    (slices): SortShape => ({ workgroup: slices * slice, items: 16, slice, matching: 'ballots' }),
  );
  return [...byBallots, ...portable].filter(({ workgroup }) => workgroup >= subgroups.max);
}

export function tune(device: GPUDevice, tier: Tier): Tuning {
  const { limits, adapterInfo } = device;
  const threads = Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX);
  const subgroups =
    tier === 'fast' ? { min: adapterInfo?.subgroupMinSize || 4, max: adapterInfo?.subgroupMaxSize || 128 } : undefined;
  const fits = (shape: SortShape): boolean =>
    shape.workgroup <= threads && sortBytes(shape) <= limits.maxComputeWorkgroupStorageSize;
  return {
    subgroups,
    workgroup: threads >= 256 ? 256 : 128,
    reduceQuads: 8,
    scanQuads: 8,
    maxPolls: 64,
    sort: sortShapes(subgroups).find(fits) as SortShape,
    maxSortGroups: 4096,
    maxGroupsPerDimension: limits.maxComputeWorkgroupsPerDimension,
  };
}
