import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';

// gpu.js takes the global name GPU, so it gets a page of its own.
const inOurs = usePage('peer');
const inTheirs = usePage('peer', async () => ({
  'gpu.js': readFileSync('tests/node_modules/gpu.js/dist/gpu-browser.js'),
}));

test.each(['elementwise', 'stencil', 'matrix product'])(
  'the %s kernel agrees with gpu.js on every backend',
  async (name) => {
    const theirs = await inTheirs('theirs', name);
    expect(new Set(theirs).size).toBeGreaterThan(500);
    for (const target of ['cpu', 'webgl', 'webgpu-portable']) {
      expect(await inOurs('ours', target, name)).toEqual(theirs.map((value) => expect.closeTo(value, 3)));
    }
  },
);
