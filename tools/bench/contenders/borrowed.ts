/** foldscan on a host's WebGL2 context. A run there also reads the host's state, and puts it back. */
import { createCompute } from 'foldscan';
import { type WebglOptions, webgl } from 'foldscan/webgl';
import { newContext } from '../../harness/contexts.js';
import type { Contender } from '../trial.js';
import { resident } from './foldscan.js';

const borrowing = (keep: WebglOptions['keep']): Contender =>
  resident(() => createCompute({ backend: webgl({ gl: newContext(), keep }) }));

export const BORROWED = {
  'foldscan, WebGL2, borrowed': borrowing('all'),
  'foldscan, WebGL2, borrowed, bindings kept': borrowing('bindings'),
};
