/** WebGL2, wrapped to behave as devices and browsers that we do not own. */
import { createCompute, kernel, loop, operator, u32 } from 'foldscan';
import { webgl } from 'foldscan/webgl';
import { WebglBackend } from '../../packages/backend-webgl/src/backend.js';
import { Context } from '../../packages/backend-webgl/src/context.js';
import { TUNING } from '../../packages/backend-webgl/src/tuning.js';
import { newContext } from '../../tools/harness/contexts.js';
import { serve } from '../../tools/harness/page.js';
import { ones, wrapped } from '../support/wrapping.js';

const GL = WebGL2RenderingContext.prototype;
const hashes = (length) => new Uint32Array(length).map((_, i) => Math.imul(i + 1, 0x9e3779b1));
const textOf = (results) => JSON.stringify(results, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));

async function on(backend, work) {
  const compute = await createCompute({ backend });
  return work(compute).finally(() => compute.destroy());
}

/** The names of the calls whose results differ from the CPU's. */
async function differing(backend, calls) {
  const resultsOn = (where) => on(where, (compute) => Promise.all(Object.values(calls).map((call) => call(compute))));
  const [expected, actual] = [await resultsOn('cpu'), await resultsOn(backend)];
  return Object.keys(calls).filter((_, k) => textOf(actual[k]) !== textOf(expected[k]));
}

const tuned = (overrides) => ({
  name: 'webgl',
  create: () => WebglBackend.open(new Context(true), { ...TUNING, ...overrides }),
});

const named = (renderer) => [
  GL,
  'getParameter',
  function (original, name) {
    return name === this.RENDERER ? renderer : original(name);
  },
];

const compiling = (change) => [GL, 'shaderSource', (original, shader, code) => original(shader, change(code))];

async function withProperty(owner, name, value, work) {
  Object.defineProperty(owner, name, { value, configurable: true });
  return work().finally(() => delete owner[name]);
}

