import type { DeviceBuffer, Outcome, Program as Prepared } from '../contract/backend.js';
import { invalid } from '../contract/errors.js';
import { mapBuffers, type Op, readsOf, writesOf } from '../contract/ops.js';
import { viewAs, wordsIn } from '../elements/types.js';
import type { Expression } from '../graph/expression.js';
import { allocate, type Slot } from '../passes/allocate.js';
import type { Step, Steps, Store } from '../passes/steps.js';
import type { Column } from '../program/column.js';
import { evaluateLengths } from '../program/host-lengths.js';
import type { LengthOptions, Node, TableOptions } from '../program/node.js';
import { type Compiled, compile, type Recorded } from './compile.js';
import { type Engine, firstFailure } from './engine.js';
import { type Alarm, HELD, type Memory } from './memory.js';

/** Another way for a run to reach the device than the program's own `dispatch`. */
export interface Launch {
  dispatch: (program: Prepared, ...args: Parameters<Prepared['dispatch']>) => Outcome | undefined;
  /** For work that the caller submits later, and perhaps never: a write that takes effect with that work. */
  deferWrite?(buffer: DeviceBuffer, words: Uint32Array): void;
}

const AT_ONCE: Launch = { dispatch: (program, params, lengths) => program.dispatch(params, lengths) };

export interface Surroundings {
  /** An array call's inputs and their lengths, which are written before each run. */
  readonly given?: readonly Column[];
  /** Where the columns that outlive the program are. */
  readonly held?: Pick<typeof HELD, 'get'>;
  /** For a plan that is growing: the memory that its results have, and the buffers that memory is about to get. */
  readonly kept?: ReadonlyMap<Store, Memory>;
  readonly staged?: ReadonlyMap<Memory, DeviceBuffer>;
}

/** The number that a constant or a param stands for. */
function numberOf({ literal, type = 'u32', args }: Expression, params: Uint32Array): number | bigint {
  const at = args[0]?.literal as number;
  return literal ?? viewAs(type, params.slice(at, at + wordsIn(type)))[0];
}

/** A program with its memory and its backend's shaders. Plans and array calls both run on this. */
export class Executable {
  /** The program as the passes left it. */
  readonly program: Compiled['program'];
  readonly compiled: Compiled;
  /** The faults that its own steps can have. */
  readonly alarms = new Map<Step, Alarm>();
  readonly #engine: Engine;
  readonly #steps: Steps;
  readonly #memory = new Map<Store, Memory>();
  /** What it allocated: for results, inputs and lengths, and as scratch. */
  readonly #dedicated: Memory[] = [];
  readonly #scratch = new Map<Slot, Memory>();
  /** The user's buffers, and other plans' outputs. */
  readonly #borrowed: Memory[] = [];
  /** Those of them whose earlier contents a run depends on, unlike a buffer that is only assigned. */
  readonly #sources: Memory[] = [];
  /** What a run leaves behind for others to read. */
  readonly #written: Memory[] = [];
  /** For each table, the numbers from which its contents came. */
  readonly #tables = new Map<Node, string>();
  #prepared: Prepared | undefined;
  /** After a deferred run, the host can never again be sure of what an earlier run left behind. */
  #wasDeferred = false;
  /** The bytes of its results and inputs. */
  keptBytes = 0;

  static async create(engine: Engine, recorded: Recorded, surroundings: Surroundings = {}): Promise<Executable> {
    engine.checkAlive();
    const compiled = engine.hasGrowth
      ? await (await engine.loadGrowth()).compileToFit(engine, recorded, surroundings.held ?? HELD)
      : await compile(engine, recorded);
    return Executable.of(engine, compiled as Compiled, surroundings);
  }

  static async of(engine: Engine, compiled: Compiled, surroundings: Surroundings = {}): Promise<Executable> {
    const made = new Executable(engine, compiled);
    try {
      made.#findMemory(surroundings);
      await made.#prepare(surroundings);
      return made;
    } catch (error) {
      made.destroy();
      throw error;
    }
  }

  private constructor(engine: Engine, compiled: Compiled) {
    this.#engine = engine;
    this.compiled = compiled;
    this.program = compiled.program;
    this.#steps = compiled.steps;
  }

