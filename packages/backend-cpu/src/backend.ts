import {
  type Abilities,
  type AnyOp,
  allocate,
  type Backend,
  type ComputeError,
  type HostMemory,
  type Into,
  MAX_LENGTH,
  type Op,
  onDemand,
  type Program,
  ScratchPool,
  type StepTime,
} from '@foldscan/core';
import { type CpuBuffer, type Scratch, signed, type Task } from './buffer.js';
import { isBuiltin, prepareBuiltinReduce } from './builtin-reduce.js';
import { type Compiling, compileAll, directCallsFor, SHORTEST_COMPILED } from './compiling.js';
import { prepareKernel } from './kernel.js';
import { F32_PRIMITIVES } from './primitives.js';
import { BIT_PRIMITIVES, DOUBLE_PRIMITIVES, loadRareLoops } from './rare-primitives.js';
import { prepareSort } from './sort.js';
import type { Reader } from './source.js';

/** With `read`, that computes the op's source. */
type Prepare = (op: never, scratch: Scratch, read?: Reader) => Task;

const AT_HAND: Partial<Record<AnyOp<CpuBuffer>['kind'], Prepare>> = {
  kernel: prepareKernel,
  sort: (op, scratch) => prepareSort(op, scratch),
};

const loadLongSort = onDemand("the CPU's sort of 64-bit keys", () => import('./long-sort.js'));
const loadStatistics = onDemand("the CPU's statistics", () => import('./statistics/on-demand.js'));
const loadQuantiles = onDemand("the CPU's statistics", () => import('./statistics/quantiles.js'));
const loadSegments = onDemand("the CPU's segments", () => import('./segments/on-demand.js'));
const loadFolds = onDemand("the CPU's scans and reductions", () => import('./folds.js'));
const loadPlacing = onDemand("the CPU's compact, histogram and scatter", () => import('./placing.js'));
const loadWholeSum = onDemand("the CPU's statistics", () => import('./direct/whole-sum.js'));
const loadGroupReduce = onDemand("the CPU's statistics", () => import('./group-reduce.js'));
const loadDirect = onDemand("the CPU's loops", () => import('./direct/on-demand.js'));

async function preparerOf(op: AnyOp<CpuBuffer>): Promise<Prepare> {
  const { kind } = op;
  if (op.kind === 'direct')
    return op.loop.name === 'sum' ? (await loadWholeSum()).prepareWholeSum : (await loadDirect()).prepareDirect;
  if (kind === 'compact' || kind === 'histogram' || kind === 'scatter') return (await loadPlacing()).PLACING[kind];
  if (kind === 'shortlist' || 'segments' in op || 'cut' in op)
    return (await Promise.all([loadSegments(), loadFolds()]))[0].prepareSegmented;
  if (op.kind === 'reduce') return isBuiltin(op.combiner) ? prepareBuiltinReduce : (await loadFolds()).prepareReduce;
  if (kind === 'groupReduce') return (await loadGroupReduce()).prepareGroupReduce;
  if (kind === 'scan') return (await loadFolds()).prepareScan;
  if (kind === 'quantiles') return (await loadQuantiles()).prepareQuantiles;
  return (
    AT_HAND[kind] ??
    (kind === 'longSort' ? (await loadLongSort()).prepareLongSort : (await loadStatistics()).prepareStatistic)
  );
}

/** Shorter results are copied, which costs less than new memory for the next run. */
const SHORTEST_GIVEN_AWAY = 4096;

const HOST_MEMORY: HostMemory<CpuBuffer> = {
  createEmpty: (capacity) => ({ capacity, words: new Int32Array(0) }),
  lend(buffer, words) {
    buffer.words = signed(words);
  },
  lengthIn: ({ words }) => words[0],
  take(buffer, count) {
    const { words } = buffer;
    // Words that must be copied anyway are kept for the next run.
    const isGivenAway = count >= SHORTEST_GIVEN_AWAY && words.length === count;
    if (isGivenAway) buffer.words = new Int32Array(0);
    return new Uint32Array((isGivenAway ? words : words.slice(0, count)).buffer as ArrayBuffer);
  },
};

/** JavaScript folds segments one by one only if they are this long on average. Shorter ones are quicker as one scan. */
const LEAST_MEAN_SEGMENT = 64;

