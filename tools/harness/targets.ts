/** The backends that tests and benchmarks run on, some with lowered limits so that short inputs reach deep paths. */
import type { Abilities } from '@foldscan/core';
import { type Compute, type ComputeOptions, createCompute } from 'foldscan';
import type { BackendFactory } from 'foldscan/backend';
import { cpu } from 'foldscan/cpu';
import { webgl } from 'foldscan/webgl';
import { webgpu } from 'foldscan/webgpu';
import { CpuBackend } from '../../packages/backend-cpu/src/backend.js';
import { WebglBackend } from '../../packages/backend-webgl/src/backend.js';
import { Context } from '../../packages/backend-webgl/src/context.js';
import { type Tuning as GlTuning, TUNING } from '../../packages/backend-webgl/src/tuning.js';
import { findAdapter } from '../../packages/backend-webgpu/src/adapter.js';
import { WebgpuBackend } from '../../packages/backend-webgpu/src/backend.js';
import { connect } from '../../packages/backend-webgpu/src/connect.js';
import { open } from '../../packages/backend-webgpu/src/open.js';
import { FOR_SOFTWARE, type Tier, type Tuning, tune } from '../../packages/backend-webgpu/src/tuning.js';
import { hostileContext, smallestContext } from './contexts.js';

export function tunedWebgpu(tier: Tier, overrides: Partial<Tuning>): BackendFactory {
  return { name: 'webgpu', create: async () => open(await connect(await findAdapter(true)), tier, overrides) };
}

/** Without the start-up check, whose shaders a busy software renderer may not compile in the time that it allows. */
function uncheckedWebgpu(tier: Tier, overrides: Partial<Tuning> = {}): BackendFactory {
  const create: BackendFactory['create'] = async () => {
    const connection = await connect(await findAdapter(true));
    return new WebgpuBackend(connection, { ...tune(connection.device, tier), ...overrides }, `${tier} tier, unchecked`);
  };
  return { name: 'webgpu', create };
}

function tunedWebgl(overrides: Partial<GlTuning>, maxRows?: number): BackendFactory {
  const create: BackendFactory['create'] = () => {
    const context = new Context(true);
    return WebglBackend.open(maxRows ? Object.assign(context, { maxRows }) : context, { ...TUNING, ...overrides });
  };
  return { name: 'webgl', create };
}

/** Tiles of 128, so the tree gains its third level at 16,385, and dispatches that spill into a second dimension. */
const SMALL_TILES: Partial<Tuning> = {
  workgroup: 32,
  reduceQuads: 1,
  scanQuads: 1,
  sort: { workgroup: 32, items: 4 },
  mergeWorkgroup: 32,
  tally: { shortest: 0, maxWords: 64 },
  maxSortSpans: 5,
  maxHistogramGroups: 3,
  blindGroups: 3,
  maxGroupsPerDimension: 47,
};

const DOUBLE_TILES: Partial<Tuning> = { hugeSort: 0, waitsForHugeSort: true };
const EAGER: Partial<Tuning> = { ...DOUBLE_TILES, tally: { shortest: 0, maxWords: 2 ** 10 } };

/** A borrowed device with the smallest limits that WebGPU allows. */
const createCompatible: BackendFactory['create'] = async (options) => {
  const adapter = await navigator.gpu.requestAdapter({ featureLevel: 'compatibility' });
  if (!adapter) throw new Error('there is no adapter for compatibility mode');
  return webgpu({ device: await adapter.requestDevice() }).create(options);
};

function taking({ name, create }: BackendFactory, takes: Abilities): BackendFactory {
  return { name, create: async (options) => Object.assign(await create(options), { takes }) };
}

/** The CPU without its own ops for groups and quantiles, so that core finds those as it does on WebGPU. */
const createAccumulating: BackendFactory['create'] = async (options) => {
  const backend = await cpu().create(options);
  const { takes } = backend as { takes?: Abilities };
  return Object.assign(backend, { takes: { ...takes, statistics: false, accumulate: () => 2 ** 16 } });
};

const TARGETS = {
  cpu,
  webgl,
  webgpu,
  first: () => ['webgpu', 'webgl', 'cpu'] as const,
  'webgpu-fast': () => webgpu({ tier: 'fast' }),
  'webgpu-portable': () => webgpu({ tier: 'portable' }),
  // The shapes that a real GPU gets, on a software renderer too.
  'webgpu-fast-large': () => uncheckedWebgpu('fast'),
  'webgpu-portable-large': () => uncheckedWebgpu('portable'),
  'webgpu-unchecked': () => uncheckedWebgpu('portable', FOR_SOFTWARE),
  // Core composes what the backend would do in ops of its own, as it does on WebGL2.
  'webgpu-composed': () => taking(webgpu(), {}),
  'cpu-plain': () => cpu({ wasm: false }),
  // WebAssembly for the shortest ops too.
  'cpu-compiled': () => ({ name: 'cpu', create: async () => new CpuBackend({ shortest: 0 }) }),
  // JavaScript's loops for long calls, on the shortest too.
  'cpu-direct': () => ({ name: 'cpu', create: async () => new CpuBackend(undefined, 0) }),
  'cpu-composed': () => taking(cpu(), {}),
  'cpu-parallel': () => taking(cpu(), { manyThreads: true }),
  // WebGPU's ops with a cut, as `verify` repeats them.
  'cpu-cutting': () =>
    taking(cpu({ wasm: false }), { compact: true, manyThreads: true, tiles: { longest: 2 ** 28, chunk: 24 } }),
  'cpu-selecting': () => taking(cpu(), { compact: true, histogram: true, select: true }),
  'cpu-matching': () => taking(cpu(), { groupReduce: TUNING.fewGroups }),
  'cpu-accumulating': () => ({ name: 'cpu', create: createAccumulating }),
  'webgl-small': () =>
    tunedWebgl(
      {
        reduceFan: 4,
        reduceRows: 2,
        scanFan: 4,
        upperScanFan: 8,
        minBlocksPerRun: 2,
        groupFan: 4,
        maxPointsPerDraw: 1000,
      },
      40,
    ),
  'webgl-smallest': () => webgl({ gl: smallestContext() }),
  'webgl-hostile': () => webgl({ gl: hostileContext() }),
  // A real GPU's tiles, of which one in three never tells its total, so that its successors must fall back.
  'webgpu-fast-muted': () => tunedWebgpu('fast', { mutedTilePeriod: 3 }),
  // A real GPU's tiles, with the hash table and the sort's double tiles, which only its longest inputs get.
  'webgpu-eager': () => tunedWebgpu('fast', EAGER),
  'webgpu-portable-eager': () => tunedWebgpu('portable', EAGER),
  'webgpu-eager-small': () => tunedWebgpu('portable', { ...SMALL_TILES, ...DOUBLE_TILES }),
  'webgpu-fast-small': () => tunedWebgpu('fast', { ...SMALL_TILES, mutedTilePeriod: 3, maxPolls: 2 }),
  'webgpu-portable-small': () => tunedWebgpu('portable', SMALL_TILES),
  'webgpu-compatibility': () => ({ name: 'webgpu', create: createCompatible }),
} satisfies Record<string, () => ComputeOptions['backend']>;

export type Target = keyof typeof TARGETS;

export function openTarget(target: Target): Promise<Compute> {
  if (!Object.hasOwn(TARGETS, target))
    throw new Error(`Unknown target '${target}'. There are: ${Object.keys(TARGETS).join(', ')}.`);
  return createCompute({ backend: TARGETS[target]() });
}