  #findMemory({ given, kept, held: asRecorded = HELD }: Surroundings): void {
    const { held = asRecorded } = this.compiled;
    const engine = this.#engine;
    const { steps, tables } = this.#steps;
    const storesOf = (columns: readonly (Column | undefined)[]): Store[] =>
      columns.map((column) => this.#steps.storeOf(column as Column));
    const read = new Set(steps.flatMap(({ op }) => readsOf(op)));
    const written = new Set(steps.flatMap(({ op }) => writesOf(op)));
    const results = new Set(storesOf(this.program.results));
    const filled = new Set(storesOf([...(given ?? []), ...tables.flatMap(({ outputs }) => outputs)]));
    const alarms = steps.filter(({ faultIn }) => faultIn);
    const isAlarm = new Set(alarms.flatMap(({ op }) => writesOf(op)));

    const own: Store[] = [];
    for (const store of new Set([...results, ...written, ...read])) {
      const { column } = store;
      const isFixed = column?.fixed !== undefined;
      const memory = column && !isFixed && held.get(column);
      if (memory) this.#borrow(store, memory, read.has(store));
      else if (!(isFixed || written.has(store) || filled.has(store)))
        throw invalid(
          "A result from inside another plan was used. Return it from that plan, and use the plan's output.",
        );
      else if (column?.isLength || results.has(store) || filled.has(store) || isAlarm.has(store)) own.push(store);
    }

    for (const store of own) {
      const { capacity, column } = store;
      // An array call on the CPU lends its inputs, and has its results made to measure.
      const device =
        given && column && capacity > 1 && !tables.some(({ outputs }) => outputs[0] === column)
          ? engine.backend.host?.createEmpty(capacity)
          : undefined;
      const memory =
        kept?.get(store) ??
        (column?.isLength ? engine.allocateLength(column.fixed) : engine.allocate(capacity, device));
      if (!kept?.has(store)) this.#dedicated.push(memory);
      this.#memory.set(store, memory);
      if (!column?.isLength) this.keptBytes += 4 * capacity;
    }
    for (const [store, memory] of this.#memory) {
      if (written.has(store) && (results.has(store) || this.#borrowed.includes(memory))) this.#written.push(memory);
    }
    for (const [store, slot] of allocate(steps, (store) => this.#memory.has(store))) {
      if (!this.#scratch.has(slot)) this.#scratch.set(slot, engine.allocate(slot.capacity));
      this.#memory.set(store, this.#scratch.get(slot) as Memory);
    }
    for (const step of alarms) this.alarms.set(step, () => this.#readAlarm(step));
  }

  #borrow(store: Store, memory: Memory, isRead: boolean): void {
    if (memory.engine !== this.#engine)
      throw invalid(
        'A buffer belongs to another compute instance. Read it there, and write it to a buffer of this one.',
      );
    if (!memory.device) this.#engine.deviceOf(memory);
    this.#memory.set(store, memory);
    this.#borrowed.push(memory);
    if (isRead) this.#sources.push(memory);
  }

  async #prepare({ staged }: Surroundings): Promise<void> {
    const engine = this.#engine;
    const { steps } = this.#steps;
    const deviceOf = (store: Store): DeviceBuffer | undefined => {
      const memory = this.#memory.get(store);
      return memory && (staged?.get(memory) ?? memory.device);
    };
    const allocated = firstFailure([...this.#memory.keys()].map((store) => deviceOf(store)?.allocated));
    const preparing =
      engine.prepareVerified?.(steps, deviceOf) ??
      engine.backend.prepare(steps.map(({ op }) => mapBuffers(op, deviceOf) as Op<DeviceBuffer>));

    const [failure, prepared] = await engine.watch(Promise.allSettled([allocated, preparing]));
    if (prepared.status === 'fulfilled') this.#prepared = prepared.value;
    // A failed allocation comes first, since it is the cause of whatever else went wrong.
    if (failure.status === 'fulfilled' && failure.value) throw failure.value;
    if (prepared.status === 'rejected') throw prepared.reason;
  }

  /** It is undefined for a column that no op touches. */
  memoryOf(column: Column): Memory | undefined {
    return this.#memory.get(this.#steps.storeOf(column));
  }

  get scratchBytes(): number {
    return [...this.#scratch.keys()].reduce(
      (sum, { capacity }) => sum + 4 * capacity,
      this.#prepared?.scratchBytes ?? 0,
    );
  }

  get shaders(): NonNullable<Prepared['shaders']> {
    return this.#prepared?.shaders ?? [];
  }

  /** `given` are the words with which the params begin. */
  run(given: ArrayLike<number>, { dispatch, deferWrite }: Launch = AT_ONCE): void {
    this.#engine.checkAlive();
    for (const memory of this.#borrowed) this.#engine.deviceOf(memory);
    this.compiled.checkBuffers?.();
    if (deferWrite && !this.#wasDeferred) this.#distrustLengths();
    const params = new Uint32Array(this.#steps.params);
    params.set(given);
    const { ofSteps, changed, idle } = this.#followLengths(params);
    const tables = this.#computeTables(params);
    for (const memory of this.#written) {
      if (deferWrite) memory.expose();
      else memory.willChange();
    }
    for (const { node, key, words, canChange } of tables) {
      const memory = this.memoryOf(node.outputs[0] as Column) as Memory;
      if (deferWrite && canChange) deferWrite(this.#engine.deviceOf(memory), words);
      else this.#engine.write(memory, 0, words);
      this.#tables.set(node, key);
    }
    const dispatched = dispatch(this.#prepared as Prepared, params, ofSteps);
    for (const [memory, length] of changed) memory.known = length;

    // What is computed from a failed result has failed too.
    const own = [...this.alarms].flatMap(([step, alarm]) => (idle.has(step) && !deferWrite ? [] : alarm));
    const alarms = [...new Set([...this.#sources.flatMap((memory) => memory.alarms), ...own])];
    const rung = deferWrite ? [] : alarms.map((alarm) => alarm());
    const outcome = firstFailure([...this.#sources.map((memory) => memory.outcome), ...rung, dispatched]);
    for (const memory of this.#written) {
      memory.outcome = outcome;
      memory.alarms = deferWrite ? alarms : [];
    }
  }

  #lengthsWrittenBy({ op }: Step): Memory[] {
    return writesOf(op).flatMap((store) => (store.column?.isLength ? (this.#memory.get(store) as Memory) : []));
  }

  #distrustLengths(): void {
    this.#wasDeferred = true;
    for (const step of this.#steps.steps) for (const memory of this.#lengthsWrittenBy(step)) memory.isVolatile = true;
  }

  /**
   * The length to dispatch each step with, and what each length that the run writes will be, as far as the host can
   * know. The `idle` steps watch a domain that is empty, and so can find no fault. It changes nothing, so that a run
   * which fails a check leaves no trace.
   */
  #followLengths(params: Uint32Array): {
    ofSteps: (number | undefined)[];
    changed: Map<Memory, number | undefined>;
    idle: Set<Step>;
  } {
    const idle = new Set<Step>();
    const changed = new Map<Memory, number | undefined>();
    const known = (memory: Memory | undefined): number | undefined =>
      memory && (changed.has(memory) ? changed.get(memory) : memory.known);
    const ofSteps = this.#steps.steps.map((step) => {
      const { op, follows, node } = step;
      const [value, ...operands] = follows
        ? evaluateLengths(follows.elements, params, (column) => known(this.memoryOf(column)))
        : [];
      (follows?.options as LengthOptions | undefined)?.check?.(operands);
      let length = known(this.#memory.get(op.length));
      if (node.kind === 'watch' && known(this.memoryOf(node.domain.length)) === 0) {
        idle.add(step);
        // `verify` would find the alarm of an earlier run.
        if (!this.#engine.prepareVerified) length = 0;
      }
      for (const memory of this.#lengthsWrittenBy(step)) {
        // The usual case: the length is right from the last run, so the step is skipped.
        if (value !== undefined && value === known(memory)) length = 0;
        changed.set(memory, value);
      }
      return length;
    });
    return { ofSteps, changed, idle };
  }

  /** The tables whose numbers have changed since the last run. */
  #computeTables(params: Uint32Array): { node: Node; key: string; words: Uint32Array; canChange: boolean }[] {
    return this.#steps.tables.flatMap((node) => {
      const numbers = node.elements.map((element) => numberOf(element, params));
      const key = String(numbers);
      // A deferred run may rewrite a table at any time, unless that has no params.
      const canChange = node.elements.some(({ literal }) => literal === undefined);
      const isCurrent = key === this.#tables.get(node) && !(canChange && this.#wasDeferred);
      return isCurrent ? [] : [{ node, key, words: (node.options as TableOptions).wordsFor(numbers), canChange }];
    });
  }

  #readAlarm({ op, faultIn }: Step): Outcome | undefined {
    if (!this.#prepared) return undefined;
    return this.#engine.read(this.#memory.get(writesOf(op)[0]) as Memory, 0, 3).then(faultIn, (error) => error);
  }

  /** `spared` is memory that another takes over. */
  destroy(spared: readonly Memory[] = []): void {
    this.#prepared?.destroy();
    this.#prepared = undefined;
    for (const memory of [...this.#scratch.values(), ...this.#dedicated])
      if (!spared.includes(memory)) this.#engine.free(memory);
  }
}
