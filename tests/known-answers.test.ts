/** Each family of shaders is checked on the device before its first result is trusted. */
import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';

const call = usePage('known-answers');

// A verdict stays, so a family is never listed with one that its step needs as well.
const GENERAL = ['reduce', 'float arithmetic', 'float comparison', 'search', 'scatter'];
const SPECIAL = ['sort', 'sort of keys', 'scan of floats', 'scan of tuples', 'reduce of tuples', 'scatter'];
const CUT = ['reduce', 'scan', 'sort'].flatMap((call) => [`${call} by rows`, `${call} by offsets`]);

test.each([
  ['webgl', GENERAL],
  ['webgl', ['count of groups', 'reduce of groups', ...SPECIAL]],
  ['webgpu', GENERAL],
  ['webgpu', ['compact', 'histogram', ...CUT, 'reduce by runs', ...SPECIAL]],
])('on %s, a plan is refused for good if one of %j is wrong, and the rest works', async (backend, names) => {
  const refusal = (name) => ({
    code: 'unsupported',
    message: expect.stringContaining(`known-answer ${name} was wrong`),
  });
  expect(await call('eachFaulty', backend, names)).toEqual({
    outcomes: Object.fromEntries(names.map((name) => [name, refusal(name)])),
    again: 'unsupported',
    sound: '1,2,3',
  });
});

test('an automatic array call that needs a wrong family finishes on the CPU', async () => {
  const expected = Number(3n ** 60n % 1000n);
  expect(await call('handOn')).toEqual({ backend: 'webgpu', spoiled: 1, words: [expected] });
});

test('start-up checks only scan and sort, and each other family is checked once, with each shader that it has', async () => {
  expect(await call('prepared', 'webgl', [10, 2000, 2 ** 20])).toEqual([
    ['scan 16384', 'sort 1024'],
    ['reduce 1024', 'reduce 16384'],
    ['reduce 2048'],
    ['reduce 1048576', 'reduce 524288'],
  ]);
});
