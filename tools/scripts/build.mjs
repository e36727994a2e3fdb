// Builds the published package into dist/. It also runs under plain npm, when the package is installed from git.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { build } from 'rolldown';
import { leanShaders } from './lean-shaders.mjs';
import { minify } from './minify.mjs';
import { sharedLists } from './shared-lists.mjs';
import { shortNames } from './short-names.mjs';
import { shortSyntax } from './short-syntax.mjs';

const TYPES = join('dist', 'types');

/** The files of core that only a dynamic import, or an entry other than the main one, leads to. */
const LOADED_LATER = new RegExp(
  [
    'emulation.|algorithms.(?!order|plain)|elements.([ui]64|f64-|common-operations|f32-|products|bit-)',
    'passes.(fuse|inline|merge|pair-sorts|share-reductions|cost|alarms|optional-ops|native|parts|whole-segments|parallel|direct)|graph.faults',
    'runtime.(with-algorithms|segment-answers|arrays|growth|verify|tolerance|interop)|authoring|vectors',
  ].join('|'),
);

rmSync('dist', { recursive: true, force: true });

/**
 * The parts that load later, and whose code other chunks import too. `id` is what `import()` names, and `test` matches
 * the part's files. Each is an entry and a group, or the bundler would add files for what is shared and for a helper
 * of its own, and each would cost a round trip.
 */
const SHARED_PARTS = [
  {
    name: 'webgpu-backend',
    id: 'packages/backend-webgpu/src/webgpu.ts',
    test: /backend-webgpu.src.(?!index|dawn|interop|wgsl-kernel|encoder-writes|accumulate|segments|sort.agreement|ops.(segments|tally|huge-sort|accumulate|compact|histogram|scatter|user-wgsl))/,
  },
  {
    name: 'webgl-context',
    id: 'packages/backend-webgl/src/webgl.ts',
    test: /backend-webgl.src.(webgl|context|shared-context|errors|texture)\./,
  },
  {
    name: 'webgl-backend',
    id: 'packages/backend-webgl/src/backend.ts',
    test: /backend-webgl.src.(?!index|interop|host-state|wrapped-texture|ops.group-reduce)/,
  },
  {
    name: 'cpu-backend',
    id: 'packages/backend-cpu/src/cpu.ts',
    test: /backend-cpu.src.(?!index|statistics|long-sort|bit-loops|double-loops|builtin-scans|double-folds|product|placing|group-reduce|compact|histogram|scatter|quickselect|folds|reduce|scan|rows|least|wasm|direct|ranks|segments.(?!cuts))/,
  },
  {
    name: 'cpu-folds',
    id: 'packages/backend-cpu/src/folds.ts',
    test: /backend-cpu.src.(folds|builtin-scans|double-folds|product|reduce|scan|rows|least)\./,
  },
  {
    name: 'wasm',
    id: 'packages/backend-cpu/src/wasm/on-demand.ts',
    test: /backend-cpu.src.wasm.(?!accumulate|sort|counting-sort|radix|fold|double-sums|compact|histogram)/,
  },
  {
    name: 'cpu-statistics',
    id: 'packages/backend-cpu/src/statistics/on-demand.ts',
    test: /backend-cpu.src.statistics.(?!quantiles|narrowing)/,
  },
  {
    name: 'algorithms',
    id: 'packages/core/src/runtime/with-algorithms.ts',
    test: /core.src.(algorithms.(?!order|plain|statistics|histograms|binning|edges|kernels|selection|shapes|native|whole|parallel|direct)|passes.(?!native|alarms|whole|parallel|direct)|runtime.with-algorithms)/,
  },
  {
    name: 'common-operations',
    id: 'packages/core/src/elements/common-operations.ts',
    test: /core.src.(elements.(common|[ui]64\.)|emulation.(f32-arithmetic|f32-format|words|pairs|long-division))/,
  },
  {
    name: 'doubles',
    id: 'packages/core/src/elements/f64-arithmetic.ts',
    test: /core.src.(elements|emulation).(64-bit|f64-(?!product|remainder)|casts)/,
  },
];

/**
 * Code that two parts share, of which few pages load both. A copy in each saves a round trip, and compresses better than
 * a third file. The `importer` gets copies of the `files`.
 */
