/** Inside a renderer that owns the device. */
import { createCompute, ifElse, kernel, loop, u32 } from 'foldscan';
import { encode, native, webgpu, wgsl, wrap } from 'foldscan/webgpu';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { create, globals } from 'webgpu';
import { takeErrors } from '../tools/harness/watch.js';
import { expectError } from './support/node.js';

const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = globals.GPUBufferUsage;
const gpu = create([]);
const counting = (length) => Uint32Array.from({ length }, (_, i) => i);

describe.each(['core', 'compatibility'])('on a borrowed device with the limits of %s mode', (featureLevel) => {
  let device: GPUDevice;
  let compute: Awaited<ReturnType<typeof createCompute>>;
  beforeAll(async () => {
    device = await (await gpu.requestAdapter({ featureLevel })).requestDevice();
    compute = await createCompute({ backend: webgpu({ device }) });
  });
  afterEach(() => expect(takeErrors()).toEqual([]));
  afterAll(() => device.destroy());

  function hostBuffer(words, usage = STORAGE | COPY_SRC | COPY_DST) {
    const buffer = device.createBuffer({ size: words.byteLength, usage, mappedAtCreation: true });
    new Uint32Array(buffer.getMappedRange()).set(words);
    buffer.unmap();
    return buffer;
  }

  /** Copies at its place in the encoder. The result reads the copy, once that is submitted. */
  function snapshot(encoder, buffer, length) {
    const staging = device.createBuffer({ size: 4 * length, usage: MAP_READ | COPY_DST });
    encoder.copyBufferToBuffer(buffer, 0, staging, 0, 4 * length);
    return () => staging.mapAsync(1).then(() => [...new Uint32Array(staging.getMappedRange())]);
  }

  function submitted(record) {
    const encoder = device.createCommandEncoder();
    const result = record(encoder);
    device.queue.submit([encoder.finish()]);
    return result;
  }

  test('a wrapped buffer of any size is read and assigned in place, and outlives destroy', async () => {
    const buffer = hostBuffer(counting(303).reverse());
    const x = wrap(compute, buffer, { type: 'u32', capacity: 301 });
    const plan = await compute.plan((p) => {
      p.assign(x, p.sort(x));
      return { sum: p.reduce(x) };
    });
    plan.run();
    expect([...(await plan.outputs.sum.read())]).toEqual([(302 * 303) / 2 - 1]);
    expect(native(x).buffer).toBe(buffer);
    x.destroy();
    expect(await submitted((encoder) => snapshot(encoder, buffer, 303))()).toEqual([...counting(303).slice(2), 1, 0]);
  });

  test.each([
    ['f64', Float64Array.of(0.1, -1e300, 5e-324), (v) => v.mul(3), (v) => v * 3],
    ['i64', BigInt64Array.of(2n ** 32n - 1n, -1n, -(2n ** 63n)), (v) => v.add(1), (v) => v + 1n],
  ])('a wrapped or native buffer of %s has the bytes of its typed array', async (type, data, fn, onHost) => {
    const wordsOf = ({ buffer }) => [...new Uint32Array(buffer)];
    // The odd word at the end is no part of an element.
    const buffer = hostBuffer(Uint32Array.from([...wordsOf(data), 77]));
    const x = wrap(compute, buffer, { type });
    expect([x.capacity, await x.read({ offset: 1 })]).toEqual([3, data.slice(1)]);
    await expectError(() => wrap(compute, buffer, { type, capacity: 4 }), 'invalid-argument', /capacity.*1 to 3/);

    const plan = await compute.plan((p) => {
      const y = p.map(x, fn);
      p.assign(x, y);
      return { y };
    });
    const y = native(plan.outputs.y);
    const reads = submitted((encoder) => {
      encode(plan, encoder);
      return [snapshot(encoder, y.buffer, 6), snapshot(encoder, y.length, 1), snapshot(encoder, buffer, 7)];
    });
    const expected = wordsOf(data.map(onHost));
    expect(await Promise.all(reads.map((read) => read()))).toEqual([expected, [3], [...expected, 77]]);
  });

  test('a WGSL step sees a 64-bit element as a vec2u, and a param as two u32, with the low word first', async () => {
    const spec = {
      inputs: { x: 'u64' },
      outputs: { swapped: 'u64', doubles: 'f64' },
      params: { extra: 'u32', mask: 'u64', pair: ['f64', 2] },
    };
    const code = `fn run(group: u32, local: u32) {
      if (local >= x_length) { return; }
      swapped[local] = x[local].yx ^ vec2u(params.mask[0], params.mask[1] + params.extra);
      doubles[local] = vec2u(params.pair[local % 2][0], params.pair[local % 2][1]);
    }`;
    const x = compute.buffer(BigUint64Array.of(1n, 2n ** 63n, 0n));
    const plan = await compute.plan(
      (p, params) => p.dispatch(wgsl(spec, { code, workgroupSize: 4 }), { x }, { params }),
      { params: spec.params },
    );
    plan.run({ extra: 2, mask: 2n ** 40n + 4n, pair: [0.1, -1e300] });
    const mask = 2n ** 40n + 2n ** 33n + 4n;
    expect(await plan.outputs.swapped.read()).toEqual(BigUint64Array.of(mask + 2n ** 32n, mask + 2n ** 31n, mask));
    expect(await plan.outputs.doubles.read()).toEqual(Float64Array.of(0.1, -1e300, 0.1));
  });

  test('an array call gives doubles to a WGSL step that declares them', async () => {
    const negate = wgsl(
      { inputs: { x: 'f64' }, outputs: { y: 'f64' } },
      { code: 'fn run(group: u32, local: u32) { y[group] = x[group] ^ vec2u(0, 1u << 31); }', workgroupSize: 1 },
    );
    expect(await compute.dispatch(negate, { x: [0.1, -0] })).toEqual({ y: Float64Array.of(-0.1, 0) });
  });

  test('two runs before one submit each have their own params, histogram edges and lengths', async () => {
    const x = compute.buffer(counting(2000));
    const plan = await compute.plan(
      (p, { below }) => ({
        kept: p.compact(x, (v) => v.lt(below)),
        bins: p.histogram(x, { bins: 2, range: [0, below] }),
        best: p.topK(x, below, { capacity: 100 }).indices,
      }),
      { params: { below: 'u32' } },
    );
    const { kept, bins, best } = Object.fromEntries(
      Object.entries(plan.outputs).map(([name, each]) => [name, native(each)]),
    );
    const record = (encoder, below) => {
      encode(plan, encoder, { below });
      return [snapshot(encoder, kept.length, 1), snapshot(encoder, bins.buffer, 2), snapshot(encoder, best.length, 1)];
    };
    const reads = submitted((encoder) => {
      const both = [10, 50].flatMap((below) => record(encoder, below));
      // Neither a run nor an encoder that is dropped disturbs them.
      plan.run({ below: 7 });
      record(device.createCommandEncoder(), 99);
      return both;
    });
    expect(await Promise.all(reads.map((read) => read()))).toEqual([[10], [5, 6], [10], [50], [25, 26], [50]]);
    expect((await plan.outputs.best.read()).length).toBe(50);

    plan.run({ below: 7 });
    expect(
      (await Promise.all(Object.values(plan.outputs).map((each) => each.read()))).map(({ length }) => length),
    ).toEqual([7, 2, 7]);
    expect([...(await plan.outputs.bins.read())]).toEqual([4, 4]);
    expect(native(plan.outputs.kept)).toEqual(kept);
  });

  test("a fixed range's edges do not depend on an encoder that was dropped", async () => {
    const x = compute.buffer(counting(2000));
    const plan = await compute.plan((p) => ({ bins: p.histogram(x, { bins: 2, range: [0, 10] }) }));
    encode(plan, device.createCommandEncoder());
    submitted((encoder) => encode(plan, encoder));
    expect([...(await plan.outputs.bins.read())]).toEqual([5, 6]);
  });

  test.each([
    [3, 4000],
    [4000, 3],
    [4000, 0],
  ])(
    'an input that goes from %i to %i elements between encode and submit counts as it is then',
    async (before, after) => {
      const x = wrap(compute, hostBuffer(counting(4000)), { type: 'u32', length: before });
      const plan = await compute.plan((p) => ({
        order: p.argsort(x, { descending: true, bits: 12 }),
        sums: p.scan(x),
      }));
      submitted((encoder) => {
        encode(plan, encoder);
        x.setLength(after);
      });
      expect(await plan.outputs.order.read()).toEqual(counting(after).reverse());
      expect(await plan.outputs.sums.read()).toEqual(counting(after).map((i) => (i * (i + 1)) / 2));
    },
  );

  test('a loop past its limit in an encoded run rejects the read', async () => {
    const x = compute.buffer(Uint32Array.of(3));
    const plan = await compute.plan((p) => ({ y: p.map(x, (v) => loop(0, v, u32(0), (j, sum) => sum.add(j))) }));
    submitted((encoder) => encode(plan, encoder));
    expect([...(await plan.outputs.y.read())]).toEqual([3]);
    x.write(Uint32Array.of(2 ** 21));
    submitted((encoder) => encode(plan, encoder));
    await expectError(() => plan.outputs.y.read(), 'limit', /loop/);
  });

  test('outputs are the vertices, indices and indirect arguments of a draw, with no readback', async () => {
    const drawArguments = kernel({ inputs: { count: 'u32' }, outputs: { words: 'u32' } }, (i, { count }) => ({
      words: ifElse(i.eq(0), count.at(0), i.eq(1).toU32()),
    }));
    const x = compute.buffer(Uint32Array.of(1, 0, 0, 1, 1, 0, 1, 0));
    const plan = await compute.plan((p) => {
      const indices = p.indicesWhere(x);
      const { words } = p.dispatch(drawArguments, { count: p.length(indices) }, { length: 5 });
      return { indices, words, places: p.map(x, (_, i) => i.toF32().sub(3.5).div(4)) };
    });
    const module = device.createShaderModule({
      code: `@vertex fn place(@location(0) x: f32) -> @builtin(position) vec4f { return vec4f(x, 0, 0, 1); }
        @fragment fn paint() -> @location(0) u32 { return 9u; }`,
    });
    const pipeline = device.createRenderPipeline({
      layout: 'auto',
      vertex: {
        module,
        buffers: [{ arrayStride: 4, attributes: [{ shaderLocation: 0, offset: 0, format: 'float32' }] }],
      },
      fragment: { module, targets: [{ format: 'r32uint' }] },
      primitive: { topology: 'point-list' },
    });
    const texture = device.createTexture({ size: [8, 1], format: 'r32uint', usage: 17 });
    const pixels = hostBuffer(new Uint32Array(8));
    const read = submitted((encoder) => {
      encode(plan, encoder);
      const pass = encoder.beginRenderPass({
        colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
      });
      pass.setPipeline(pipeline);
      pass.setVertexBuffer(0, native(plan.outputs.places).buffer);
      pass.setIndexBuffer(native(plan.outputs.indices).buffer, 'uint32');
      pass.drawIndexedIndirect(native(plan.outputs.words).buffer, 0);
      pass.end();
      encoder.copyTextureToBuffer({ texture }, { buffer: pixels }, [8, 1]);
      return snapshot(encoder, pixels, 8);
    });
    expect(await read()).toEqual([9, 0, 0, 9, 9, 0, 9, 0]);
  });

  test('what cannot be wrapped, shown or encoded is refused with its cause', async () => {
    const type = { type: 'u32' };
    const storageOnly = wrap(compute, hostBuffer(counting(4), STORAGE), type);
    const onCpu = await createCompute({ backend: 'cpu' });
    const plan = await compute.plan((p) => ({ sum: p.reduce(storageOnly) }));
    const gone = compute.buffer('u32', 1);
    gone.destroy();
    const cases = [
      [() => wrap(compute, hostBuffer(counting(4), COPY_DST), type), 'invalid-argument', /STORAGE/],
      [() => wrap(compute, hostBuffer(counting(4)), { ...type, length: 5 }), 'invalid-argument', /length.*0 to 4/],
      [() => wrap(compute, counting(4), type), 'invalid-argument', /GPUBuffer/],
      [() => wrap(onCpu, hostBuffer(counting(4)), type), 'unsupported', /cpu backend.*WebGPU/],
      [() => storageOnly.read(), 'invalid-argument', /COPY_SRC/],
      [() => storageOnly.write(counting(4)), 'invalid-argument', /COPY_DST/],
      [() => compute.buffer('u32', 4).setLength(1), 'invalid-argument', /length.*0 to 0/],
      [() => native(onCpu.buffer('u32', 1)), 'unsupported', /cpu backend/],
      [() => native(gone), 'destroyed', /destroy/],
      [() => encode(plan, device), 'invalid-argument', /GPUCommandEncoder/],
      [() => plan.profile(), 'unsupported', /timestamp-query/],
    ];
    for (const [action, code, message] of cases) await expectError(action, code, message);
  });

  test('a wrapped buffer that the host destroys gives an error, and no zeros', async () => {
    const buffer = hostBuffer(counting(4));
    const x = wrap(compute, buffer, { type: 'u32' });
    const plan = await compute.plan((p) => ({ sum: p.reduce(x) }));
    buffer.destroy();
    plan.run();
    await expectError(() => plan.outputs.sum.read(), 'unsupported', /destroyed/);
    expect(takeErrors()).toEqual([expect.stringMatching(/destroyed/)]);
  });
});
