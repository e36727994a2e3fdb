/** Finds a device, in a browser or in Node. */
import { ComputeError, isSoftwareRenderer, messageOf, softwareRefusal } from '@foldscan/core';

export interface Connection {
  readonly device: GPUDevice;
  readonly name: string;
  /** Destroys the device, unless it is borrowed. */
  release(): void;
}

/** The limits that decide how large a buffer and a tile can be. Without asking, a device gets the defaults. */
const WANTED_LIMITS = [
  'maxBufferSize',
  'maxStorageBufferBindingSize',
  'maxComputeWorkgroupStorageSize',
  'maxComputeInvocationsPerWorkgroup',
  'maxComputeWorkgroupSizeX',
] as const;

const WANTED_FEATURES = ['subgroups', 'timestamp-query'] as const;

/** Dawn's devices work only while the object that they came from is alive. */
const keptAlive = new WeakMap<GPUDevice, GPU>();

function unavailable(reason: string): ComputeError {
  return new ComputeError('no-backend', reason);
}

async function findGpu(): Promise<GPU> {
  if (globalThis.navigator?.gpu) return navigator.gpu;
  const isNode = (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node;
  if (!isNode) throw unavailable('navigator.gpu is missing: this browser has no WebGPU, or the page is not on HTTPS');
  // A specifier that bundlers cannot follow, since the package is optional and native.
  const specifier = ['web', 'gpu'].join('');
  try {
    const dawn: { create(flags: string[]): GPU } = await import(/* @vite-ignore */ /* webpackIgnore: true */ specifier);
    return dawn.create([]);
  } catch (error) {
    throw unavailable(
      `Node needs the optional package 'webgpu', which did not load: ${messageOf(error).split('\n')[0]}`,
    );
  }
}

function nameOf(info: GPUAdapterInfo | undefined): string {
  return (
    [info?.vendor, info?.architecture, info?.device, info?.description].filter(Boolean).join(' ') || 'an unnamed GPU'
  );
}

export function borrow(device: GPUDevice): Connection {
  return { device, name: nameOf(device.adapterInfo), release: () => {} };
}

export async function connect(allowSoftware: boolean): Promise<Connection> {
  const gpu = await findGpu();
  const powerPreference = 'high-performance';
  const adapter =
    (await gpu.requestAdapter({ powerPreference })) ??
    (await gpu.requestAdapter({ powerPreference, featureLevel: 'compatibility' }));
  if (!adapter) throw unavailable('WebGPU offers no adapter here');
  const name = nameOf(adapter.info);
  if (!allowSoftware && (adapter.info?.isFallbackAdapter || isSoftwareRenderer(name))) throw softwareRefusal(name);

  const device = await adapter.requestDevice({
    requiredFeatures: WANTED_FEATURES.filter((feature) => adapter.features.has(feature)),
    requiredLimits: Object.fromEntries(WANTED_LIMITS.map((limit) => [limit, adapter.limits[limit]])),
  });
  keptAlive.set(device, gpu);
  return { device, name, release: () => device.destroy() };
}
