import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';
import { EACH_SHAPE, expectConformance } from './support/expect-conformance.js';
import { PROPERTY_NAMES } from './support/properties.js';

const call = usePage('suite');

test.each(['webgpu-fast', 'webgpu-portable'])('%s conforms in Chromium', async (target) => {
  expectConformance(await call('conform', { target, maxLength: 20_000, match: '^(?!known)' }), 2000);
  expectConformance(await call('conform', { target, maxLength: 1_000_003, match: '^known' }), 20);
});

// Their tiles are 128 long, so this length has three levels, and a dispatch with two dimensions.
test.each(['webgpu-fast-small', 'webgpu-portable-small'])('%s conforms past the square of a tile', async (target) => {
  const match = '^(reduce sum u32|argmax f32|scan sum u32|scan affine|scatter|scan sum exclusive f32)';
  expectConformance(await call('conform', { target, maxLength: 128 ** 2 + 1, match }), 100);
  expectConformance(
    await call('conform', { target, maxLength: 30_000, match: '^(argsort f32|sortByKey descending bits 11)' }),
    50,
  );
});

test.each(['webgpu-fast-large', 'webgpu-portable-large'])(
  '%s conforms with the tiles that a real GPU gets',
  async (target) => {
    const match = '^(reduce sum f32|scan sum u32|scan matrix|sortByKey f32)';
    expectConformance(await call('conform', { target, maxLength: 20_000, match }), 100);
  },
);

test('a borrowed device with the limits of compatibility mode conforms', async () => {
  expectConformance(
    await call('conform', { target: 'webgpu-compatibility', maxLength: 10_000, match: EACH_SHAPE }),
    250,
  );
});

test.each(PROPERTY_NAMES)('on WebGPU, %s', async (name) => {
  expect(await call('checkProperty', 'webgpu-portable', name)).toEqual([]);
});
