/** Real APIs, wrapped to misbehave or to be counted. */
import { createCompute } from 'foldscan';
import { webgpu } from 'foldscan/webgpu';
import { serve } from '../../harness/page.js';
import { openTarget } from '../../harness/targets.js';

const ones = (length) => new Uint32Array(length).fill(1);
const outcomeOf = (work) =>
  (async () => work())().then(
    (value) => ({ value }),
    ({ code, message }) => ({ code, message }),
  );

/** Runs `work` with some methods replaced. Each wrapper gets the bound original and then the arguments. */
async function wrapped(wrappers, work) {
  const originals = wrappers.map(([owner, name]) => owner[name]);
  for (const [k, [owner, name, wrapper]] of wrappers.entries()) {
    owner[name] = function (...args) {
      return wrapper.call(this, originals[k].bind(this), ...args);
    };
  }
  try {
    return await work();
  } finally {
    for (const [k, [owner, name]] of wrappers.entries()) owner[name] = originals[k];
  }
}

const noWebgl = [OffscreenCanvas, HTMLCanvasElement].map(({ prototype }) => [prototype, 'getContext', () => null]);
const failing = () => Promise.reject(new Error('the driver said no'));
const FAULTS = {
  none: [],
  'no adapter': [[GPU.prototype, 'requestAdapter', async () => null]],
  'adapter throws': [[GPU.prototype, 'requestAdapter', failing]],
  'adapter hangs': [[GPU.prototype, 'requestAdapter', () => new Promise(() => {})]],
  'device rejected': [[GPUAdapter.prototype, 'requestDevice', failing]],
  'no GPU API': [[GPU.prototype, 'requestAdapter', async () => null], ...noWebgl],
};

/** Wrappers that keep `counter.live` at the number of buffers, textures and framebuffers that exist. */
function counting(counter) {
  const step =
    (by) =>
    (original, ...args) => {
      counter.live += by;
      counter.made += Math.max(by, 0);
      return original(...args);
    };
  const gl = WebGL2RenderingContext.prototype;
  return [
    [GPUDevice.prototype, 'createBuffer', step(1)],
    [GPUBuffer.prototype, 'destroy', step(-1)],
    ...['Texture', 'Framebuffer', 'Buffer'].flatMap((kind) => [
      [gl, `create${kind}`, step(1)],
      [gl, `delete${kind}`, step(-1)],
    ]),
    ...['createBindGroup', 'createShaderModule'].map((name) => [
      GPUDevice.prototype,
      name,
      (original, ...args) => {
        counter.made++;
        if (name === 'createShaderModule') counter.compiled++;
        return original(...args);
      },
    ]),
    [
      gl,
      'compileShader',
      (original, ...args) => {
        counter.compiled++;
        return original(...args);
      },
    ],
  ];
}

/** An instance, and a way to take its device away. */
async function withLosableDevice(target) {
  let lose: () => void;
  const compute = await wrapped(
    [
      [
        GPUAdapter.prototype,
        'requestDevice',
        async (original, ...args) => {
          const device = await original(...args);
          lose = () => device.destroy();
          return device;
        },
      ],
      [
        OffscreenCanvas.prototype,
        'getContext',
        (original, ...args) => {
          const gl = original(...args);
          lose = () => gl.getExtension('WEBGL_lose_context').loseContext();
          return gl;
        },
      ],
    ],
    () => openTarget(target),
  );
  return { compute, lose };
}

