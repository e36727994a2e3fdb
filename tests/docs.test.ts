/** Every sample in the manual runs, and a statement that ends in `// → values` gives those values. */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const PRELUDE = `
  import { createCompute, ifElse, kernel, operator } from 'foldscan';
  const compute = await createCompute({ backend: 'cpu' });`;

const samples = readdirSync('docs').flatMap((page) =>
  [...readFileSync(`docs/${page}`, 'utf8').matchAll(/```js\n([\s\S]*?)```/g)].map(([, code]) => ({ page, code })),
);

test.each(samples)('a sample in $page gives what it says', ({ code }) => {
  const claims = /^(.*); \/\/ → (.*)$/gm;
  const expected = [...code.matchAll(claims)].map(([, , values]) => `${values}\n`);
  const program = PRELUDE + code.replace(claims, (_, statement) => `console.log([...${statement}].join(', '));`);
  expect(expected.length).toBeGreaterThan(0);
  expect(execFileSync(process.execPath, ['--input-type=module', '-e', program], { encoding: 'utf8' })).toBe(
    expected.join(''),
  );
});
