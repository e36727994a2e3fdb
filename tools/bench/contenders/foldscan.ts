import { type BufferRef, type Compute, type ComputeBuffer, createCompute, type Plan, type Planner } from 'foldscan';
import { encode, native } from 'foldscan/webgpu';
import { openTarget } from '../../harness/targets.js';
import type { Output } from '../checks.js';
import { type Input, indices, inputOf } from '../inputs.js';
import type { Batch } from '../measure.js';
import { type Contender, encoding, lazy } from '../trial.js';
import { checkedPartOf, TRANSFER_WORKS, viewOf, WORKS, type Work } from '../works.js';
import { transfer } from './transfers.js';

type Runner = (plan: Plan, marker: ComputeBuffer) => Batch;

const byEncoding: Runner = (plan, marker) => encoding(native(marker).device, (encoder) => encode(plan, encoder));

/** Reads keep their order with runs, so reading any one word waits for them all. */
const byRunning: Runner = (plan, marker) => (runs) => {
  for (let run = 0; run < runs; run++) plan.run();
  return marker.read();
};

/** Every buffer in a call's result. */
const buffersIn = (result: object): BufferRef[] =>
  'capacity' in result ? [result as BufferRef] : Object.values(result).flatMap(buffersIn);

/** A plan on data that stays on the device. With `copies`, each run writes its inputs and reads what is checked. */
function planned(open: () => Promise<Compute>, runner: Runner, copies = false): Contender {
  const instance = lazy(open);
  return async (name, x) => {
    const [compute, work] = [await instance(), WORKS[name] as Work];
    if (name in TRANSFER_WORKS) return transfer(compute, name, x);
    const inputs = new Map<ComputeBuffer, Input>();
    const upload = (input: Input): ComputeBuffer => {
      const buffer = compute.buffer(input) as ComputeBuffer;
      inputs.set(buffer, input);
      return buffer;
    };
    const [marker, given] = [Uint32Array.of(0), viewOf(work, x)].map(upload);
    // A first recording, which compiles nothing, uploads the other inputs. They then do not count as preparing the plan.
    const others: ComputeBuffer[] = [];
    const record = (p: Planner): object => {
      let taken = 0;
      const next = (make: () => Input): ComputeBuffer => (others[taken++] ??= upload(make()));
      const values = (): BufferRef<'u32'> => next(() => indices(x.length)) as BufferRef<'u32'>;
      return work.call(p, given, values, (column) => next(() => inputOf(column, x.length)));
    };
    (await compute.plan((p) => void record(p))).destroy();
    await marker.read();
    const start = performance.now();
    const plan = await compute.plan((p) => {
      const result = record(p);
      const checked = checkedPartOf(work, result) as BufferRef;
      return { ...(buffersIn(result).filter((each) => each !== checked) as object), checked };
    });
    const planMilliseconds = performance.now() - start;
    const read = (): Promise<Output> => plan.outputs.checked.read();
    const runWithCopies: Batch = async (runs) => {
      for (let run = 0; run < runs; run++) {
        for (const [buffer, input] of inputs) buffer.write(input as never);
        plan.run();
        await read();
      }
    };
    return {
      batch: copies ? runWithCopies : runner(plan as Plan, marker),
      read,
      async details() {
        const steps = await plan.profile().catch(() => undefined);
        return { device: compute.report.at(-1)?.reason, scratchBytes: plan.memory.scratch, planMilliseconds, steps };
      },
      close: () => {
        for (const each of [plan, ...inputs.keys()]) each.destroy();
      },
    };
  };
}

const encoded = (open: () => Promise<Compute>): Contender => planned(open, byEncoding);
export const resident = (open: () => Promise<Compute>): Contender => planned(open, byRunning);
export const withCopies = (open: () => Promise<Compute>): Contender => planned(open, byRunning, true);

/** Array calls, which move the data to the device and back. */
export function arrayCalls(open: () => Promise<Compute>): Contender {
  const instance = lazy(open);
  return async (name, x) => {
    const [compute, work] = [(await instance()) as unknown as Planner, WORKS[name] as Work];
    // A work asks its input for its capacity, as it would a buffer.
    const view = viewOf(work, x);
    const given = Object.assign(view.subarray(0), { capacity: view.length }) as never;
    const values = lazy(() => indices(x.length) as never);
    let result: unknown;
    return {
      async batch(runs) {
        for (let run = 0; run < runs; run++)
          result = await work.call(compute, given, values, (column) => inputOf(column, x.length) as never);
      },
      read() {
        const checked = checkedPartOf(work, result);
        return typeof checked === 'number' ? [checked] : (checked as Output);
      },
      close() {},
    };
  };
}

/** What a browser that has only WebGL2 would choose. */
async function withoutWebgpu(): Promise<Compute> {
  Object.defineProperty(navigator, 'gpu', { value: undefined, configurable: true });
  return createCompute({ allowSoftware: true }).finally(() => Reflect.deleteProperty(navigator, 'gpu'));
}

export const FOLDSCAN = {
  foldscan: encoded(() => openTarget('webgpu')),
  'foldscan, a submit each': resident(() => openTarget('webgpu')),
  'foldscan, portable': encoded(() => openTarget('webgpu-portable')),
  'foldscan, WebGL2': resident(() => openTarget('webgl')),
  'foldscan, CPU': resident(() => openTarget('cpu')),
  'calls, automatic': arrayCalls(() => createCompute({ allowSoftware: true })),
  'calls, automatic without WebGPU': arrayCalls(withoutWebgpu),
  'calls, CPU': arrayCalls(() => openTarget('cpu')),
  'calls, WebGPU': arrayCalls(() => openTarget('webgpu')),
  'calls, WebGL2': arrayCalls(() => openTarget('webgl')),
};
