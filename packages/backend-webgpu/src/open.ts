import { ComputeError, checkKnownScan, messageOf } from '@foldscan/core';
import { WebgpuBackend } from './backend.js';
import type { Connection } from './connect.js';
import { type Tier, type Tuning, tune } from './tuning.js';

/** The fast tier relies on full subgroups of a promised size, which only a run on the device can show. */
async function openFastTier(connection: Connection, overrides: Partial<Tuning>): Promise<WebgpuBackend> {
  if (!connection.device.features.has('subgroups')) throw new Error('the device has no subgroups');
  const tuning = { ...tune(connection.device, 'fast'), ...overrides };
  const backend = new WebgpuBackend(connection, tuning, 'fast tier');
  try {
    // Enough tiles for each to look back over several.
    await checkKnownScan(backend, 5 * 4 * tuning.workgroup * tuning.scanQuads + 1);
    return backend;
  } catch (error) {
    backend.freeBuffers();
    throw error;
  }
}

/** Opens the given tier, or else the best one that works. */
export async function open(
  connection: Connection,
  tier: Tier | undefined,
  overrides: Partial<Tuning> = {},
): Promise<WebgpuBackend> {
  let why = '';
  if (tier !== 'portable') {
    try {
      return await openFastTier(connection, overrides);
    } catch (cause) {
      why = messageOf(cause).split('\n', 2).join(' ');
      if (tier === 'fast') {
        connection.release();
        throw new ComputeError('unsupported', `the fast tier was asked for, but ${why}`, { cause });
      }
    }
  }
  const tuning = { ...tune(connection.device, 'portable'), ...overrides };
  return new WebgpuBackend(connection, tuning, why ? `portable tier, since ${why}` : 'portable tier');
}
