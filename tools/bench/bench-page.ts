/** The page with the peers, which are kept away from the others since they are large and touch globals. */
import { serve } from '../harness/page.js';
import { awaken } from './awaken.js';
import { CONTENDERS } from './contenders/all.js';
import { type Heat, runHeat } from './trial.js';

serve({
  runHeat: (heat: Heat) => runHeat(CONTENDERS, heat, navigator.gpu && awaken),
  agent: () => navigator.userAgent,
});
