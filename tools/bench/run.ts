/** The command line of build/host/run.mjs. */
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import type { ConformJob, ConformResult } from '../harness/conform.js';
import type { Target } from '../harness/targets.js';
import { benchmark, type Results } from './benchmark.js';
import { chartOf } from './chart.js';
import { benchmarkCpu } from './cpu/bench.js';
import { cpuReportOf } from './cpu/report.js';
import { checkDelays } from './flights/check.js';
import { besideBundle, withHost } from './host.js';
import { runMatrix } from './matrix.js';
import { RACY_WORKS } from './races.js';
import { reportOf } from './report.js';
import { sweep } from './sweep/sweep.js';
import type { Figure, Heat } from './trial.js';

const USAGE = `Usage: node run.mjs <command> [options]

Commands
  conformance   Compare each target with the oracle
  matrix        Run the suite in each browser and runtime, and under the smallest limits
  races         Repeat each work that could race, and compare every run
  bench         Time foldscan beside its peers, and write tables and a chart
  cpu           Time the CPU backend beside hand-written loops, and write tables
  sweep         Time every call at every capacity, and report where twice the input takes over three times as long
  examples      Run each example, and check it against plain JavaScript
  flights       Run the real-table example
  delays        Run the example of three million flights, and compare each target with the CPU and DuckDB

Options
  --targets a,b   From cpu, webgl, webgpu-fast and webgpu-portable
  --node          Run in Node, on Dawn, and not in a browser
  --longest n     The longest input, as a power of two
  --match regex   Only the subjects, the sweep's calls, or each "work: contender", that match
  --only regex    For matrix: the implementations whose names match
  --times n       For races. The default is 300
  --effort name   For bench and cpu: quick, brief or once, in place of the full method
  --out folder    For bench, cpu and sweep: where it writes. The default is build/bench
  --thorough      For conformance: every distribution at every short length
  --seed n        For conformance
  --seconds n     For conformance: stop after this long, and tell what was not run
  --shards n      For conformance: browsers that share each target's cases`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    targets: { type: 'string' },
    node: { type: 'boolean', default: false },
    longest: { type: 'string' },
    only: { type: 'string', default: '' },
    times: { type: 'string', default: '300' },
    effort: { type: 'string' },
    out: { type: 'string', default: 'build/bench' },
    match: { type: 'string', default: '' },
    thorough: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    seconds: { type: 'string' },
    shards: { type: 'string', default: '1' },
  },
});
const targets = (values.targets?.split(',') ?? [
  'webgpu-fast',
  'webgpu-portable',
  ...(values.node ? [] : ['webgl']),
  'cpu',
]) as Target[];
if (values.seconds && !(Number(values.seconds) > 0)) throw new Error('--seconds must be a positive number.');
const longest = (otherwise: number): number => Number(values.longest ?? otherwise);
const match = new RegExp(values.match);

const effort = values.effort as Heat['effort'] | undefined;
const inNode = values.node;
const scope = { thorough: values.thorough, seed: Number(values.seed), match: values.match };

/** Past these powers of two, a backend takes too long to be worth the wait. */
const longestFor = (target: Target): number => (target.startsWith('webgpu') ? 30 : 24);

function save(results: Results): void {
  const files = {
    'figures.md': reportOf(results),
    'chart.svg': chartOf(results.figures),
    'results.json': JSON.stringify(results),
  };
  mkdirSync(values.out, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    // A run that is cut off must not leave half a file.
    writeFileSync(join(values.out, `${name}.new`), text);
    renameSync(join(values.out, `${name}.new`), join(values.out, name));
  }
}

async function bench(): Promise<void> {
  const results = await benchmark({ match, longest: longest(30), effort }, save);
  console.log(reportOf(results));
  // A peer's failure is a finding, and ours is a fault.
  const isOurs = ({ contender, work }: Figure): boolean => /^(foldscan|calls|cold|huge)/m.test(`${contender}\n${work}`);
  if (results.figures.some((figure) => figure.error && isOurs(figure))) process.exitCode = 1;
}

async function benchCpu(): Promise<void> {
  const results = await benchmarkCpu({ match, longest: longest(20), effort }, inNode);
  const report = cpuReportOf(results);
  mkdirSync(values.out, { recursive: true });
  writeFileSync(join(values.out, inNode ? 'cpu-node.md' : 'cpu.md'), report);
  console.log(report);
  if (results.figures.some(({ error }) => error)) process.exitCode = 1;
}

