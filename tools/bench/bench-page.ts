/** The page with the peers, which are kept away from the others since they are large and touch globals. */
import { serve } from '../harness/page.js';
import { awaken } from './awaken.js';
import { lateShadersReady, watchCompiling } from './compiling.js';
import { CONTENDERS } from './contenders/all.js';
import { type Heat, runHeat } from './trial.js';

if (navigator.gpu) watchCompiling(GPUDevice);

serve({
  runHeat: (heat: Heat) =>
    runHeat(CONTENDERS, heat, navigator.gpu && (() => lateShadersReady(heat.exponent).then(awaken))),
  agent: () => navigator.userAgent,
});
