/** Real APIs, wrapped to be counted. */
import { createCompute } from 'foldscan';
import { webgl } from 'foldscan/webgl';
import { webgpu } from 'foldscan/webgpu';
import { smallestContext } from '../../tools/harness/contexts.js';
import { serve } from '../../tools/harness/page.js';
import { openTarget } from '../../tools/harness/targets.js';
import { ones, outcomeOf, wrapped } from '../support/wrapping.js';

/** Wrappers that keep `counter.live` at the number of buffers, textures and framebuffers that exist. */
function counting(counter) {
  // An earlier test's instance may still be freeing what it made.
  const own = new WeakSet();
  const step = (by) =>
    function (original, ...args) {
      const result = original(...args);
      if (by > 0) own.add(result);
      if (by > 0 || own.has(args[0] ?? this)) counter.live += by;
      counter.made += Math.max(by, 0);
      return result;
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

serve({
  async defaultLimits() {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const compute = await createCompute({ backend: webgpu({ device }) });
    const counter = { live: 0, made: 0, compiled: 0 };
    const past = await wrapped(counting(counter), async () => [
      await outcomeOf(() => compute.sort(new Uint32Array(2 ** 25 + 1))),
      await outcomeOf(() => compute.buffer('u32', 2 ** 30 + 1)),
    ]);
    const sums = [await compute.reduce(ones(2 ** 25)), await compute.reduce(ones(2 ** 25 + 1))];
    compute.destroy();
    const again = await createCompute({ backend: webgpu({ device }) });
    return { limits: compute.limits, past, made: counter.made, sums, afterDestroy: await again.reduce(ones(7)) };
  },

  async smallTextures() {
    const compute = await createCompute({ backend: webgl({ gl: smallestContext() }) });
    const past = await outcomeOf(() => compute.buffer('u32', 2 ** 24 + 1));
    return { maxLength: compute.limits.maxLength, past, last: (await compute.scan(ones(1_000_003))).at(-1) };
  },

  /** What is left on a borrowed device or context when an instance is destroyed with all its things alive. */
  async leftBehind(api) {
    const counter = { live: 0, made: 0, compiled: 0 };
    const backend =
      api === 'webgl'
        ? webgl({ gl: smallestContext() })
        : webgpu({ device: await (await navigator.gpu.requestAdapter()).requestDevice() });
    await wrapped(counting(counter), async () => {
      const compute = await createCompute({ backend });
      const x = compute.buffer(ones(3000));
      const plan = await compute.plan((p) => ({ sums: p.scan(x) }));
      plan.run();
      await Promise.all([plan.outputs.sums.read(), compute.reduce(ones(10))]);
      compute.destroy();
    });
    return { live: counter.live, madeSome: counter.made > 10 };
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
    const counter = { live: 0, made: 0, compiled: 0 };
    const sums = [];
    await wrapped(counting(counter), async () => {
      for (let cycle = 0; cycle < 40; cycle++) {
        // WebGPU's start-up check takes a software renderer a second, and `leftBehind` covers it.
        const compute = await openTarget(target === 'webgl' ? target : 'webgpu-unchecked');
        sums.push(await compute.reduce(ones(cycle)));
        compute.destroy();
      }
    });
    return { sums, live: counter.live, isCanvasLost: pagesOwn.isContextLost() };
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
  async routing(wasm) {
    let submits = 0;
    const count = (original, ...args) => {
      submits++;
      return original(...args);
    };
    const compute = await createCompute({ allowSoftware: true, wasm });
    const repeated = (times, step) => () =>
      compute.map(new Float32Array(2 ** 18), (v) => Array.from({ length: times }).reduce(step, v));
    const usesGpu = (work) =>
      wrapped([[GPUQueue.prototype, 'submit', count]], async () => {
        submits = 0;
        await work();
        return submits > 0;
      });
    const result = {
      backend: compute.backend,
      arithmetic: await usesGpu(repeated(32, (v) => v.mul(3).add(1))),
      functions: await usesGpu(repeated(4, (v) => v.sin())),
      smallSort: await usesGpu(() => compute.sort(ones(100))),
      largeReduce: await usesGpu(() => compute.reduce(ones(2 ** 18))),
      largeSort: await usesGpu(() => compute.argsort(ones(2 ** 18))),
      arithmeticAgain: await usesGpu(repeated(32, (v) => v.mul(3).add(1))),
    };
    compute.destroy();
    return result;
  },
});
