/** WebGPU with other tiles and limits than a software renderer gets. */
import { test } from 'vitest';
import { usePage } from './support/browser.js';
import { expectConformance } from './support/expect-conformance.js';
import { ONE_OF_EACH_OP, subjectsLike } from './support/subjects.js';

const call = usePage('suite');

// Their tiles are 128 long, so this length has three levels, and a dispatch with two dimensions.
test.each(['webgpu-fast-small', 'webgpu-portable-small'])('%s conforms past the square of a tile', (target) => {
  const subjects = subjectsLike(
    ...['argmax f32', 'scan sum u32', 'scan affine u32', 'scan sum exclusive f32'],
    ...['scatter f32', 'compact flags u32', 'topK 3 smallest masked f32'],
  );
  return expectConformance(subjects, { target, maxLength: 128 ** 2 + 1 }, call);
});

test('the sort, which both tiers share, conforms with several tiles in each span', () => {
  const subjects = subjectsLike('argsort f32', 'sortByKey descending bits 11 u32');
  return expectConformance(subjects, { target: 'webgpu-portable-small', maxLength: 30_000 }, call);
});

test('so it does with the double tiles of the longest sorts', () => {
  const subjects = subjectsLike('sort descending i32', 'argsort f32', 'sortByKey descending bits 11 u32');
  return expectConformance(subjects, { target: 'webgpu-eager-small', maxLength: 4100 }, call);
});

test.each([
  ['webgpu-fast-large', subjectsLike('reduce sum f32', 'scan sum u32')],
  ['webgpu-portable-large', subjectsLike('scan sum u32', 'sort u32')],
])('%s conforms with the tiles that a real GPU gets', (target, subjects) =>
  expectConformance(subjects, { target, maxLength: 20_000 }, call),
);

test('a borrowed device with the limits of compatibility mode conforms', () =>
  expectConformance(ONE_OF_EACH_OP, { target: 'webgpu-compatibility', maxLength: 10_000 }, call));
