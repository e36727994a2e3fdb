/**
 * `verify`: runs a plan one op at a time, and repeats each op on the CPU from the device's own inputs. So the op that
 * went wrong is the one named, and a rounding difference in one step cannot pass for a fault in the next.
 */
import type { Backend, DeviceBuffer, Outcome, Program } from '../contract/backend.js';
import { ComputeError } from '../contract/errors.js';
import { type AnyOp, type Cut, type KernelOp, mapBuffers, type Op, readsOf, writesOf } from '../contract/ops.js';
import type { DataType } from '../contract/types.js';
import { isFloat, viewAs, wordsIn } from '../elements/types.js';
import type { Step, Store } from '../passes/steps.js';
import { type Engine, firstFailure } from './engine.js';
import { productToleranceOf, toleranceOf } from './tolerance.js';

type Contents = Map<Store, Uint32Array>;
type DeviceOf = (store: Store) => DeviceBuffer | undefined;
type Elements = Float64Array;

/** Gives the contents of every store that the ops touch, after them. */
async function runOnCpu(
  cpu: Backend,
  ops: readonly AnyOp<Store>[],
  before: Contents,
  params: Uint32Array,
): Promise<Contents> {
  const buffers = new Map<Store, DeviceBuffer>();
  const bufferOf = (store: Store): DeviceBuffer => {
    const buffer = buffers.get(store) ?? cpu.createBuffer(store.capacity);
    const fixed = store.column?.fixed;
    const words = before.get(store) ?? (fixed ? Uint32Array.of(fixed) : undefined);
    if (words && !buffers.has(store)) cpu.write(buffer, 0, words);
    buffers.set(store, buffer);
    return buffer;
  };
  const program = await cpu.prepare(ops.map((op) => mapBuffers(op, bufferOf) as Op<DeviceBuffer>));
  program.dispatch(params, []);
  return new Map(
    await Promise.all(
      [...buffers].map(async ([store, buffer]) => [store, await cpu.read(buffer, 0, store.capacity)] as const),
    ),
  );
}

function totalsIn(op: AnyOp<Store>, cut: Cut, k: number, wordIn: (cell: Store) => number): number {
  if (cut.by === 'rows') {
    const length = wordIn(op.length);
    return Math.floor(length / cut.size) * Math.ceil(cut.size / cut.chunk) + Math.ceil((length % cut.size) / cut.chunk);
  }
  if (cut.by === 'offsets') return Math.max(0, wordIn(op.cells[op.cells.length - 1]) - 1);
  return k === op.outputs.length - 1 ? 1 : wordIn(op.outputs[op.outputs.length - 1] as Store);
}

/** How many words of an output are specified. */
function specifiedWords(op: AnyOp<Store>, k: number, wordIn: (cell: Store) => number): number {
  switch (op.kind) {
    case 'kernel':
      return wordIn(op.length) * op.widths[k];
    case 'reduce':
      return op.cut ? totalsIn(op, op.cut, k, wordIn) : 1;
    case 'compact':
      return k === 0 ? wordIn(op.outputs[1]) : 1;
    case 'histogram':
      return op.outputs[0].capacity;
    case 'accumulate':
      return wordIn(op.cells[op.groupCount]) * wordsIn(op.accumulators[k].gives);
    case 'groupReduce':
      return wordIn(op.cells[op.groupCount]);
    case 'scatter':
      return wordIn(op.cells[0]);
    case 'native':
      return wordIn(op.cells[op.cells.length - op.outputs.length + k]) * wordsIn(op.outputs[k].type ?? 'u32');
    default:
      return wordIn(op.length);
  }
}

/** The elements in the first `words` words of a store. A store of low words is joined with that of the high ones. */
function elementsIn(contents: Contents, store: Store, words: number): Elements {
  const own = (contents.get(store) as Uint32Array).subarray(0, words);
  const high = store.high && contents.get(store.high);
  if (store.high && (!high || store.high === store)) return new Float64Array(0);
  const joined = high ? new Uint32Array(2 * own.length).map((_, at) => (at % 2 ? high : own)[at >> 1]) : own;
  return viewAs((store.type ?? 'u32') as 'f64', joined);
}

/**
 * Partial products as significands and exponents. Two that are close can have words that are not; see
 * emulation/product.ts for those. The significand of a zero, an infinity or a NaN is that value.
 */
function partialProducts(type: DataType, [exponents, ...floats]: Uint32Array[]): (i: number) => [number, number] {
  const unit = 2 ** (type === 'f32' ? 23 : 20);
  return (i) => {
    const high = floats[floats.length - 1][i];
    const sign = high >>> 31 ? -1 : 1;
    if (high & unit) return [sign * [0, 0, Infinity, NaN][high & 3], 0];
    const low = type === 'f32' ? 0 : floats[0][i] / 2 ** 32;
    return [sign * (1 + ((high % unit) + low) / unit), exponents[i] | 0];
  };
}

function mismatchOfProducts(
  step: Step,
  stores: Store[],
  count: number,
  factors: number,
  results: Contents[],
): string | undefined {
  const [right, found] = results.map((contents) =>
    partialProducts(
      step.productOf as DataType,
      stores.map((store) => contents.get(store) as Uint32Array),
    ),
  );
  const allowed = productToleranceOf(step, factors);
  for (let i = 0; i < count; i++) {
    const [[a, ofA], [b, ofB]] = [found(i), right(i)];
    const isClose = (Object.is(a, b) && ofA === ofB) || Math.abs((a / b) * 2 ** (ofA - ofB) - 1) <= allowed;
    if (!isClose) return `at index ${i}: it gave ${a} * 2 ** ${ofA}, and the CPU ${b} * 2 ** ${ofB}`;
  }
  return undefined;
}

