/** WebGL2's totals of few groups, beyond what the conformance suite asks of them. */
import { expect, test } from 'vitest';
import { usePage } from './support/browser.js';

const call = usePage('webgl-groups');

test('they need no sort, and stay right as the rows and the groups grow', async () => {
  expect(await call('growing')).toEqual({ wrongAt: [], sorts: 0 });
});

test('verify lets right totals through, and finds a wrong one', async () => {
  const mismatch = { code: 'mismatch', message: expect.stringMatching(/^histogram .* at index 22: it gave 12345/) };
  expect(await call('verified')).toEqual([{ value: 'right' }, { value: 'right' }, mismatch, mismatch]);
});
