import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';
import { DISTINCT, expectConformance, QUICK } from './support/expect-conformance.js';
import { PROPERTY_NAMES } from './support/properties.js';

const call = usePage('suite');

test('WebGL2 conforms in Chromium', async () => {
  expectConformance(await call('conform', { target: 'webgl', maxLength: 9000, match: DISTINCT, shard: [0, 2] }), 1000);
  expectConformance(await call('conform', { target: 'webgl', maxLength: 100_000, match: '^known' }), 20);
});

test("WebGL2 conforms with small groups, up to a small device's limit", async () => {
  expectConformance(await call('conform', { target: 'webgl-small', maxLength: 2 ** 20, match: QUICK }), 150);
});

test.each(['webgl-hostile', 'webgl-smallest'])('WebGL2 conforms on a borrowed context: %s', async (target) => {
  expectConformance(await call('conform', { target, maxLength: 9000, match: `${QUICK}|of parts` }), 150);
});

test.each(PROPERTY_NAMES)('on WebGL2, %s', async (name) => {
  expect(await call('checkProperty', 'webgl', name)).toEqual([]);
});