const COPIED = [
  { importer: /statistics.(composed|[\w-]+\.copy)/, files: /statistics.[\w-]+\.ts$/ },
  { importer: /backend-cpu.src.segments/, files: /quickselect|ranks/ },
];

/** @type {import('rolldown').Plugin} */
const copies = {
  name: 'copies',
  async resolveId(source, importer = '') {
    const files = COPIED.find((each) => each.importer.test(importer))?.files;
    if (!files) return null;
    const found = await this.resolve(source, importer);
    return found && files.test(found.id) ? found.id.replace(/\.ts$/, '.copy.ts') : found;
  },
  load: (id) => (id.endsWith('.copy.ts') ? readFileSync(id.replace(/\.copy\.ts$/, '.ts'), 'utf8') : null),
};

const ENTRIES = {
  index: 'packages/auto/src/index.ts',
  webgpu: 'packages/backend-webgpu/src/index.ts',
  webgl: 'packages/backend-webgl/src/index.ts',
  cpu: 'packages/backend-cpu/src/index.ts',
  arrow: 'packages/arrow/src/index.ts',
  vectors: 'packages/core/src/vectors.ts',
  conformance: 'packages/conformance/src/index.ts',
  backend: 'packages/core/src/authoring.ts',
};

/**
 * One build for all entries, so that they share one copy of core and each backend is a download of its own.
 * @type {import('rolldown').BuildOptions}
 */
const options = {
  input: { ...ENTRIES, ...Object.fromEntries(SHARED_PARTS.map(({ name, id }) => [name, id])) },
  tsconfig: 'tsconfig.json',
  transform: { target: 'es2022' },
  checks: { bundlerTimings: false },
  // The grouping below needs this. tests/download.test.ts checks that no entry gains an export by it.
  preserveEntrySignatures: 'allow-extension',
  output: {
    dir: 'dist',
    minifyInternalExports: true,
    // One file compresses better than several, so it has all of core but what loads later.
    codeSplitting: {
      includeDependenciesRecursively: false,
      groups: [
        {
          name: 'core',
          test: (id) => /core.src|src.adapter|auto.src.(?!index|rout)/.test(id) && !LOADED_LATER.test(id),
        },
        ...SHARED_PARTS.map(({ name, test }) => ({ name, test })),
      ],
    },
  },
};

// A trial shows what each chunk takes from the others.
const trial = (await build({ ...options, plugins: [copies], write: false })).output.filter(
  (file) => file.type === 'chunk',
);

// A change in any part changes core's list of them, and so all of them. They therefore share one hash, which compresses
// far better in that list than one for each.
const hash = createHash('sha256');
for (const { code } of trial) hash.update(code);
for (const file of [
  'pnpm-lock.yaml',
  ...readdirSync('tools/scripts')
    .sort()
    .map((name) => join('tools/scripts', name)),
])
  hash.update(readFileSync(file));
const partName = `[name]-${hash.digest('hex').slice(0, 8)}.js`;

await build({
  ...options,
  plugins: [copies, leanShaders, shortNames(trial), shortSyntax, sharedLists(trial, Object.keys(ENTRIES)), ...minify],
  output: {
    ...options.output,
    entryFileNames: ({ name }) => (name in ENTRIES ? '[name].js' : partName),
    chunkFileNames: partName,
    minify: false,
    sourcemap: true,
    sourcemapPathTransform: (path) => path.replace('.copy.ts', '.ts'),
  },
});

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json'], { stdio: 'inherit' });

// Users have no @foldscan/* packages, and a type that does not resolve becomes `any` in silence.
for (const name of readdirSync(TYPES, { recursive: true, encoding: 'utf8' }).filter((each) => each.endsWith('.d.ts'))) {
  const file = join(TYPES, name);
  const resolved = readFileSync(file, 'utf8').replace(/(['"])@foldscan\/([\w-]+)\1/g, (_, quote, folder) => {
    const path = relative(dirname(file), join(TYPES, folder, 'src', 'index.js'));
    return `${quote}${path.replaceAll(sep, '/')}${quote}`;
  });
  writeFileSync(file, resolved);
}

// The examples stay readable. They are compiled against the declarations above, as a user's copy would be.
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.examples.json'], {
  stdio: 'inherit',
});
