/** All that the page has found, as Markdown for a ticket. */
import type { ConformanceReport } from 'foldscan/conformance';
import { version } from 'foldscan/package.json';
import { LANES, type Lap } from './race.js';

export interface Findings {
  readonly backends: { title: string; works: boolean; reason: string }[];
  automatic?: string;
  run?: { device: string; scope: string; conformance?: ConformanceReport; laps: Lap[]; error?: string };
}

export const MAX_FAILURES = 20;

export function reportOf({ backends, automatic, run }: Findings): string {
  const lines = [
    `### foldscan ${version}`,
    `- Browser: ${navigator.userAgent}`,
    ...backends.map(({ title, works, reason }) => `- ${title} ${works ? 'works' : 'does not work'}: ${reason}`),
    `- Automatic choice: ${automatic ?? 'not yet known'}`,
  ];
  if (run) lines.push('', `### Checks on ${run.device}`);
  if (run?.error) lines.push(`Stopped: ${run.error}`);
  if (run?.conformance) {
    const { passed, failures } = run.conformance;
    lines.push(`Conformance (${run.scope}): ${passed} passed, ${failures.length} failed`);
    lines.push(...failures.slice(0, MAX_FAILURES).map(({ message }) => `- ${message.slice(0, 500)}`));
  }
  if (run?.laps.length) {
    const row = (...cells: unknown[]): string => `| ${cells.join(' | ')} |`;
    lines.push('', row('Keys', ...Object.values(LANES).map((title) => `${title}, ms`)), row(...Array(4).fill('---:')));
    lines.push(
      ...run.laps.map(({ length, milliseconds }) =>
        row(length, ...Object.values(milliseconds).map((time) => time.toFixed(2))),
      ),
    );
  }
  return lines.join('\n');
}
