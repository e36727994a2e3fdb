import { runInNewContext } from 'node:vm';
import { createCompute } from 'foldscan';
import { webgl } from 'foldscan/webgl';
import { webgpu } from 'foldscan/webgpu';
import { describe, expect, test } from 'vitest';
import { detached } from './support/inputs.js';
import { expectError, useCompute } from './support/node.js';

const u32 = Uint32Array.of(3, 1, 2);
const f32 = Float32Array.of(3, 1, 2);

const BAD_CALLS = [
  [(c) => c.sort(), /x must be a typed array.*, but is undefined/],
  [(c) => c.sort('abc'), /x must be .*, but is 'abc'/],
  [(c) => c.reduce(new DataView(new ArrayBuffer(8))), /but is a DataView/],
  [(c) => c.reduce(c.buffer(u32)), /but is a buffer of u32/],
  [(c) => c.scan(detached(Uint32Array)), /x has no memory: its buffer was detached/],
  [(c) => c.reduce(u32, { op: 'mean' }), /op must be .*'sum'.*, but is 'mean'/],
  [(c) => c.reduce(f32, { op: 'xor' }), /op 'xor' is for u32 and i32 elements, but these are f32/],
  [(c) => c.reduce(u32, 'max'), /options of reduce\(\) must be an object, but is 'max'/],
  [(c) => c.reduce(u32, { exclusive: true }), /unknown key 'exclusive'/],
  [(c) => c.scan(u32, { exclusive: 1 }), /exclusive must be true or false, but is 1/],
  [(c) => c.sort(u32, { decending: true }), /unknown key 'decending'. It takes 'descending', 'bits'/],
  [(c) => c.sort(u32, (a, b) => a - b), /must be an object, but is a function/],
  [(c) => c.sort(u32, { bits: 0 }), /bits must be an integer from 1 to 32, but is 0/],
  [(c) => c.argsort(u32, { bits: 33 }), /from 1 to 32, but is 33/],
  [(c) => c.sort(f32, { bits: 16 }), /bits is for unsigned keys, but these are f32/],
  [(c) => c.sortByKey(u32, new Float32Array(2)), /keys has length 3 and values 2/],
  [(c) => c.sortByKey(u32, new Float32Array(5000)), /keys has length 3 and values 5000/],
  [(c) => c.buffer('f16', 4), /type must be one of 'u32', 'i32', 'f32', 'u64', 'i64', 'f64', but is 'f16'/],
  [(c) => c.buffer('u32', -1), /capacity must be an integer of at least 0, but is -1/],
  [(c) => c.buffer('u32'), /capacity must be .*, but is undefined/],
  [(c) => c.buffer(u32, 10), /With a capacity, the first argument must be one of/],
  [(c) => c.buffer('u32', 2).write(u32), /needs a capacity of 3, but the buffer's is 2/],
  [(c) => c.buffer('u32', 4).write(f32), /data is f32, but the buffer holds u32/],
  [(c) => c.buffer('u32', 9).write(u32, { offset: 1 }), /offset must be an integer from 0 to 0, but is 1/],
  [(c) => c.buffer(u32).read({ offset: 0.5 }), /offset must be an integer/],
  [(c) => c.plan(), /must be a function/],
  [
    (c) => c.plan((p) => ({ sorted: p.sort(u32) })),
    /x must be a buffer, from compute.buffer\(\).*, but is a Uint32Array/,
  ],
  [
    (c) => c.plan((p) => p.sort(c.buffer(u32))),
    /What a plan's function returns must be an object, but is a buffer of u32/,
  ],
  [(c) => c.plan(() => ({ total: 5 })), /The output 'total' must be a buffer/],
  [(c) => c.plan(async () => ({})), /must not be async/],
];

describe.each(['cpu', 'webgpu-portable'])('on %s', (target) => {
  const it = useCompute(target);

  test.each(BAD_CALLS)('%s is refused, and the instance still works', async (action, message) => {
    await expectError(() => action(it.compute), 'invalid-argument', message);
    expect(await it.compute.reduce(u32)).toBe(6);
  });

  test('an array call rejects, and never throws', async () => {
    await expect(it.compute.argmin(null)).rejects.toThrow(/but is null/);
  });

  test('a buffer past the limit is refused with the limit', async () => {
    const { maxStreamLength } = it.compute.limits;
    await expectError(() => it.compute.buffer('f32', maxStreamLength + 1), 'limit', `at most ${maxStreamLength}`);
  });

  test('arrays from another realm and over shared memory are taken', async () => {
    expect(await it.compute.reduce(runInNewContext('new Int32Array([4, -9])'))).toBe(-5);
    const shared = new Float32Array(new SharedArrayBuffer(12));
    shared.set(f32);
    expect(await it.compute.scan(shared)).toEqual(Float32Array.of(3, 4, 6));
    expect(await it.compute.scan(shared)).toEqual(Float32Array.of(3, 4, 6));
  });

  test('inputs are left as they were, and results own their memory', async () => {
    const sorted = await it.compute.sort(f32);
    expect(f32).toEqual(Float32Array.of(3, 1, 2));
    expect(sorted.buffer.byteLength).toBe(12);
  });
});

test.each([
  [() => createCompute({ backend: 'cuda' }), /backend must be 'webgpu', 'webgl', 'cpu'.*, but is 'cuda'/],
  [() => createCompute({ backend: webgpu }), /the result of a call such as webgpu\(\).*, but is a function/],
  [() => createCompute({ backend: [] }), /at least one backend/],
  [() => createCompute({ backends: ['cpu'] }), /unknown key 'backends'/],
  [() => webgpu({ tier: 'fastest' }), /tier must be one of 'portable', 'fast'/],
  [() => webgl({ keep: false }), /keep must be one of 'all', 'bindings', but is false/],
  [() => webgpu({ device: {} }), /device must be a GPUDevice/],
])('%s is refused', (action, message) => expectError(action, 'invalid-argument', message));
