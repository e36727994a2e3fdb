import { type BackendFactory, checkKeys } from '@foldscan/core';
import { WebglBackend } from './backend.js';
import { Context } from './context.js';
import { TUNING } from './tuning.js';

/** The backend that draws to integer textures with WebGL2. It needs no extension. */
export function webgl(): BackendFactory;
export function webgl(options?: unknown): BackendFactory {
  checkKeys('The options of webgl()', options, []);
  return { name: 'webgl', create: async ({ allowSoftware }) => WebglBackend.open(new Context(allowSoftware), TUNING) };
}
