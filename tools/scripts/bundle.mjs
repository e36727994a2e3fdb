// Bundles the benchmark, the conformance suite and the example into build/host/: a folder that runs with plain `node`
// and a browser, on a machine that has neither this repository nor a network.
import { copyFileSync, cpSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'esbuild';

/** @type {import('esbuild').BuildOptions} */
const common = { outdir: 'build/host', bundle: true, format: 'esm', tsconfig: 'tsconfig.json', logLevel: 'warning' };

rmSync('build/host', { recursive: true, force: true });
await build({ ...common, entryPoints: ['tools/bench/page.ts', 'tools/bench/bench-page.ts'], external: ['node:*'] });
cpSync('tools/bench/cuda', 'build/host/cuda', { recursive: true });
await build({
  ...common,
  entryPoints: { run: 'tools/bench/run.ts', start: 'examples/start.ts' },
  platform: 'node',
  outExtension: { '.js': '.mjs' },
});
copyFileSync('node_modules/vega-datasets/data/flights-200k.json', 'build/host/flights-200k.json');

// The page of three million flights is far larger, so a host that does not need it can go without.
const DUCKDB = 'tools/bench/node_modules/@duckdb/duckdb-wasm/dist';
rmSync('build/flights', { recursive: true, force: true });
await build({ ...common, outdir: 'build/flights', entryPoints: ['tools/bench/flights/page.ts'], external: ['node:*'] });
for (const file of [
  'node_modules/vega-datasets/data/flights-3m.parquet',
  'examples/node_modules/parquet-wasm/esm/parquet_wasm_bg.wasm',
  ...['eh', 'coi'].map((name) => `${DUCKDB}/duckdb-${name}.wasm`),
  ...['eh', 'coi', 'coi.pthread'].map((name) => `${DUCKDB}/duckdb-browser-${name}.worker.js`),
])
  copyFileSync(file, `build/flights/${basename(file)}`);

// The CPU's benchmark, for a page and for Node.
rmSync('build/cpu', { recursive: true, force: true });
const forCpu = { ...common, outdir: 'build/cpu', external: ['node:*'] };
await build({ ...forCpu, entryPoints: ['tools/bench/cpu/page.ts', 'tools/bench/cpu/rivals.ts'] });
// Spark does not export its sorts.
const resolveDir = realpathSync('tools/bench/node_modules/@sparkjsdev/spark/dist');
const contents = `${readFileSync(`${resolveDir}/spark.module.js`)}\nexport const sorts = () => initialization.then(() => wasm);`;
await build({ ...forCpu, outdir: undefined, outfile: 'build/cpu/spark.js', stdin: { contents, resolveDir } });
writeFileSync('build/cpu/natives.js', 'export const isOptimised = (fn) => %ActiveTierIsTurbofan(fn);\n');
