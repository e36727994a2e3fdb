/** Every number that decides speed and not results, with its reason. Tests lower them to reach deep paths cheaply. */
import { MAX_LENGTH } from '@foldscan/core';

export type Tier = 'portable' | 'fast';

interface SortShape {
  readonly workgroup: number;
  /** Keys for each thread in a tile: a multiple of 4. */
  readonly items: number;
  /** A tile passes through workgroup memory in so many parts. The default is 1. */
  readonly rounds?: number;
}

export interface Tuning {
  /** The sizes that a subgroup can have. Only the fast tier has them. */
  readonly subgroups: { readonly min: number; readonly max: number } | undefined;
  /** Threads in a workgroup, for all but the sort. It and the four counts below are powers of two, as pieces.ts needs. */
  readonly workgroup: number;
  /** Indices for each thread of a kernel that gathers. Each keeps another load in flight. */
  readonly gatherIndices: number;
  /** Quads (four words, one 16-byte load) for each thread of a reduce. Eight keep enough loads in flight. */
  readonly reduceQuads: number;
  /** The same for a scan, and at most 8. Each tile waits for its carry, so halving the tile costs a third more time. */
  readonly scanQuads: number;
  /** Words of workgroup memory for each thread of a scan. Wide tuples take fewer quads, to fit. */
  readonly scanWords: number;
  /** How often a scan's tile looks for a late predecessor before it computes that tile's total itself. */
  readonly maxPolls: number;
  /** For tests: one tile in this many publishes nothing, as if it were never scheduled. */
  readonly mutedTilePeriod?: number;
  /** Quads for each thread of the team that folds a long row. */
  readonly teamQuads: number;
  readonly sort: SortShape;
  /**
   * Past this capacity, a sort has tiles of twice the size. A shorter sort would gain little for the work of compiling
   * them. They also take over 100 registers a thread, which only NVIDIA's GPUs were measured to have.
   */
  readonly hugeSort: number;
  /** For tests: even the first run has those tiles. */
  readonly waitsForHugeSort?: boolean;
  /** Threads that merge short segments, with eight keys each. It is a power of two, and at least 8. */
  readonly mergeWorkgroup: number;
  /** As in core's `Abilities`. A shorter input is sorted in less time than the steps of both ways take. */
  readonly tally: { readonly shortest: number; readonly maxWords: number };
  /** Up to a capacity of this many tiles, a sort's pass takes two dispatches and not three, which softens the step up from one tile. */
  readonly fewSortTiles: number;
  /** Past this many tiles, each counting workgroup takes several. It is enough to fill the largest GPUs. */
  readonly maxSortSpans: number;
  /** Up to this many bins, each workgroup counts in its own memory first. More would cost too many workgroups at once. */
  readonly maxLocalBins: number;
  /** Each workgroup of a histogram adds all its bins to the result at the end, so there are few, which each do much. */
  readonly maxHistogramGroups: number;
  /** The same for `accumulate`, and for a histogram over a range. Their workgroups are large, so that many threads share one cache of so many words. */
  readonly accumulate: { readonly workgroup: number; readonly groups: number; readonly cacheWords: number };
  /** Workgroups for a length that only the device knows. So many fill the largest GPUs, and cost 2 µs when idle. */
  readonly blindGroups: number;
  /** The most tiles that one of them does. Past that there are more workgroups, so that none runs for long. */
  readonly maxTurns: number;
  /** Instructions in one submit, at first: under a second on a phone, or on the least of NVIDIA's GPUs. */
  readonly firstBudget: number;
  /** The same once a GPU has proved quick: a tenth of a second on the largest. */
  readonly maxBudget: number;
  /** The fewest tiles in a slice of a long shader. Fewer would leave even a small GPU idle, and end no sooner. */
  readonly minSliceTiles: number;
  readonly maxGroupsPerDimension: number;
  /** Words in a binding. */
  readonly maxLength: number;
}

export const DIGITS = 256;

/** Threads that rank their keys together. With 16, one word holds both a mask of lanes and a count. */
export const SLICE = 16;

/**
 * In order of speed; the last fits every device. Larger tiles write longer runs, but NVIDIA's Vulkan driver gives all
 * the workgroups on a multiprocessor 48 KiB together, and it takes two of them to keep it busy.
 */
const SORT_SHAPES: readonly SortShape[] = [
  { workgroup: 256, items: 20 },
  { workgroup: 128, items: 20 },
];

/** The counters or the tile, a word for each digit, and the workgroup scan's memory. */
function sortBytes({ workgroup, items }: SortShape): number {
  return 4 * (Math.max((workgroup / SLICE) * DIGITS, workgroup * items) + DIGITS + 2 * workgroup);
}

/** Software renderers take seconds to compile the barriers of a large tile, and gain nothing from many threads. */
export const FOR_SOFTWARE: Partial<Tuning> = {
  workgroup: 16,
  reduceQuads: 4,
  scanQuads: 2,
  scanWords: 2,
  sort: { workgroup: 16, items: 8 },
  mergeWorkgroup: 16,
  maxSortSpans: 16,
  gatherIndices: 2,
  accumulate: { workgroup: 16, groups: 16, cacheWords: 320 },
  blindGroups: 16,
};

export function tune(device: GPUDevice, tier: Tier): Tuning {
  const { limits, adapterInfo } = device;
  const threads = Math.min(limits.maxComputeInvocationsPerWorkgroup, limits.maxComputeWorkgroupSizeX);
  const subgroups =
    tier === 'fast' ? { min: adapterInfo?.subgroupMinSize || 4, max: adapterInfo?.subgroupMaxSize || 128 } : undefined;
  const fits = (shape: SortShape): boolean =>
    shape.workgroup <= threads && sortBytes(shape) <= limits.maxComputeWorkgroupStorageSize;
  const workgroup = threads >= 256 ? 256 : 128;
  const isNvidia = adapterInfo?.vendor === 'nvidia';
  return {
    subgroups,
    workgroup,
    gatherIndices: 4,
    reduceQuads: 8,
    scanQuads: 8,
    scanWords: limits.maxComputeWorkgroupStorageSize >= 2 ** 15 ? 16 : 8,
    maxPolls: 64,
    sort: SORT_SHAPES.find(fits) as SortShape,
    hugeSort: isNvidia ? 2 ** 24 : MAX_LENGTH,
    teamQuads: 8,
    mergeWorkgroup: threads >= 512 && limits.maxComputeWorkgroupStorageSize >= 2 ** 15 ? 512 : workgroup,
    tally: { shortest: 2 ** 22, maxWords: 2 ** 12 },
    fewSortTiles: 4,
    maxSortSpans: 1024,
    maxLocalBins: 2048,
    maxHistogramGroups: 512,
    accumulate: {
      workgroup: 2 ** (31 - Math.clz32(Math.min(threads, 1024))),
      groups: threads >= 1024 ? 256 : 1024,
      cacheWords: Math.min(limits.maxComputeWorkgroupStorageSize / 4, 10240),
    },
    blindGroups: 2048,
    maxTurns: 32,
    firstBudget: isNvidia ? 2 ** 39 : 2 ** 36,
    maxBudget: 2 ** 42,
    minSliceTiles: 64,
    maxGroupsPerDimension: limits.maxComputeWorkgroupsPerDimension,
    maxLength: 4 * Math.floor(Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize, 4 * MAX_LENGTH) / 16),
  };
}
