/** The longest sorts begin with single tiles, and change to double ones once those have compiled. */
import { createCompute } from 'foldscan';
import { encode, native } from 'foldscan/webgpu';
import { afterEach, expect, test, vi } from 'vitest';
import { globals } from 'webgpu';
import { FOR_SOFTWARE } from '../packages/backend-webgpu/src/tuning.js';
import { tunedWebgpu } from '../tools/harness/targets.js';
import { takeErrors, watchForErrors } from '../tools/harness/watch.js';
import { wrapped } from './support/wrapping.js';

watchForErrors(globals);
afterEach(() => expect(takeErrors()).toEqual([]));

const keys = new Uint32Array(3000).map((_, i) => Math.imul(i + 1, 0x9e3779b1));
const TRIAL_LENGTH = 1281;
const order = keys.map((_, i) => i).sort((a, b) => keys[a] - keys[b]);

/** Gives `work` a plan whose double tiles compile only as `gate` says, and a function that tells whether a run used them. */
async function withHeldPlan(work, spoil = (code) => code) {
  const compute = await createCompute({ backend: tunedWebgpu('portable', { ...FOR_SOFTWARE, hugeSort: 2000 }) });
  const gate = {};
  const opened = new Promise((open, fail) => Object.assign(gate, { open, fail }));
  const doubles = new Set();
  let used = [];
  const noteModule = (create, descriptor) => {
    const isDouble = descriptor.code.includes(`const ITEMS = ${2 * FOR_SOFTWARE.sort.items}u`);
    const module = create(isDouble ? { ...descriptor, code: spoil(descriptor.code) } : descriptor);
    if (isDouble) doubles.add(module);
    return module;
  };
  const hold = async (compile, descriptor) => {
    const pipeline = await compile(descriptor);
    if (doubles.has(descriptor.compute.module)) doubles.add(await opened.then(() => pipeline));
    return pipeline;
  };
  const noteUse = (set, pipeline) => {
    used.push(pipeline);
    set(pipeline);
  };
  const wrappers = [
    [globals.GPUDevice.prototype, 'createShaderModule', noteModule],
    [globals.GPUDevice.prototype, 'createComputePipelineAsync', hold],
    [globals.GPUComputePassEncoder.prototype, 'setPipeline', noteUse],
  ];
  await wrapped(wrappers, async () => {
    const x = compute.buffer(keys);
    const read = vi.spyOn(compute.engine.backend, 'read');
    // Only the two sorts of the trial read exactly so many words.
    const trialReads = () => read.mock.settledResults.filter(({ value }) => value?.length === TRIAL_LENGTH).length;
    const plan = await compute.plan((p) => ({ order: p.argsort(x) }));
    const runsDouble = async () => {
      used = [];
      plan.run();
      const isDouble = used.some((pipeline) => doubles.has(pipeline));
      expect(await plan.outputs.order.read()).toEqual(order);
      return isDouble;
    };
    await work({ plan, x, gate, runsDouble, trialReads });
  }).finally(() => compute.destroy());
}

const PATIENCE = { timeout: 60_000 };

test('a plan sorts before its double tiles are ready, and with them afterwards', () =>
  withHeldPlan(async ({ gate, runsDouble }) => {
    expect(await runsDouble()).toBe(false);
    gate.open();
    await vi.waitFor(async () => expect(await runsDouble()).toBe(true), PATIENCE);
  }));

test('a run that was encoded before the change is right when it is submitted after it', () =>
  withHeldPlan(async ({ plan, x, gate, runsDouble }) => {
    const { device } = native(x);
    const encoder = device.createCommandEncoder();
    encode(plan, encoder);
    gate.open();
    await vi.waitFor(async () => expect(await runsDouble()).toBe(true), PATIENCE);
    x.write(keys.slice().reverse());
    device.queue.submit([encoder.finish()]);
    expect(await plan.outputs.order.read()).toEqual(order.map((index) => keys.length - 1 - index));
  }));

test('if the double tiles do not compile, the single ones go on', () =>
  withHeldPlan(async ({ gate, runsDouble }) => {
    gate.fail(new Error('too many registers'));
    for (let run = 0; run < 3; run++) expect(await runsDouble()).toBe(false);
  }));

test('so they do if the double tiles give a wrong order', () =>
  withHeldPlan(
    async ({ gate, runsDouble, trialReads }) => {
      gate.open();
      await vi.waitFor(() => expect(trialReads()).toBe(2), PATIENCE);
      for (let run = 0; run < 3; run++) expect(await runsDouble()).toBe(false);
    },
    (code) => code.replace('ranks[pair] += zero;', 'ranks[pair] ^= 1u;'),
  ));

test('a plan can be destroyed while they compile', () =>
  withHeldPlan(async ({ plan, x, gate }) => {
    plan.destroy();
    gate.open();
    expect(await x.read()).toEqual(keys);
  }));
