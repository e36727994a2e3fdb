/** Inside a renderer that owns the context, inside three.js on either API, and inside twgl.js. */
import { describe, expect, test } from 'vitest';
import { usePage } from './support/browser.js';

describe('on a borrowed context', () => {
  const call = usePage('host-webgl');
  const refusal = (code, message) => ({ code, message: expect.stringMatching(message) });

  test.each([[[]], [['bindings']]])(
    "the host's state and errors are neither trusted nor disturbed, with keep of %j",
    async (keep) => {
      const { compared, ...rest } = await call('stateAfterEachCall', ...keep);
      expect(rest).toEqual({ changed: [], results: ['0,1,2,3,4', '0,1,2,3,4', '1,2,3'], isLost: false });
      expect(compared).toBeGreaterThan(500);
    },
  );

  test('a run waits for the GPU process only before its first draw, and only for what it needs', async () => {
    expect(await call('waits', 'all')).toEqual({
      run: ['isTexture', 'POLYGON_MODE_WEBGL', 'COLOR_WRITEMASK', 'COLOR_WRITEMASK', 'CLIP_ORIGIN_EXT'],
      setLength: [],
      onceDeleted: 'destroyed',
    });
  });

  test("with keep: 'bindings' it does not wait, and what is not kept is as on a new context", async () => {
    expect(await call('waits', 'bindings')).toEqual({ run: [], setLength: [], onceDeleted: 'destroyed' });
    expect(await call('resetState')).toEqual(Array(2).fill({ wrongAt: -1, notReset: [] }));
  });

  test('long reads share a pixel buffer, which is soon freed, and each gives its own words', async () => {
    expect(await call('longTransfers')).toEqual({ wrongAt: [-1, -1, -1, -1], isReused: true, kept: [1, 0], error: 0 });
  });

  test('a wrapped texture is used in place, and one of another layout is refused', async () => {
    expect(await call('wrapping')).toEqual({
      sums: [9000, 10],
      isSame: true,
      refusals: [
        refusal('invalid-argument', /RGBA32UI/),
        refusal('invalid-argument', /must be 2048 by 2 texels, but is 64 by 64/),
        refusal('invalid-argument', /this instance's context/),
        refusal('invalid-argument', /capacity/),
        refusal('unsupported', /webgl\(\{ gl \}\)/),
        refusal('destroyed', /was deleted/),
      ],
      isSpared: true,
      error: 0,
    });
  });

  test('a texture of 64-bit elements has two in each texel, as their typed array has them', async () => {
    expect(await call('wrappingDoubles')).toEqual({
      assigned: -1,
      whole: -1,
      length: 4099,
      last: [-(4098 - 7) / 3],
      tooSmall: refusal('invalid-argument', /must be 2048 by 2 texels, but is 2048 by 1/),
      error: 0,
    });
  });

  test('an instance stays lost when the host restores its context, and a new one works', async () => {
    expect(await call('lossAndRestore')).toEqual({ codes: Array(3).fill('device-lost'), sum: 5, error: 0 });
  });
});

describe('three.js', () => {
  const call = usePage('three');

  const HOSTS = [[['webgl']], [['webgl', 'bindings']], [['webgpu']]];

  test.each(HOSTS)('on %j renders the same pixels with foldscan as without', async (host) => {
    const { colours, ...rest } = await call('samePixels', ...host);
    expect(rest).toEqual({ differing: 0, results: Array(3).fill('9,8,7') });
    expect(colours).toBeGreaterThan(100);
  });

  test.each(['webgl', 'webgpu'])('on %s draws from a result with no readback', async (api) => {
    expect(await call('drawFromResult', api)).toEqual({ lit: [3, 20, 41], readbacks: 0 });
  });
});

describe('twgl.js', () => {
  const call = usePage('twgl');

  test('renders the same pixels with foldscan as without', async () => {
    const { colours, ...rest } = await call('samePixels');
    expect(rest).toEqual({ differing: 0, results: Array(3).fill('9,8,7') });
    expect(colours).toBeGreaterThan(100);
  });

  test('gives a texture to a plan, and draws from its result with no readback', async () => {
    expect(await call('drawFromResult')).toEqual({ lit: [3, 20, 41], readbacks: 0, error: 0 });
  });
});
