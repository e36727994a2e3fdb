/** The figures as Markdown. */
import type { Results } from './benchmark.js';
import { FIRST_PLANS_SECTION } from './first-plans.js';
import { FLIGHTS_SECTION } from './flights/bench.js';
import { SECTIONS, type Section } from './schedule.js';
import { verdictsOf } from './targets.js';
import type { Figure } from './trial.js';

export const rounded = (value: number): string => String(Number(value.toPrecision(3)));
export const powerOfTwo = (exponent: number): string =>
  `2${[...String(exponent)].map((digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)]).join('')}`;

export function table(header: readonly string[], words: number, rows: readonly (readonly string[])[]): string {
  const rule = header.map((_, k) => (k < words ? '---' : '---:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function sectionOf({ title, rows }: Section | typeof FLIGHTS_SECTION, all: readonly Figure[]): string[] {
  const lines = rows
    .flatMap(({ work, contenders }) =>
      contenders.map((contender) => all.filter((each) => each.work === work && each.contender === contender)),
    )
    .filter((figures) => figures.length > 0);
  if (lines.length === 0) return [];
  const exponents = [...new Set(lines.flat().map(({ exponent }) => exponent))].sort((a, b) => a - b);
  const cellOf = (figure?: Figure): string =>
    figure?.milliseconds === undefined ? (figure ? 'failed' : '') : rounded(figure.milliseconds);
  // Later lengths often find their shaders compiled, so the slowest is the one that tells.
  const plans = lines.map((figures) => Math.max(...figures.map(({ planMilliseconds = 0 }) => planMilliseconds)));
  const planColumn = (cell: string): string[] => (plans.some(Boolean) ? [cell] : []);
  const body = lines.map((figures, k) => [
    figures[0].work === lines[k - 1]?.[0].work ? '' : figures[0].work,
    figures[0].contender.replace('calls, ', ''),
    ...exponents.map((exponent) => cellOf(figures.find((each) => each.exponent === exponent))),
    ...planColumn(plans[k] ? rounded(plans[k]) : ''),
  ]);
  return [`## ${title}`, table(['Milliseconds', '', ...exponents.map(powerOfTwo), ...planColumn('To plan')], 2, body)];
}

export function failuresOf(figures: readonly Figure[]): string[] {
  const failures = figures
    .filter(({ error }) => error)
    .map((each) => `- ${each.contender}, ${each.work}, ${powerOfTwo(each.exponent)}: ${each.error?.split('\n')[0]}`);
  return failures.length > 0 ? ['## Failures', failures.join('\n')] : [];
}

export function reportOf({ browser, figures }: Results): string {
  const verdicts = verdictsOf(figures).map(({ name, wanted, value, isMet }) =>
    Number.isNaN(value)
      ? [name, wanted, '', 'not measured']
      : [name, wanted, rounded(value), isMet ? 'met' : '**missed**'],
  );
  const huge = figures.find(({ work }) => work === 'huge sum');
  const device = figures.find(({ contender }) => contender === 'foldscan')?.device;
  return `${[
    '## Targets',
    `Measured in ${browser}${device ? ` on ${device}` : ''}.`,
    table(['Ratio', 'Target', 'Measured', 'Result'], 1, verdicts),
    ...(huge?.milliseconds
      ? [
          `On Dawn, the sum of the magnitudes of ${powerOfTwo(huge.exponent)} floats takes ${rounded(huge.milliseconds)} ms.`,
        ]
      : []),
    ...[...SECTIONS, FIRST_PLANS_SECTION, FLIGHTS_SECTION].flatMap((section) => sectionOf(section, figures)),
    ...failuresOf(figures),
  ].join('\n\n')}\n`;
}
