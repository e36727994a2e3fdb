/** The build shortens properties and shaders, which the tests of the source cannot see. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createCompute } from 'foldscan';
import { parseSync } from 'rolldown/utils';
import { describe, expect, test } from 'vitest';
import { prerequisitesOf } from '../tools/scripts/declaration-order.mjs';
import { INTERNAL_NAMES, NAMESAKES } from '../tools/scripts/internal-names.mjs';
import { lean, WGSL_NAMES } from '../tools/scripts/lean-shaders.mjs';
import { shortShaderNames } from '../tools/scripts/shader-names.mjs';
import { usePage } from './support/browser.js';
import { ONE_OF_EACH_OP, SUBJECTS } from './support/subjects.js';

const filesIn = (folder, pattern) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
const textOf = (folder, pattern) => Object.values(filesIn(folder, pattern)).join('\n');

const DIST = filesIn('dist', /\.js$/);

describe('no shortened name', () => {
  const shortenedIn = (text, pattern) => {
    const found = new Set(Array.from(text.matchAll(pattern), (match) => match.slice(1).find(Boolean)));
    expect(found.size).toBeGreaterThan(20);
    return INTERNAL_NAMES.filter((name) => found.has(name));
  };

  test("is JavaScript's or a Web API's, but for those listed as such", () => {
    const declared =
      textOf('tests/node_modules/typescript/lib', /^lib\..*\.d\.ts$/) +
      textOf('node_modules/@webgpu/types/dist', /\.d\.ts$/);
    expect(shortenedIn(declared, /^\s*(?:readonly |get )?(\w+)\??[:(<]/gm)).toEqual(NAMESAKES);
  });

  test("is public, or in a backend's contract", () => {
    const declared = textOf('docs', /^api\.md$/) + textOf('packages/core/src/contract', /\.ts$/);
    expect(shortenedIn(declared, /(\w+)\??[:(<]/g)).toEqual([]);
  });

  test('is left in the build as a string, or as a field in a shader', () => {
    const library = textOf('dist', /^(?!conformance).*\.js$/);
    expect(shortenedIn(library, /(?<!\.)\.(\w+)|["'`](\w+)["'`]/g)).toEqual([]);
  });
});

test.each([
  ['\n  let a = b + 1u; // why\n\n  f(a, b);', '\nlet a=b+1u;\nf(a,b);'],
  ['a - -b', 'a- -b'],
  ['var a: array<u32, 4> = b', 'var a:array<u32,4> =b'],
  [' - ', ' - '],
  ['\n#define ONE 1u\nuint a;', '\n#define ONE 1u\nuint a;'],
])('the shader text %j becomes %j', (text, expected) => expect(lean(text)).toBe(expected));

test.each([
  ['a variable and a parameter', ['fn f(width: u32) { let twice = 2u * width; }'], [], ['twice', 'width']],
  ['no name that other text has', ['let twice = 2u; let half = 1u;'], ['f(twice)'], ['half']],
  ['a name that only a sentence has too', ['let twice = 2u;'], ['it was given twice over'], ['twice']],
  ['no name that is also pieced together', ['let key0 = 1u; let keysQuad = 2u; f(key$, $Quad);'], [], []],
  ["no name that is also WGSL's", ['let step = 1u; let read = 1u; var<read> a; f(step(a, b));'], [], []],
  ['no field', ['struct S { lane: u32 } fn f(lane: u32) {}'], [], []],
])('the build shortens %s in a shader', (_, shaders, others, expected) =>
  expect([...shortShaderNames(shaders, others).keys()].sort()).toEqual(expected),
);

test.each([
  ['a function', 'const a = 1; const f = () => a;', []],
  ['a table', 'const a = 1; const b = 2; const t = { a, f: () => b };', [0]],
  ['a subclass', 'const a = 1; const A = class {}; const B = class extends A { m() { a; } };', [1]],
  ['a call', 'const a = 1; const b = 2; const f = () => a; const c = f();', [0, 2]],
  ['a call through a table', 'const a = 1; function f() { a; } const t = { f }; t.f();', [0, 1, 2]],
  ['a static block', 'const a = 1; const A = class { static { a; } };', [0]],
  ['a second effect', 'first(); const a = 1; second();', [0]],
  ["a variable's value", 'let a = 1; a++; const b = a;', [0, 1]],
])('the build keeps before %s what it needs', (_, code, expected) =>
  expect([...new Set(prerequisitesOf(parseSync('a.js', code).program.body).at(-1))].sort()).toEqual(expected),
);

test.each(Object.keys(DIST))('%s loads', async (file) => {
  expect(Object.values(await import(resolve('dist', file))).flat()).not.toContain(undefined);
});

test('in Node, the build does not take itself to be in a browser', async () => {
  const compute = await (await import(resolve('dist', 'index.js'))).createCompute();
  compute.destroy();
  expect(compute.report[0]).toMatchObject({ backend: 'webgpu', reason: expect.not.stringContaining('browser') });
});

test.each([true, false])(
  'with wasm: %s, long calls on the CPU agree with the JavaScript of the source',
  async (wasm) => {
    const x = Float32Array.from({ length: 20_000 }, (_, i) => ((i * 7919) % 1009) - 500);
    const keys = Uint32Array.from(x, (v) => v & 15);
    const resultsOf = (compute) =>
      Promise.all([
        compute.map(x, (v) => v.mul(3).max(0).toU32().shr(1)),
        compute.scan(keys),
        compute.reduce(Float64Array.from(x)),
        compute.compact(x, (v) => v.gt(0)),
        compute.histogram(x, { bins: 9, range: [-400, 500] }),
        compute.sortByKey(x, keys),
        compute.groupBy(keys, { sum: { op: 'sum', of: x } }, { groups: 16 }),
        // The calls that have loops of their own on a long input.
        compute.argsort(keys, { bits: 4 }),
        compute.sort(x, { segments: { size: 20 } }),
        compute.scan(keys, { reverse: true }),
        compute.reduce(keys, { segments: { size: 200, stride: 100 } }),
        compute.reduceByKey(keys, x),
        compute.unique(x, { inverse: true }),
        compute.argmax(x),
        compute.topK(x, 9),
        compute.searchSorted(x.toSorted(), x),
        compute.merge(x.toSorted(), x.toSorted()),
        compute.expand(keys),
        compute.slice(x, { offset: 3, stride: 4 }),
        compute.histogram(keys, { bins: 16, segments: { size: 100 } }),
        compute.mean(x),
        compute.quantile(x, 0.9),
      ]).finally(() => compute.destroy());
    const built = await import(resolve('dist', 'index.js'));
    const expected = await resultsOf(await createCompute({ backend: 'cpu', wasm: false }));
    expect(await resultsOf(await built.createCompute({ backend: 'cpu', wasm }))).toEqual(expected);
  },
);

test('a file imports only what is fetched before it or beside it', () => {
  const stem = (file) => file.replace(/(-[\da-f]{8,})?\.js$/, '');
  const imports = Object.entries(DIST).flatMap(([file, code]) =>
    Array.from(code.matchAll(/(?:from|import)"\.\/([^"]+)"/g), ([, target]) => [stem(file), stem(target)]),
  );
  const BESIDE =
    /^(core|(webgpu|webgl|cpu)-backend|webgl-context|wasm|cpu-(statistics|folds)|algorithms|common-operations|doubles)$/;
  // A page that imports such an entry has it before any work begins.
  const ENTRY = /^(webgpu|webgl)$/;
  expect(imports.length).toBeGreaterThan(10);
  expect(imports.filter(([file, target]) => !BESIDE.test(target) && !ENTRY.test(file))).toEqual([]);
});

describe('in a page, the build', () => {
  const call = usePage('built', async () => DIST);

  test.each([
    ['cpu', SUBJECTS],
    ['webgpu', ONE_OF_EACH_OP],
    ['webgl', ONE_OF_EACH_OP],
  ])('conforms on %s', async (backend, subjects) => {
    const { ran, failures } = await call('conform', backend, subjects);
    expect(failures).toEqual([]);
    expect(ran.toSorted()).toEqual(subjects.toSorted());
  });

  test.each(['webgpu', 'webgl'])("has the source's programs and shaders on %s", async (backend) => {
    const tokensOf = ({ label, code }) => [label, ...code.replace(/\/\/.*/g, '').match(/\.?\w+|[-+*/%=<>!&|^]+|\S/g)];
    const shortened = (token, k) => (backend === 'webgpu' && k > 0 && WGSL_NAMES.get(token)) || token;
    const [built, source] = await call('printed', backend);
    expect(built.explained).toBe(source.explained);
    expect(built.shaders.length).toBeGreaterThan(8);
    expect(source.shaders.some(({ code }) => code.includes('STAGED = TILE / 2u'))).toBe(backend === 'webgpu');
    expect(built.shaders.map(tokensOf)).toEqual(source.shaders.map((shader) => tokensOf(shader).map(shortened)));
  });
});
