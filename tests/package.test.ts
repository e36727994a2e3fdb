/** The built package, as its users get it. */
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { BrowserPage } from '../harness/browser.js';
import { bundle } from './support/browser.js';

const node = (args, cwd = '.') =>
  execFileSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 60_000, stdio: 'pipe' });
const evaluate = (code, cwd) => node(['--input-type=module', '-e', code], cwd);

/** A project with the package installed, and without the optional `webgpu`. */
let project: string;
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'foldscan-user-'));
  const installed = join(project, 'node_modules', 'foldscan');
  mkdirSync(installed, { recursive: true });
  for (const name of ['package.json', 'dist']) cpSync(name, join(installed, name), { recursive: true });
});
afterAll(() => rmSync(project, { recursive: true }));

async function inPage(work) {
  const scripts = readdirSync('dist').filter((name) => name.endsWith('.js'));
  const page = await BrowserPage.open({
    ...Object.fromEntries(scripts.map((name) => [name, readFileSync(join('dist', name))])),
    ...(await bundle({ harness: 'harness/page.ts' })),
    'page.js': readFileSync('tests/pages/published.js'),
  });
  return work(page).finally(() => page.close());
}

test.each(['webgpu', 'webgl', 'cpu'])('a page on %s downloads no other backend, and a worker runs it too', (backend) =>
  inPage(async (page) => {
    expect(await page.call('sortWith', { backend })).toEqual({ backend, sorted: [1, 2, 3] });
    expect(page.fetched.filter((name) => /^(webgpu|webgl|cpu)\.js$/.test(name))).toEqual([`${backend}.js`]);
    expect(await page.call('inWorker', { backend })).toEqual({ backend, sorted: [1, 2, 3] });
  }),
);

test('importing every entry touches no global', () => {
  const code = `
    const before = new Set(Reflect.ownKeys(globalThis));
    for (const entry of ['', '/webgpu', '/webgl', '/cpu', '/conformance', '/backend']) await import('foldscan' + entry);
    console.log(JSON.stringify(Reflect.ownKeys(globalThis).filter((key) => !before.has(key)).map(String)));`;
  expect(JSON.parse(evaluate(code, project))).toEqual([]);
});

test("the README's example runs in Node without the optional package, and the report says so", () => {
  const [, example] = /```(?:js|ts)\n([\s\S]*?)```/.exec(readFileSync('README.md', 'utf8'));
  const output = evaluate(`${example}\nconsole.log(compute.report[0].reason);`, project);
  expect(output).toMatch(/Float32Array\(3\) \[ 1, 2, 3 \]/);
  expect(output).toMatch(/optional package 'webgpu'/);
});

test('with the optional package, Node runs on Dawn and exits by itself', () => {
  const code = `
    import { createCompute } from 'foldscan';
    const compute = await createCompute({ backend: 'webgpu' });
    console.log(compute.backend, await compute.reduce(Uint32Array.of(1, 2, 3)));`;
  expect(evaluate(code)).toBe('webgpu 6\n');
});

test('the types hold for a strict consumer', () => {
  cpSync('tests/support/consumer.mts', join(project, 'consumer.mts'));
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022', types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  const check = () => node([resolve('node_modules/typescript/bin/tsc'), '-p', '.'], project);
  expect(
    (() => {
      try {
        return check();
      } catch (error) {
        return error.stdout;
      }
    })(),
  ).toBe('');
});