/** Adreno forgets that an int was converted to a uint, and so shifts it right with its sign. */
function asAdrenoCompiles(code) {
  const converted = [...code.matchAll(/uint (v\d+) = uint\((?:min\(|max\()?int\(/g)].map(([, name]) => name);
  return code
    .replace(/(uint\(int\(v\d+\) >> \w+\)) >> (\w+)/g, 'uint(int($1) >> $2)')
    .replace(/= (v\d+) >> (v\d+);/g, (all, a, b) => (converted.includes(a) ? `= uint(int(${a}) >> ${b});` : all));
}

/** Apple's GPUs up to the A10 have 256 bits for a pixel. A framebuffer that needs more is incomplete, and draws nothing. */
function fewTargets(most, seen) {
  const targetsOf = new WeakMap();
  const attached = (gl) => targetsOf.get(gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING));
  return [
    [
      GL,
      'drawBuffers',
      function (original, buffers) {
        targetsOf.set(this.getParameter(this.DRAW_FRAMEBUFFER_BINDING), buffers.length);
        original(buffers);
      },
    ],
    [
      GL,
      'checkFramebufferStatus',
      function (original, target) {
        return attached(this) > most ? this.FRAMEBUFFER_UNSUPPORTED : original(target);
      },
    ],
    [
      GL,
      'drawArrays',
      function (original, ...args) {
        seen.add(attached(this));
        if (attached(this) <= most) original(...args);
      },
    ],
  ];
}

/** The texels, or points, that one run of a plan draws between flushes. */
function drawnBetweenFlushes(backend, input, build, params) {
  return on(backend, async (compute) => {
    const x = compute.buffer(input);
    const plan = await compute.plan((p, { n }) => ({ y: build(p, x, n) }), { params: { n: 'u32' } });
    const drawn = [0];
    let area = 0;
    const viewport = (original, ...args) => {
      area = args[2] * args[3];
      original(...args);
    };
    const draw = (original, mode, first, count) => {
      drawn[drawn.length - 1] += mode === GL.POINTS ? count : area;
      original(mode, first, count);
    };
    const wrappers = [
      [GL, 'viewport', viewport],
      [GL, 'drawArrays', draw],
      [GL, 'flush', (original) => drawn.push(0) && original()],
    ];
    await wrapped(wrappers, async () => plan.run(params));
    return { drawn: drawn.filter(Boolean), y: await plan.outputs.y.read() };
  });
}

/** A weighted sum of `taps` neighbours, with the weights in a second input. */
const stencil = (taps) =>
  kernel({ inputs: { x: 'u32', weights: 'u32' }, outputs: { y: 'u32' } }, (i, { x, weights }) => {
    let y = u32(0);
    for (let k = 0; k < taps; k++) y = y.add(x.at(i.add(k).sub(3)).mul(weights.at(k)));
    return { y };
  });

/** Reads that depend on reads, with a loop among them that has a long run of its own. */
const tangled = kernel({ inputs: { x: 'u32' }, outputs: { y: 'u32' } }, (i, { x }) => {
  const sumFrom = (start, count) =>
    Array.from({ length: count }, (_, k) => x.at(x.at(start.add(k)).mod(300))).reduce((a, b) => a.mul(3).add(b));
  const looped = loop(0, 2, sumFrom(i, 20), (j, total) => total.add(sumFrom(total.mod(50).add(j), 35)));
  return { y: looped.add(sumFrom(looped.mod(200), 20)) };
});

serve({
  adreno() {
    const words = hashes(300);
    const [ints, floats] = [new Int32Array(words.buffer), Float32Array.from(words, (word) => (word | 0) / 8)];
    const halved = (v) => v.bitcast('u32').shr(1);
    return wrapped([compiling(asAdrenoCompiles)], () =>
      differing('webgl', {
        'float comparison': (compute) => compute.map(floats, (v) => v.max(2 ** -100)),
        'signed shifts': (compute) => compute.map(ints, (v, i) => [halved(v.shr(i.mod(32))), halved(v.shr(31))]),
        'signed extremes': (compute) => compute.map(ints, (v) => [halved(v.min(-5)), halved(v.max(-5))]),
        conversion: (compute) => compute.map(floats, (v) => halved(v.toI32())),
      }),
    );
  },

  async fewTargets(most, isBorrowed) {
    const x = hashes(300);
    const seen = new Set();
    const op = operator({
      type: ['u32', 'u32', 'u32', 'u32'],
      identity: [0, 0, 0, 0],
      combine: (a, b) => [a[0].add(b[0]), a[1].xor(b[1]), a[2].max(b[2]), a[3].or(b[3])],
    });
    const map = (v) => [v, v.shr(1), v.shr(2), v.shr(3)];
    const wrong = await wrapped(fewTargets(most, seen), () =>
      differing(webgl(isBorrowed ? { gl: newContext() } : {}), {
        kernel: (compute) => compute.map(x, (v) => [...map(v), v.add(1), v.add(2)]),
        reduce: (compute) => compute.reduce(x, { op, map }),
        scan: (compute) => compute.scan(x, { op, map }),
        sort: (compute) => compute.sortByKey(x, x.toReversed(), { bits: 8 }),
      }),
    );
    return { wrong, mostTargets: Math.max(...seen) };
  },

  async longLoops(trips) {
    const x = hashes(40_001);
    const backend = tuned({ maxWorkPerFlush: 2 ** 21, minTexelsPerDraw: 16 });
    const build = (p, x, n) => p.map(x, (v) => loop(0, n, v, (j, state) => state.add(j)));
    const { drawn, y } = await drawnBetweenFlushes(backend, x, build, { n: trips });
    const isRight = y.length === x.length && y.every((word, i) => word === (x[i] + (trips * (trips - 1)) / 2) >>> 0);
    return { isRight, flushes: drawn.length, mostTrips: 4 * trips * Math.max(...drawn) };
  },

  async manyPoints() {
    const places = Uint32Array.from({ length: 2 ** 20 + 9 }, (_, i) => i % 4);
    const { drawn, y } = await drawnBetweenFlushes('webgl', places, (p, x) => p.scatter(x, x, { length: 4 }), { n: 0 });
    return { y: [...y], most: Math.max(...drawn) };
  },

  async direct3d() {
    const [x, weights] = [hashes(300), hashes(300).reverse()];
    const sources = [];
    const wrappers = [
      named('ANGLE (Intel, Intel(R) UHD Graphics Direct3D11 vs_5_0 ps_5_0, D3D11)'),
      compiling((code) => sources.push(code) && code),
    ];
    const wrong = await wrapped(wrappers, () =>
      differing('webgl', {
        small: (compute) => compute.dispatch(stencil(9), { x, weights }),
        large: (compute) => compute.dispatch(stencil(225), { x, weights }),
        tangled: (compute) => compute.dispatch(tangled, { x }),
        records: (compute) => compute.gather(x, [2, 0], { stride: 3 }),
      }),
    );
    const all = (pattern) => sources.map((code) => code.match(pattern)?.length ?? 0);
    const looping = sources.filter((code) => code.includes('k = ZERO'));
    return {
      wrong,
      mostReads: Math.max(...all(/wordBelow\(input/g)),
      // Loops that its compiler could count, it would unroll again.
      loopingShaders: looping.filter((code) => code.includes('uniform uint ZERO')).length,
      discards: all(/\bdiscard;/g).reduce((a, b) => a + b),
      runOn: all(/\bdiscard;(?! return;)/g).reduce((a, b) => a + b),
    };
  },

  longRunElsewhere: () =>
    differing('webgl', { large: (compute) => compute.dispatch(stencil(70), { x: hashes(300), weights: hashes(300) }) }),

  appleGpu: (platform, allowSoftware) =>
    withProperty(navigator, 'platform', platform, () =>
      wrapped([named('Apple GPU')], async () => {
        const compute = await createCompute({ backend: ['webgl', 'cpu'], allowSoftware });
        compute.destroy();
        return compute.report[0];
      }),
    ),

  /** A read whose fence takes 200 ms, where no timer fires until the read is over. */
  hiddenTab: (hasWaitAsync) =>
    on('webgl', async (compute) => {
      const x = compute.buffer(ones(3));
      const realTimeout = setTimeout.bind(globalThis);
      const end = performance.now() + 200;
      let checks = 0;
      const slowFence = (original, ...args) => {
        const left = end - performance.now();
        // The first moments of a wait are eager.
        if (left < 150 && left > 0) checks++;
        return left > 0 ? GL.TIMEOUT_EXPIRED : original(...args);
      };
      const wrappers = [
        [globalThis, 'setTimeout', () => 0],
        [GL, 'clientWaitSync', slowFence],
        ...(hasWaitAsync ? [] : [[Atomics, 'waitAsync', () => undefined()]]),
      ];
      const stuck = new Promise((resolve) => realTimeout(resolve, 20_000, 'stuck'));
      const read = await withProperty(document, 'hidden', true, () =>
        wrapped(wrappers, () => Promise.race([x.read(), stuck])),
      );
      return { read: String(read), checks };
    }),
});
