/** The page is a minified bundle under `script-src 'self'`, so these also show that neither harms a kernel. */
import { describe, expect, test } from 'vitest';
import { usePage } from './support/browser.js';

const call = usePage('kernels');
const error = (code, message) => ({ code, message: expect.stringMatching(message) });

test('the page really forbids eval', async () => {
  expect(await call('forbidsEval')).toBe(true);
});

describe.each(['cpu', 'webgl', 'webgpu'])('on %s, verify', (backend) => {
  test.each([
    ['read past the end', /^kernel 'shift', for element 2, read the input 'a' at index 4, which is out of range/],
    ['read before the start', /for element 0, read the input 'a' at index -1/],
    ['read in a loop', /for element 3, read the input 'a' at index 4/],
    ['read in a fused map', /^reduce, for element 2, read a buffer of u32 with capacity 4 at index 4/],
    ['gather', /^gather, for element 1, read x at index 4/],
    ['scatter', /^scatter, for element 2, wrote to the result at index 9/],
    ['write past the end', /^kernel 'spread', for element 2, wrote to the output 'to' at index 4/],
  ])('names the place of a %s', async (name, message) => {
    expect(await call('verified', backend, name)).toEqual(error('out-of-range', message));
  });

  test('names an offset that is out of order', async () => {
    expect(await call('verified', backend, 'bad offsets')).toEqual(
      error('invalid-argument', /for element 2, has the offset 2 in segments/),
    );
  });

  test.each([
    ['guarded read', [0, 5, 6, 7]],
    ['write that is skipped on purpose', [0, 0, 1, 0, 2]],
    ['floats', [3000]],
    ['composed calls', [1, 1, 1, 1, 3, 7, 3, 5, 6, 13, 21]],
    ['sort', [3, 2, 1, 0]],
    ['wgsl', [6, 12, 19, 27]],
  ])('lets a right result through: %s', async (name, value) => {
    expect(await call('verified', backend, name)).toEqual({ value });
  });
});

describe.each(['webgl', 'webgpu'])('on %s', (backend) => {
  test('verify names the first element at which a faulty driver disagrees with the CPU', async () => {
    expect(await call('verified', backend, 'exact map', ['min(v1', 'max(v1'])).toEqual(
      error('mismatch', /^map on \w+ disagrees with the CPU in output 0 at index 0: it gave 7, and the CPU 5/),
    );
    expect(await call('verified', backend, 'float map', ['sqrt(', 'log2('])).toEqual(
      error('mismatch', /at index 0: it gave 2.32\d+, and the CPU 2.23/),
    );
  });

  test('a loop that the driver ends early is reported', async () => {
    expect(await call('cutShort', backend)).toEqual(
      error('limit', /for element 0, had a loop ended by the driver after 3 trips/),
    );
  });

  test('a plan shows its generated shaders', async () => {
    const { value } = await call('shaders', backend);
    expect(value[0]).toEqual({
      label: 'map (kernel)',
      code: expect.stringMatching(backend === 'webgl' ? /#version 300 es[\s\S]*12345u/ : /12345u[\s\S]*@compute/),
    });
  });
});

test('verify compares a WGSL step with its fallback', async () => {
  expect(await call('verified', 'webgpu', 'wgsl unlike its fallback')).toEqual(
    error('mismatch', /kernel 'shift'.*at index 3: it gave 9, and the CPU 8/),
  );
});