/** Its work is done by the time `dispatch` returns. */
export class CpuBackend implements Backend<CpuBuffer> {
  readonly description: string;
  /** Some engines allow no array of 2 GiB or more. */
  readonly maxLength = 2 ** 29 - 2 ** 20;
  /** Where a longer one cannot be had, the error is `out-of-memory`. */
  readonly maxStreamLength = MAX_LENGTH;
  readonly host = HOST_MEMORY;
  readonly takes: Abilities = {
    compact: true,
    histogram: true,
    statistics: true,
    segments: (capacity, count) => this.#takesSegments(capacity, count),
    direct: (call, capacity) => capacity >= this.#shortest && capacity <= this.maxLength && this.#direct.includes(call),
    compiles: () => !!this.#compiling && !this.#compiling.isLean,
    mergeBySorting: true,
    doubleHistogram: true,
    longSort: true,
    product: true,
    anyWidth: true,
    sortEncoding: true,
    knownOperators: true,
    primitives: [...Object.keys(F32_PRIMITIVES), ...DOUBLE_PRIMITIVES, ...BIT_PRIMITIVES],
  };
  readonly lost = new Promise<ComputeError>(() => {});
  readonly #compiling: Compiling | undefined;
  /** The least capacity of a call that is worth a download of its own. */
  readonly #shortest: number;
  readonly #direct: readonly string[];

  /** Without `compiling` it is plain JavaScript, and the reference for `verify`. */
  constructor(compiling?: Compiling, shortest = compiling?.shortest ?? SHORTEST_COMPILED) {
    this.#shortest = shortest;
    this.#direct = directCallsFor(compiling);
    this.#compiling = compiling;
    this.description = `${compiling ? 'WebAssembly' : 'JavaScript'} on the CPU`;
  }

  #takesSegments(capacity: number, count: number): boolean {
    return capacity >= Math.max(this.#shortest, this.takes.compiles?.() ? 0 : LEAST_MEAN_SEGMENT * count);
  }

  createBuffer(capacity: number): CpuBuffer {
    return { capacity, words: signed(allocate(capacity)) };
  }

  write(buffer: CpuBuffer, offset: number, words: Uint32Array): void {
    buffer.words.set(signed(words), offset);
  }

  async read(
    buffer: CpuBuffer,
    offset: number,
    count: number,
    wanted?: Promise<number>,
    into: Into = allocate,
  ): Promise<Uint32Array<ArrayBuffer>> {
    const copy = wanted ? allocate(count) : into(count);
    copy.set(buffer.words.subarray(offset, offset + count));
    return wanted ? copy.slice(0, await wanted) : copy;
  }

  /** Programs may still refer to the buffer, which would keep its words from the garbage collector. */
  destroyBuffer(buffer: CpuBuffer): void {
    buffer.words = new Int32Array(0);
  }

  async prepare(ops: readonly Op<CpuBuffer>[]): Promise<Program> {
    const compiling = Promise.all(compileAll(ops, this.#compiling));
    const [compiled, preparers] = await Promise.all([
      compiling,
      compiling.then((each) => Promise.all(ops.map((op, k) => (each[k]?.task ? undefined : preparerOf(op))))),
      ...ops.map(loadRareLoops),
    ]);
    const scratch = new ScratchPool<CpuBuffer>(this);
    const tasks = ops.map((op, k) => {
      scratch.releaseAll();
      return compiled[k]?.task ?? (preparers[k] as Prepare)(op as never, scratch, compiled[k]?.read);
    });
    const run = (k: number, params: Uint32Array, lengths: readonly (number | undefined)[]): void =>
      tasks[k](lengths[k] ?? ops[k].length.words[0], params);
    return {
      scratchBytes: scratch.bytes + compiled.reduce((most, each) => Math.max(most, each?.scratchBytes ?? 0), 0),
      dispatch(params, lengths): undefined {
        for (let k = 0; k < tasks.length; k++) run(k, params, lengths);
      },
      profile(params, lengths): Promise<StepTime[]> {
        const times = ops.map(({ label, kind }, k) => {
          const start = performance.now();
          run(k, params, lengths);
          return { label: `${label} (${kind})`, milliseconds: performance.now() - start };
        });
        return Promise.resolve(times);
      },
      destroy: () => scratch.destroy(),
    };
  }

  /** The garbage collector frees what is left. */
  destroy(): void {}
}
