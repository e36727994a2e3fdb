/** The commands of build/host/run.mjs, on inputs that a software renderer gets through. */
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { runHeat } from '../tools/bench/trial.js';
import { WORKS } from '../tools/bench/works.js';
import { ONE_OF_EACH_OP, patternFor, subjectsLike } from './support/subjects.js';

/** Mesa's drivers, which Firefox uses, are not Chromium's. */
const { VK_ICD_FILENAMES: _driver, LD_LIBRARY_PATH: _libraries, ...plainEnvironment } = process.env;

async function run(args, env = process.env) {
  const { stdout } = await promisify(execFile)(process.execPath, ['run.mjs', ...args], {
    cwd: 'build/host',
    env,
  }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });
  return stdout;
}

test('the benchmark runs every peer, gets right results, and writes its tables and chart', async () => {
  const out = mkdtempSync(join(tmpdir(), 'foldscan-bench-'));
  const match =
    '^(copy|scan|argsort|stencil|reduce f32|first plan, argsort|huge sum): (?!.*OneSweep|foldscan, portable|calls, Web)';
  await run(['bench', '--longest', '10', '--effort', 'once', '--match', match, '--out', out]);
  const [results, report, chart] = ['results.json', 'figures.md', 'chart.svg'].map((name) =>
    readFileSync(join(out, name), 'utf8'),
  );
  rmSync(out, { recursive: true });
  expect(JSON.parse(results).figures.filter(({ error }) => error)).toEqual([]);
  for (const peer of [
    'copy kernel',
    'PlayCanvas, portable',
    'luma.gl',
    'stoneberry',
    'TensorFlow.js',
    'gpu.js, WebGPU',
    'gpu.js, WebGL2',
  ]) {
    expect(report).toMatch(new RegExp(`\\| ${peer} \\|[ |]*[\\d.]+ \\|`));
  }
  expect(report.match(/\| first plan, argsort \| foldscan \| [\d.]+ \|\n/g)).toHaveLength(1);
  expect(report).toMatch(/slowest first plan.*\| ≤ 600 \| [\d.]+ \|/);
  expect(report).toMatch(/argsort, 2²⁶.*not measured/);
  expect(chart).toMatch(/argsort[\s\S]*foldscan[\s\S]*<rect/);
});

test.each([[[]], [['--node']]])("the CPU's benchmark checks and times each rival, with %j", async (where) => {
  const out = mkdtempSync(join(tmpdir(), 'foldscan-bench-'));
  // Every hand-written loop is checked in Node. A page needs only a few.
  const match = where[0] ? '' : '^(scan|argsort, 16-bit depths):';
  const report = await run(['cpu', ...where, '--longest', '12', '--effort', 'once', '--match', match, '--out', out]);
  rmSync(out, { recursive: true });
  expect(report).toMatch(/\| scan( \| [\d.e-]+){5} \|/);
  expect(report).toMatch(/\| argsort, 16-bit depths \| [\d.e-]+ \|[ |]+[\d.e-]+ \|/);
});

test.each(Object.keys(WORKS))('the benchmark gives no time to a wrong result of %s', async (work) => {
  const { FOLDSCAN } = await import('../tools/bench/contenders/foldscan.js');
  const right = FOLDSCAN['foldscan, CPU'];
  const wrong = async (...args) => {
    const trial = await right(...args);
    const read = async () =>
      (await trial.read()).map((value, i, { length }) => (i === length >> 1 ? value + 1 : value));
    return { ...trial, read };
  };
  const figures = await runHeat(
    { right, wrong },
    { contenders: ['right', 'wrong'], work, exponent: 10, effort: 'once' },
  );
  expect(figures.map(({ error }) => error)).toEqual([undefined, 'wrong result']);
});

test('races repeats a work and compares the runs', async () => {
  const args = [
    'races',
    '--targets',
    'webgpu-fast-small',
    '--longest',
    '12',
    '--times',
    '3',
    '--match',
    '^(scan|compact)$',
  ];
  expect(await run(args)).toBe('webgpu-fast-small: 2 works, 3 times each, 0 failed\n');
});

test("Firefox's two shader compilers conform, WebGL2 being reached by real fallback", async () => {
  const subjects = [...ONE_OF_EACH_OP, ...subjectsLike('exact methods i32', 'random graph 0')];
  const output = await run(
    ['matrix', '--only', 'Firefox', '--longest', '12', '--match', patternFor(subjects)],
    plainEnvironment,
  );
  expect(output).toMatch(
    /^Firefox, WebGL2 by fallback .*: \d{3,} passed, 0 failed\nFirefox, WebGPU .*: \d{3,} passed, 0 failed\n$/,
  );
});
