/** Runs the benchmark and prints it as Markdown, a row at a time. */
import type { Target } from '../harness/targets.js';
import type { Host } from './host.js';
import type { TimeJob } from './time.js';
import { ARRAY_WORKS, RESIDENT_WORKS } from './works.js';

/** Past these powers of two, a backend takes too long to be worth the wait. */
export const longestFor = (target: Target): number => (target.startsWith('webgpu') ? 30 : 24);

const row = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);
const figure = (milliseconds: number): string => String(Number(milliseconds.toPrecision(3)));

function header(title: string, exponents: readonly number[]): void {
  console.log(`\n### ${title}\n`);
  row(['Milliseconds', ...exponents.map((exponent) => `2^${exponent}`)]);
  row(['---', ...exponents.map(() => '---:')]);
}

async function timeRow(
  host: Host,
  label: string,
  job: Omit<TimeJob, 'length'>,
  exponents: readonly number[],
): Promise<string> {
  const cells: string[] = [];
  let device = '';
  for (const exponent of exponents) {
    const timing = await host.call('time', { ...job, length: 2 ** exponent });
    cells.push(figure(timing.milliseconds));
    device = timing.device;
  }
  row([label, ...cells]);
  return device;
}

export async function printResident(
  host: Host,
  targets: readonly Target[],
  exponents: readonly number[],
  match: RegExp,
): Promise<void> {
  for (const target of targets) {
    const some = exponents.filter((exponent) => exponent <= (target === 'cpu' ? 20 : longestFor(target)));
    header(`${target}, data resident`, some);
    let device = '';
    for (const work of RESIDENT_WORKS.filter((name) => match.test(name))) {
      device = await timeRow(host, work, { target, work, mode: 'resident' }, some);
    }
    console.log(`\n${device}; ${host.name}.`);
  }
}

export async function printArrayCalls(
  host: Host,
  targets: readonly Target[],
  exponents: readonly number[],
  match: RegExp,
): Promise<void> {
  header('Array calls, transfer included', exponents);
  for (const work of ARRAY_WORKS.filter((name) => match.test(name))) {
    for (const target of targets)
      await timeRow(host, `${work}, ${target}`, { target, work, mode: 'arrays' }, exponents);
  }
  const builtin: string[] = [];
  for (const exponent of exponents) builtin.push(figure(await host.call('timeBuiltinSort', 2 ** exponent)));
  row(['`Uint32Array.prototype.sort`', ...builtin]);
}