/** For a reduce or a scan that rounds: a kernel that stores its terms. A function may have made those far larger than its inputs. */
function termsOf({ op, productOf }: Step): KernelOp<Store> | undefined {
  if ((op.kind !== 'reduce' && op.kind !== 'scan') || op.combiner.exact || productOf) return undefined;
  const outputs = op.source.routine.results.map(
    (_, k): Store => ({ capacity: op.capacity, type: op.outputs[k]?.type }),
  );
  for (const [k, output] of op.outputs.entries())
    if (output?.high) outputs[k].high = outputs[k + +(output.high !== output)];
  const { cut: _, ...whole } = op;
  return { ...whole, kind: 'kernel', outputs, widths: outputs.map(() => 1) };
}

function firstMismatch(right: Elements, found: Elements, allowed: (value: number) => number): string | undefined {
  const differs = (value: number, i: number): boolean =>
    !Object.is(value, found[i]) && !(typeof value === 'number' && Math.abs(value - found[i]) < allowed(value));
  const index = right.findIndex(differs);
  return index < 0 ? undefined : `at index ${index}: it gave ${found[index]}, and the CPU ${right[index]}`;
}

/** Where an output of the device first differs from the CPU's by more than rounding. */
function mismatchIn(step: Step, k: number, before: Contents, results: Contents[], terms?: Store): string | undefined {
  const { op, productOf } = step;
  const store = op.outputs[k] as Store;
  const wordIn = (cell: Store): number => (before.get(cell) ?? (results[0].get(cell) as Uint32Array))[0];
  const count = specifiedWords(op, k, wordIn);
  const ofProduct =
    productOf && 'combiner' in op && op.combiner
      ? op.outputs.slice(0, op.combiner.identity.length).slice(-1 - wordsIn(productOf))
      : [];
  if (productOf && ofProduct.includes(store)) {
    // A scan that was split for want of bindings has only some of the words, which say nothing alone.
    if (!ofProduct.every(Boolean)) return undefined;
    return mismatchOfProducts(step, ofProduct as Store[], count, wordIn(op.length), results);
  }

  const [right, found] = results.map((contents) => elementsIn(contents, store, count));
  if (!isFloat(store.type ?? 'u32')) return firstMismatch(right, found, () => 0);
  // Inputs are read whole, and past their length they hold anything.
  const length = Math.max(1, wordIn(op.length));
  const floats = op.inputs
    .filter((input) => isFloat(input.type ?? 'u32') && before.has(input))
    .map((input) => elementsIn(before, input, length * (input.high ? 1 : wordsIn(input.type as DataType))));
  if (terms) floats.push(elementsIn(results[0], terms, wordIn(op.length)));
  return firstMismatch(right, found, toleranceOf(step, right, floats, store.type === 'f64'));
}

function dispatchCompared(
  engine: Engine,
  cpu: Backend,
  deviceOf: DeviceOf,
  step: Step,
  params: Uint32Array,
  dispatch: () => Outcome | undefined,
): Outcome | undefined {
  const { op, reference } = step;
  // Native code without a fallback has nothing to be compared with.
  const ops = (reference ?? [step]).map((each) => each.op);
  if (ops.length === 0) return dispatch();
  const snapshot = async (stores: readonly Store[]): Promise<Contents> => {
    const read = (store: Store): Promise<Uint32Array> =>
      engine.copy(deviceOf(store) as DeviceBuffer, 0, store.capacity);
    return new Map(await Promise.all(stores.map(async (store) => [store, await read(store)] as const)));
  };
  const produced = ops.flatMap(writesOf);
  const inputs = snapshot(
    [...new Set([op, ...ops].flatMap(readsOf))].filter((store) => deviceOf(store) && !produced.includes(store)),
  );
  const dispatched = dispatch();
  const outputs = snapshot(writesOf(op));

  const compare = async (): Promise<ComputeError | undefined> => {
    const [before, actual] = await Promise.all([inputs, outputs]);
    const terms = termsOf(step);
    const expected = await runOnCpu(cpu, terms ? [op, terms] : ops, before, params);
    for (const [k, store] of op.outputs.entries()) {
      const mismatch = store && mismatchIn(step, k, before, [expected, actual], terms?.outputs[k]);
      if (mismatch)
        return new ComputeError(
          'mismatch',
          `${op.label} on ${engine.name} disagrees with the CPU in output ${k} ${mismatch}.`,
        );
    }
    return undefined;
  };
  return firstFailure([dispatched, compare().catch((error) => error)]);
}

export async function prepareVerified(
  engine: Engine,
  cpu: Backend,
  steps: readonly Step[],
  deviceOf: DeviceOf,
): Promise<Program> {
  const ops = steps.map(({ op }) => mapBuffers(op, deviceOf) as Op<DeviceBuffer>);
  const settled = await Promise.allSettled(ops.map((op) => engine.backend.prepare([op])));
  const programs = settled.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  const destroy = (): void => {
    for (const program of programs) program.destroy();
  };
  const failed = settled.find((each) => each.status === 'rejected');
  if (failed) {
    destroy();
    throw failed.reason;
  }
  return {
    scratchBytes: programs.reduce((sum, { scratchBytes }) => sum + scratchBytes, 0),
    shaders: programs.flatMap(({ shaders }) => shaders ?? []),
    dispatch: (params, lengths) =>
      firstFailure(
        steps.map((step, k) =>
          dispatchCompared(engine, cpu, deviceOf, step, params, () => programs[k].dispatch(params, [lengths[k]])),
        ),
      ),
    destroy,
  };
}
