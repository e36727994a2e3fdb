import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';
import { DISTINCT, expectConformance, QUICK } from './support/expect-conformance.js';
import { PROPERTY_NAMES } from './support/properties.js';

const call = usePage('suite');

test('the portable tier conforms on the half of the subjects that Node leaves', async () => {
  expectConformance(
    await call('conform', { target: 'webgpu-portable', maxLength: 4100, match: DISTINCT, shard: [1, 2] }),
    800,
  );
});

test('the fast tier gives the known answers on long inputs', async () => {
  expectConformance(await call('conform', { target: 'webgpu-fast', maxLength: 1_000_003, match: '^known' }), 20);
});

// Their tiles are 128 long, so this length has three levels, and a dispatch with two dimensions.
test.each(['webgpu-fast-small', 'webgpu-portable-small'])('%s conforms past the square of a tile', async (target) => {
  const match =
    '^(argmax f32|scan sum u32|scan affine u32|scatter f32|scan sum exclusive f32|compact flags u32|topK 3)';
  expectConformance(await call('conform', { target, maxLength: 128 ** 2 + 1, match }), 100);
});

test('the sort, which both tiers share, conforms with several tiles in each span', async () => {
  const match = '^(argsort f32|sortByKey descending bits 11)';
  expectConformance(await call('conform', { target: 'webgpu-portable-small', maxLength: 30_000, match }), 50);
});

test.each([
  ['webgpu-fast-large', '^(reduce sum f32|scan sum u32)'],
  ['webgpu-portable-large', '^(scan sum u32|sort u32)'],
])('%s conforms with the tiles that a real GPU gets', async (target, match) => {
  expectConformance(await call('conform', { target, maxLength: 20_000, match }), 50);
});

test('a borrowed device with the limits of compatibility mode conforms', async () => {
  expectConformance(await call('conform', { target: 'webgpu-compatibility', maxLength: 10_000, match: QUICK }), 150);
});

test.each(PROPERTY_NAMES)('on WebGPU, %s', async (name) => {
  expect(await call('checkProperty', 'webgpu-portable', name)).toEqual([]);
});
