import { summarize } from '../../examples/flights.js';
import { conform } from '../../harness/conform.js';
import { runExamples } from '../../harness/examples.js';
import { serve } from '../../harness/page.js';
import { openTarget } from '../../harness/targets.js';
import { watchForErrors } from '../../harness/watch.js';
import { checkProperty } from '../support/properties.js';

watchForErrors(globalThis);

serve({
  conform,
  runExamples,
  checkProperty,
  async flights(target, table) {
    const compute = await openTarget(target);
    return summarize(compute, table).finally(() => compute.destroy());
  },
});
