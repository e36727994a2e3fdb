import { type BackendFactory, checkChoice, checkCount, checkKeys, mustBe } from '@foldscan/core';
import { HostState } from './host-state.js';
import { webglFactory } from './webgl.js';

export interface WebglOptions {
  /** A context to use in place of a new one. Its state is as it was after every call, and `destroy()` spares it. */
  gl?: WebGL2RenderingContext;
  /**
   * What is kept of that state. The default is `'all'`. With `'bindings'` a run never waits for the browser's GPU process,
   * and any call may reset the colour masks, the polygon mode, the clip control and the two row lengths of `pixelStorei`
   * to those of a new context.
   */
  keep?: 'all' | 'bindings';
}

/** The backend that draws to integer textures with WebGL2. It needs no extension. */
export function webgl(options: WebglOptions = {}): BackendFactory {
  checkCount('webgl', arguments, 1);
  checkKeys('The options of webgl()', options, ['gl', 'keep']);
  const { gl, keep = 'all' } = options;
  if (gl !== undefined && typeof gl?.texStorage2D !== 'function') throw mustBe('gl', 'a WebGL2RenderingContext', gl);
  checkChoice('keep', keep, ['all', 'bindings']);
  return webglFactory(gl && (() => new HostState(gl, keep === 'all')));
}

export { glsl, native, wrap } from './interop.js';