async function conformTarget(target: Target): Promise<void> {
  const exponent = Math.min(longest(17), longestFor(target));
  const shards = Number(values.shards);
  const job: ConformJob = { ...scope, target, maxLength: 2 ** exponent };
  const runShard = async (k: number): Promise<ConformResult> => {
    const result = await withHost({ inNode, isWatched: true }, async (host) => {
      const seconds = values.seconds ? Math.max(0, Number(values.seconds) - process.uptime()) : undefined;
      const run = await host.call('startConforming', { ...job, shard: [k, shards], seconds });
      for (;;) {
        const { result, progress } = await host.call('followConforming', run, 20);
        if (result) return result;
        const counts = progress ? `${progress.done} of ${progress.total} cases, ${progress.failed} failed` : 'starting';
        console.error(`[${Math.round(process.uptime())} s] ${target}: shard ${k + 1} of ${shards}: ${counts}`);
      }
    });
    if (shards > 1)
      console.error(`${target}: shard ${k + 1} of ${shards} is done, with ${result.problems.length} problems`);
    return result;
  };
  const results = await Promise.all(Array.from({ length: shards }, (_, k) => runShard(k)));
  const passed = results.reduce((sum, result) => sum + result.passed, 0);
  const problems = results.flatMap((result) => result.problems);
  for (const problem of problems.slice(0, 10)) console.log(problem.slice(0, 1000));
  const unfinished = results.flatMap((result) => result.unfinished ?? []);
  for (const { notRun, message } of unfinished) console.log(`${target}: ${notRun} cases were not run. ${message}`);
  console.log(`${target} up to 2^${exponent} (${results[0].device}): ${passed} passed, ${problems.length} failed`);
  if (problems.length > 0 || unfinished.length > 0 || passed === 0) process.exitCode = 1;
}

async function raceTarget(target: Target): Promise<void> {
  const works = RACY_WORKS.filter((name) => match.test(name));
  const problems: string[] = [];
  await withHost({ inNode, isWatched: true }, async (host) => {
    // One workgroup's sort has a shader of its own.
    for (const exponent of new Set([Math.min(12, longest(24)), longest(24)])) {
      for (const work of works)
        problems.push(...(await host.call('race', target, work, exponent, Number(values.times))));
    }
  });
  console.log(
    [...problems, `${target}: ${works.length} works, ${values.times} times each, ${problems.length} failed`].join('\n'),
  );
  if (problems.length > 0) process.exitCode = 1;
}

/** One target at a time, since they would slow each other. */
async function sweepTargets(): Promise<void> {
  mkdirSync(values.out, { recursive: true });
  for (const target of values.targets ? targets : (['webgpu', 'webgl'] as const)) {
    const length = 2 ** longest(target.startsWith('webgpu') ? 26 : 20);
    const { series, problems, explained, summary } = await withHost({ inNode }, (host) =>
      sweep(host, target, length, match),
    );
    writeFileSync(join(values.out, `sweep-${target}.json`), JSON.stringify(series));
    console.log([...explained, ...problems, summary].join('\n'));
    if (problems.length > 0 || series.length === 0) process.exitCode = 1;
  }
}

const COMMANDS: Record<string, (() => Promise<unknown>) | undefined> = {
  conformance: () => Promise.all(targets.map(conformTarget)),
  async matrix() {
    if (!(await runMatrix(new RegExp(values.only), { ...scope, maxLength: 2 ** longest(14) }))) process.exitCode = 1;
  },
  // How the matrix reaches another runtime.
  job: () =>
    withHost({ inNode: true, isWatched: true }, async (host) =>
      console.log(JSON.stringify(await host.call('conform', JSON.parse(positionals[1])))),
    ),
  races: () => Promise.all(targets.map(raceTarget)),
  bench,
  cpu: benchCpu,
  sweep: sweepTargets,
  examples: () =>
    withHost({ inNode, isWatched: true }, async (host) => {
      for (const target of targets) {
        const { passed, problems } = await host.call(
          'runExamples',
          target,
          longest(20),
          JSON.parse(besideBundle('flights-200k.json')),
        );
        console.log(
          [...problems, `${target}: ${passed.length} passed (${passed.join('; ')}), ${problems.length} failed`].join(
            '\n',
          ),
        );
        if (problems.length > 0) process.exitCode = 1;
      }
    }),
  async delays() {
    if (!(await checkDelays(targets, longest(22)))) process.exitCode = 1;
  },
  flights: () =>
    withHost({ inNode }, async (host) => {
      const table = JSON.parse(besideBundle('flights-200k.json'));
      for (const target of ['automatic' as const, ...targets])
        console.log(`${await host.call('flights', target, table)}\n`);
    }),
};

const command = COMMANDS[positionals[0]];
if (command) await command();
else {
  console.error(USAGE);
  process.exitCode = 2;
}