serve({
  select: (fault, options) =>
    wrapped(FAULTS[fault], () =>
      outcomeOf(async () => {
        const compute = await createCompute(options);
        const sorted = [...(await compute.sort(Float32Array.of(3, 1, 2)))];
        compute.destroy();
        return { backend: compute.backend, report: compute.report, sorted };
      }),
    ),

  async loseDuringCall(target) {
    const { compute, lose } = await withLosableDevice(target);
    await compute.scan(ones(5000));
    const pending = outcomeOf(() => compute.scan(ones(5000)));
    lose();
    const codes = [await pending, await compute.lost, await outcomeOf(() => compute.reduce(ones(3)))];
    compute.destroy();
    return codes.map(({ code }) => code);
  },

  async defaultLimits() {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const compute = await createCompute({ backend: webgpu({ device }) });
    const past = await outcomeOf(() => compute.reduce(new Uint32Array(2 ** 25 + 1)));
    const within = await compute.reduce(ones(2 ** 25));
    compute.destroy();
    const again = await createCompute({ backend: webgpu({ device }) });
    return { past, within, afterDestroy: await again.reduce(ones(7)) };
  },

  smallTextures: () =>
    wrapped(
      [
        [
          WebGL2RenderingContext.prototype,
          'getParameter',
          function (original, name) {
            return name === this.MAX_TEXTURE_SIZE ? 2048 : original(name);
          },
        ],
        [WebGL2RenderingContext.prototype, 'getExtension', () => null],
        [
          WebGL2RenderingContext.prototype,
          'texStorage2D',
          (original, ...args) => {
            if (Math.max(args[3], args[4]) > 2048) throw new Error('too large a texture');
            return original(...args);
          },
        ],
      ],
      async () => {
        const compute = await openTarget('webgl');
        return { maxLength: compute.limits.maxLength, last: (await compute.scan(ones(1_000_003))).at(-1) };
      },
    ),

  async brokenCompiler(target) {
    const compute = await openTarget(target);
    const broken = await wrapped(
      [
        [GPUDevice.prototype, 'createShaderModule', (original, { code }) => original({ code: `${code}\nnonsense` })],
        [
          WebGL2RenderingContext.prototype,
          'shaderSource',
          (original, shader, code) => original(shader, `${code}\nnonsense;`),
        ],
      ],
      // Long enough for a plan of several shaders, which fail at different times.
      () => outcomeOf(() => compute.reduce(ones(4000))),
    );
    return { broken, afterwards: await compute.reduce(ones(4000)).finally(() => compute.destroy()) };
  },

  /** What runs of one plan, and array calls of ever new lengths, create and compile. */
  resources(target) {
    const counter = { live: 0, made: 0, compiled: 0 };
    return wrapped(counting(counter), async () => {
      const compute = await openTarget(target);
      const x = compute.buffer('u32', 9000);
      const plan = await compute.plan((p) => ({
        sums: p.scan(
          p.sort(
            p.compact(x, (v) => v.gt(0)),
            { bits: 8 },
          ),
        ),
      }));
      const built = { ...counter };
      for (const length of [9000, 5, 4097]) {
        x.write(ones(length));
        plan.run();
      }
      const madeByRuns = counter.made - built.made;

      const sumMany = async (count) => {
        for (let k = 0; k < count; k += 50) {
          const lengths = Array.from({ length: 50 }, (_, j) => 1 + (((k + j) * 7919) % 3000));
          const sums = await Promise.all(lengths.map((length) => compute.reduce(ones(length))));
          if (String(sums) !== String(lengths)) throw new Error(`wrong sums: ${sums}`);
        }
        return { ...counter };
      };
      const early = await sumMany(200);
      const late = await sumMany(4800);
      compute.destroy();
      return { madeByRuns, grown: late.live - early.live, compiledLate: late.compiled - early.compiled };
    });
  },

  async cycles(target) {
    const pagesOwn = document.createElement('canvas').getContext('webgl2');
    const sums = [];
    for (let cycle = 0; cycle < 40; cycle++) {
      const compute = await openTarget(target);
      sums.push(await compute.reduce(ones(cycle)));
      compute.destroy();
    }
    return { sums, isCanvasLost: pagesOwn.isContextLost() };
  },

  /** Whether the pixels are fetched only after a fence has signalled, and from a pixel buffer. */
  async readback() {
    const calls = [];
    const gl = WebGL2RenderingContext.prototype;
    const note = (name, describe) => [
      gl,
      name,
      function (original, ...args) {
        const result = original(...args);
        calls.push(describe.call(this, args, result));
        return result;
      },
    ];
    const compute = await openTarget('webgl');
    await wrapped(
      [
        note('readPixels', (args) => (typeof args[6] === 'number' ? 'to pixel buffer' : 'blocking read')),
        note('clientWaitSync', function (args, status) {
          return args[2] > 0 ? 'blocking wait' : status === this.TIMEOUT_EXPIRED ? '' : 'signalled';
        }),
        note('getBufferSubData', () => 'fetch'),
        note('finish', () => 'finish'),
      ],
      () => compute.sort(ones(100)),
    );
    compute.destroy();
    return calls.filter(Boolean);
  },

  /** How many draws and dispatches some array calls make when the choice is automatic. */
  async routing() {
    let submits = 0;
    const count = (original, ...args) => {
      submits++;
      return original(...args);
    };
    const compute = await createCompute({ allowSoftware: true });
    const usesGpu = (work) =>
      wrapped([[GPUQueue.prototype, 'submit', count]], async () => {
        submits = 0;
        await work();
        return submits > 0;
      });
    const result = {
      backend: compute.backend,
      smallSort: await usesGpu(() => compute.sort(ones(100))),
      largeReduce: await usesGpu(() => compute.reduce(ones(2 ** 18))),
      largeSort: await usesGpu(() => compute.argsort(ones(2 ** 16))),
    };
    compute.destroy();
    return result;
  },
});
