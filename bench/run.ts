/** The command line of build/host/run.mjs. */
import { parseArgs } from 'node:util';
import type { ConformJob, ConformResult } from '../harness/conform.js';
import type { Target } from '../harness/targets.js';
import { besideBundle, type Host, openHost } from './host.js';
import { longestFor, printArrayCalls, printResident } from './tables.js';

const USAGE = `Usage: node run.mjs <command> [options]

Commands
  conformance   Compare each target with the oracle
  bench         Time plans on resident data
  arrays        Time array calls, transfer included
  examples      Run each example, and check it against plain JavaScript
  flights       Run the real-table example

Options
  --targets a,b   From cpu, webgl, webgpu-fast and webgpu-portable
  --node          Run in Node, on Dawn, and not in a browser
  --sizes a,b     Lengths, as powers of two. For conformance, the longest
  --match regex   Only subjects or works whose names match
  --thorough      For conformance: every distribution at every short length
  --seed n        For conformance
  --shards n      For conformance: browsers that share each target's cases`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    targets: { type: 'string' },
    node: { type: 'boolean', default: false },
    sizes: { type: 'string' },
    match: { type: 'string', default: '' },
    thorough: { type: 'boolean', default: false },
    seed: { type: 'string', default: '1' },
    shards: { type: 'string', default: '1' },
  },
});
const targets = (values.targets?.split(',') ?? [
  'webgpu-fast',
  'webgpu-portable',
  ...(values.node ? [] : ['webgl']),
  'cpu',
]) as Target[];
const sizes = values.sizes?.split(',').map(Number);
const match = new RegExp(values.match);

async function withHost<T>(isWatched: boolean, work: (host: Host) => Promise<T>): Promise<T> {
  const host = await openHost(values.node, isWatched);
  return work(host).finally(() => host.close());
}

async function conformTarget(target: Target): Promise<void> {
  const exponent = Math.min(sizes?.[0] ?? 17, longestFor(target));
  const shards = Number(values.shards);
  const job: ConformJob = {
    target,
    maxLength: 2 ** exponent,
    thorough: values.thorough,
    seed: Number(values.seed),
    match: values.match,
  };
  const runShard = async (k: number): Promise<ConformResult> => {
    const result = await withHost(true, (host) => host.call('conform', { ...job, shard: [k, shards] }));
    if (shards > 1)
      console.error(`${target}: shard ${k + 1} of ${shards} is done, with ${result.problems.length} problems`);
    return result;
  };
  const results = await Promise.all(Array.from({ length: shards }, (_, k) => runShard(k)));
  const passed = results.reduce((sum, result) => sum + result.passed, 0);
  const problems = results.flatMap((result) => result.problems);
  for (const problem of problems.slice(0, 10)) console.log(problem.slice(0, 1000));
  console.log(`${target} up to 2^${exponent} (${results[0].device}): ${passed} passed, ${problems.length} failed`);
  if (problems.length > 0 || passed === 0) process.exitCode = 1;
}

const COMMANDS: Record<string, (() => Promise<unknown>) | undefined> = {
  conformance: () => Promise.all(targets.map(conformTarget)),
  bench: () => withHost(false, (host) => printResident(host, targets, sizes ?? [20, 24, 26], match)),
  arrays: () => withHost(false, (host) => printArrayCalls(host, targets, sizes ?? [14, 16, 18, 20, 22], match)),
  examples: () =>
    withHost(true, async (host) => {
      for (const target of targets) {
        const { passed, problems } = await host.call(
          'runExamples',
          target,
          Number(sizes?.[0] ?? 20),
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
  flights: () =>
    withHost(false, async (host) => {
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
