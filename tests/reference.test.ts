import { expect, test } from 'vitest';
import { reference } from './support/reference.js';

test('docs/api.md lists the public API as it is: run `npm run reference` if the change is meant', async () => {
  await expect(reference()).toMatchFileSnapshot('../docs/api.md');
});
