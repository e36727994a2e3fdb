/** Times `compute.plan` in a new browser for each work, where no shader has been compiled or checked by an earlier one. */
import { messageOf } from '@foldscan/core';
import type { Selection } from './benchmark.js';
import { withHost } from './host.js';
import type { Figure } from './trial.js';
import type { WorkName } from './works.js';

const CONTENDER = 'foldscan';

/** Between them they have most of WebGPU's large shaders. The longest sorts have shaders of their own. */
const PLANS: readonly (readonly [work: WorkName, exponent: number])[] = [
  ['reduce', 24],
  ['argsort', 24],
  ['argsort', 26],
  ['topK', 24],
  ['reduce, ragged', 24],
  ['sort, ragged', 24],
  ['reduceByKey', 24],
  ['unique', 24],
  ['softmax, rows of 1024', 24],
  ['cull and sort, 85% kept', 24],
  ['groupBy, 1000 keys', 24],
];

const nameOf = (work: WorkName): string => `first plan, ${work}`;

export const FIRST_PLANS_SECTION = {
  title: 'The first plan of a new browser, on WebGPU',
  rows: [...new Set(PLANS.map(([work]) => nameOf(work)))].map((work) => ({ work, contenders: [CONTENDER] })),
};

/** A plan gets a time only if its result is right. */
export async function* timeFirstPlans({ match, longest }: Selection): AsyncGenerator<Figure> {
  for (const [work, wanted] of PLANS) {
    const exponent = Math.min(wanted, longest);
    const job = { work: nameOf(work), contender: CONTENDER, exponent };
    const isRepeated = wanted > 24 && longest <= 24;
    if (isRepeated || !match.test(`${job.work}: ${CONTENDER}`)) continue;
    yield await withHost({ page: 'bench-page.js' }, async (host) => {
      const heat = { contenders: [CONTENDER], work, exponent, effort: 'once' } as const;
      const [{ planMilliseconds, error }] = await host.call('runHeat', heat);
      if (planMilliseconds === undefined || error) throw new Error(error);
      return { ...job, milliseconds: planMilliseconds };
    }).catch((error) => ({ ...job, error: messageOf(error) }));
  }
}
