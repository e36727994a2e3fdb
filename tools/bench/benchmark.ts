/** Runs the schedule, with progress, and gathers the figures. */
import { messageOf } from '@foldscan/core';
import { prepareCub } from './cub.js';
import { timeFirstPlans } from './first-plans.js';
import { timeFlights } from './flights/bench.js';
import { withHost } from './host.js';
import { SECTIONS, type Section } from './schedule.js';
import { hugeSum } from './specials.js';
import type { Figure, Heat } from './trial.js';
import { WORKS } from './works.js';

export interface Selection {
  /** Only where "work: contender" matches. */
  readonly match: RegExp;
  /** Longer inputs are cut to this power of two, which must be even. */
  readonly longest: number;
  readonly effort: Heat['effort'] | undefined;
}

export interface Results {
  readonly browser: string;
  readonly figures: readonly Figure[];
}

/** Neighbours share their input where they can. Long inputs come late, since they take the most time for a figure. */
function heatsOf(sections: readonly Section[], { match, longest, effort }: Selection): Heat[] {
  const heats = sections.flatMap((section) => {
    const most = Math.min(longest, (effort === 'brief' && section.longestIfBrief) || longest);
    return section.rows.flatMap(({ work, contenders, exponents }) => {
      const chosen = contenders.filter((name) => match.test(`${work}: ${name}`));
      const groups = section.isInterleaved ? [chosen] : chosen.map((name) => [name]);
      return [...new Set(exponents.map((exponent) => Math.min(exponent, most)))].flatMap((exponent) =>
        groups.map((group) => ({ contenders: group, work, exponent, effort: effort ?? section.effort })),
      );
    });
  });
  return heats
    .filter(({ contenders }) => contenders.length > 0)
    .sort((a, b) => a.exponent - b.exponent || WORKS[a.work].input.localeCompare(WORKS[b.work].input));
}

export function lineOf({
  work,
  contender,
  exponent,
  milliseconds,
  planMilliseconds,
  error,
  steps = [],
}: Figure): string {
  const byLabel = new Map<string, number>();
  for (const step of steps) {
    const label = step.label.replace(/.*\((.*)\)/, '$1');
    byLabel.set(label, (byLabel.get(label) ?? 0) + step.milliseconds);
  }
  const profile = [...byLabel].map(([label, time]) => ` ${label} ${time.toPrecision(2)}`).join(',');
  const plan = planMilliseconds ? `, plan ${Math.round(planMilliseconds)} ms` : '';
  return `${work}, 2^${exponent}: ${contender} ${error ?? `${milliseconds?.toPrecision(3)} ms`}${plan}${profile && ` |${profile}`}`;
}

/** `onProgress` gets all the figures so far, whenever there are more. */
export async function benchmark(selection: Selection, onProgress: (results: Results) => void): Promise<Results> {
  const [alone, inTurn] = [false, true].map((isInterleaved) =>
    heatsOf(
      SECTIONS.filter((section) => section.isInterleaved === isInterleaved),
      selection,
    ),
  );
  const isCub = ({ contenders }: Heat): boolean => contenders[0] === 'CUB';
  const results = { browser: 'a browser', figures: [] as Figure[] };
  const record = (progress: string, some: readonly Figure[]): void => {
    for (const figure of some) console.error(`[${progress}, ${Math.round(process.uptime())} s] ${lineOf(figure)}`);
    results.figures.push(...some);
    onProgress(results);
  };
  const special = async (
    job: Pick<Figure, 'work' | 'contender' | 'exponent'>,
    time: () => Promise<number>,
  ): Promise<void> => {
    if (!selection.match.test(`${job.work}: ${job.contender}`)) return;
    const outcome = await time().then(
      (milliseconds) => ({ milliseconds }),
      (error) => ({ error: messageOf(error) }),
    );
    record('once', [{ ...job, ...outcome }]);
  };

  // NVIDIA's driver keeps compiled shaders on disk.
  process.env.__GL_SHADER_DISK_CACHE = '0';
  for (const backend of [undefined, 'webgpu', 'webgl'] as const) {
    await special({ work: 'cold start', contender: backend ?? 'automatic', exponent: 10 }, () =>
      withHost({}, (host) => host.call('coldStart', { backend })),
    );
  }

  const timeCub = prepareCub(alone.filter(isCub));
  const resident = alone.filter((heat) => !isCub(heat));
  const [usual, long] = [
    resident.filter(({ exponent }) => exponent <= 24),
    resident.filter(({ exponent }) => exponent > 24),
  ];
  await withHost({ page: 'bench-page.js' }, async (host) => {
    results.browser = host.name;
    let done = 0;
    const time = async (heats: readonly Heat[]): Promise<void> => {
      for (const heat of heats)
        record(`${++done}/${resident.length + inTurn.length}`, await host.call('runHeat', heat));
    };
    // A run that is cut off then has the figures that most targets need.
    await time(usual);
    record('CUB', await timeCub());
    await time([...long, ...inTurn]);
  });
  for await (const figure of timeFirstPlans(selection)) record('once', [figure]);
  record('flights', await timeFlights(selection));
  const exponent = Math.min(30, selection.longest);
  await special({ work: 'huge sum', contender: 'Dawn', exponent }, () => hugeSum(exponent));
  return results;
}
