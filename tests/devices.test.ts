import { describe, expect, test } from 'vitest';
import { usePage } from './support/browser.js';

const call = usePage('devices');
const entry = (backend, selected, reason) => ({ backend, selected, reason: expect.stringMatching(reason) });

describe('selection', () => {
  test('software renderers are passed over unless they are allowed', async () => {
    expect((await call('select', 'none', {})).value.report).toEqual([
      entry('webgpu', false, /software renderer.*allowSoftware/),
      entry('webgl', false, /software renderer.*allowSoftware/),
      entry('cpu', true, /CPU/),
    ]);
    expect((await call('select', 'none', { allowSoftware: true })).value.report).toEqual([
      entry('webgpu', true, /fast tier/),
    ]);
  });

  test.each([
    ['no adapter', /no adapter/],
    ['adapter throws', /the driver said no/],
    ['device rejected', /the driver said no/],
    ['adapter hangs', /did not answer within/],
  ])('%s leads to WebGL2, with the reason', async (fault, reason) => {
    expect((await call('select', fault, { backend: ['webgpu', 'webgl'] })).value).toEqual({
      backend: 'webgl',
      report: [entry('webgpu', false, reason), entry('webgl', true, /\w/)],
      sorted: [1, 2, 3],
    });
  });

  test('without any GPU API the CPU is chosen, unless the list leaves it out', async () => {
    expect((await call('select', 'no GPU API', { allowSoftware: true })).value).toMatchObject({
      backend: 'cpu',
      sorted: [1, 2, 3],
    });
    expect(await call('select', 'no GPU API', { backend: ['webgpu', 'webgl'] })).toEqual({
      code: 'no-backend',
      message: expect.stringMatching(/webgpu: .*no adapter.*\n.*webgl: .*no WebGL2/),
    });
  });

  test('automatic array calls use the GPU only where it pays', async () => {
    expect(await call('routing')).toEqual({ backend: 'webgpu', smallSort: false, largeReduce: false, largeSort: true });
  });
});

describe.each(['webgpu-portable', 'webgl'])('on %s', (target) => {
  test('a device that is lost during a call gives no zeros and no hang', async () => {
    expect(await call('loseDuringCall', target)).toEqual(['device-lost', 'device-lost', 'device-lost']);
  });

  test('a compiler error shows the numbered source, and is not remembered', async () => {
    expect(await call('brokenCompiler', target)).toEqual({
      broken: {
        code: 'shader',
        message: expect.stringMatching(/reduce.*did not compile[\s\S]*nonsense[\s\S]*\d+ \| \w+ main\(/),
      },
      afterwards: 4000,
    });
  });

  test('runs create nothing, and 5,000 calls of varied length neither compile nor leak', async () => {
    expect(await call('resources', target)).toEqual({ madeByRuns: 0, grown: 0, compiledLate: 0 });
  });

  test("40 instances come and go, and the page's own canvas survives", async () => {
    expect(await call('cycles', target)).toEqual({ sums: [...Array(40).keys()], isCanvasLost: false });
  });
});

test('a borrowed device with default limits works up to them, refuses more, and outlives destroy', async () => {
  expect(await call('defaultLimits')).toEqual({
    past: { code: 'limit', message: expect.stringMatching(/33554433 elements.*at most 33554432/) },
    within: 2 ** 25,
    afterDestroy: 7,
  });
});

test('WebGL2 works with textures of 2048 and no extension', async () => {
  expect(await call('smallTextures')).toEqual({ maxLength: 2 ** 24, last: 1_000_003 });
});

test('WebGL2 reads back without blocking, once for a whole sort', async () => {
  expect(await call('readback')).toEqual(['to pixel buffer', 'signalled', 'fetch']);
});
