/** The order of the test files, and which of them `npm run test:quick` leaves out. */
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { BaseSequencer } from 'vitest/node';

/** The files that take more than about 10 s, roughly the longest first. */
const SLOW_FILES = [
  'conformance-webgl',
  'commands',
  'package',
  'site',
  'download',
  'built',
  'conformance-webgpu',
  'conformance-dawn',
  'conformance-cpu',
  'examples',
  'docs',
  'devices',
  'random-plans',
  'conformance-statistics',
  'conformance-wasm',
  'conformance-cpu-long',
  'conformance-webgl-contexts',
  'faults',
  'conformance-webgpu-tiles',
  'call-edges',
  'random-plans-gpu',
  'delays',
  'release-backend',
  'segment-ops',
  'verify',
  'host-webgl',
  'growth-calls',
  'webgl-quirks',
  'planted-bugs',
  'emulation-64',
  'webgl-instances',
  'growth-devices',
  'host-webgpu',
  'conformance-shapes',
  'verify-statistics',
  'peer',
  'emulation-f32',
  'release-results',
  'arrays',
  'arrow',
  'huge-sort',
  'known-answers',
  'webgpu-limits',
  'runtime',
  'long-quantiles',
  'wasm',
  'webgl-groups',
  'verify-64',
  'webgpu-tiles',
  'doubles',
  'hand-over',
  'webgpu-staging',
].map((name) => `${name}.test.ts`);

/** These find too much to be left out of a quick run. */
const WORTH_THEIR_TIME = /^(random-plans|conformance-cpu)\./;

export const NOT_QUICK = SLOW_FILES.filter((name) => !WORTH_THEIR_TIME.test(name)).map((name) => `tests/${name}`);

const missing = SLOW_FILES.filter((name) => !existsSync(new URL(`../${name}`, import.meta.url)));
if (missing.length > 0) throw new Error(`tests/support/schedule.mjs lists files that are gone: ${missing.join(', ')}`);

/** Short files come last, so that neither core ends up waiting for the other. */
export class LongestFirst extends BaseSequencer {
  /**
   * @override
   * @param {import('vitest/node').TestSpecification[]} files
   */
  async sort(files) {
    const slow = SLOW_FILES.flatMap((name) => files.filter(({ moduleId }) => basename(moduleId) === name));
    return [...slow, ...(await super.sort(files.filter((file) => !slow.includes(file))))];
  }
}
