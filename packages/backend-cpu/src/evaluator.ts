/** Runs a routine a block of elements at a time, which spreads the cost of interpreting it without any `eval`. */
import type { Assignment, Instruction, LoopInstruction, Routine } from '@foldscan/core';
import { type Analysis, analyse } from './analyse.js';
import type { CpuBuffer } from './buffer.js';
import { alternate, F32_PRIMITIVES, gather, PRIMITIVES, type Register, slide, WITH_UNIFORM } from './primitives.js';
import { rareLoops } from './rare-primitives.js';

type Action = (n: number) => void;

export interface Reads {
  readonly inputs: readonly CpuBuffer[];
  readonly cells: readonly CpuBuffer[];
}

/** A loop on a few elements must not pay for a whole block on each trip. */
function copy(n: number, { s: to }: Register, { s: from }: Register): void {
  if (n > 32) to.set(from);
  else for (let i = 0; i < n; i++) to[i] = from[i];
}

export class Evaluator {
  readonly parameters: readonly Int32Array[];
  readonly results: readonly Int32Array[];
  /** Whether all lanes of the first parameter are read, and not only the first. */
  readonly needsIndices: boolean;
  readonly #lanes: number;
  readonly #analysis: Analysis;
  readonly #registers: Register[];
  readonly #reads: Reads;
  /** The instructions that give the same for every element, and the others. */
  readonly #uniform: Action[] = [];
  readonly #varying: Action[] = [];
  /** Under each operation on doubles and its arguments, the registers for the two words of its result. */
  readonly #pairs = new Map<string, Register[]>();
  #params: Uint32Array = new Uint32Array(0);

  /** `lanes` is the most elements in a block. A routine that has `reads` is a source, whose first argument is the index. */
  constructor(routine: Routine, lanes: number, reads?: Reads) {
    this.#lanes = lanes;
    this.#reads = reads ?? { inputs: [], cells: [] };
    this.#registers = Array.from({ length: routine.registers }, () => this.#newRegister());
    this.parameters = this.#registers.slice(0, routine.arity).map(({ s }) => s);
    this.results = routine.results.map((id) => this.#registers[id].s);

    this.#analysis = analyse(routine, reads !== undefined);
    const { uniform, whole } = this.#analysis;
    this.needsIndices = whole.has(0);
    for (const instruction of routine.body) {
      const action = this.#compile(instruction, undefined);
      if (instruction.op === 'loop') this.#varying.push(action);
      else if (uniform.has(instruction.target)) this.#uniform.push(action);
      // An operation on doubles also computes its other word, which may be needed whole.
      else if (whole.has(instruction.target) || /load|64/.test(instruction.op)) this.#varying.push(action);
      else this.#varying.push(() => action(1));
    }
  }

  /** Comes once before the blocks of a run, which has `length` elements in all. */
  begin(length: number, params: Uint32Array): void {
    this.#params = params;
    for (const action of this.#uniform) action(Math.min(length, this.#lanes));
  }

  /** Computes the first `n` lanes of the results from those of the parameters. */
  run(n: number): void {
    for (const action of this.#varying) action(n);
  }

  #newRegister(): Register {
    const s = new Int32Array(4 * Math.ceil(this.#lanes / 4));
    return { s, u: new Uint32Array(s.buffer), f: new Float32Array(s.buffer) };
  }

  /** `active` flags the lanes that are still inside the enclosing loop. */
  #compile(instruction: Instruction, active: Register | undefined): Action {
    return instruction.op === 'loop' ? this.#compileLoop(instruction, active) : this.#compileAssignment(instruction);
  }

  #compileAssignment({ op, target, args, value }: Assignment): Action {
    const out = this.#registers[target];
    const [a, b, c] = args.map((id) => this.#registers[id]);
    const { inputs, cells } = this.#reads;
    switch (op) {
      case 'const':
        out.u.fill(value);
        return () => {};
      case 'cell':
        return (n) => out.s.fill(cells[value].words[0], 0, n);
      case 'load':
        if (this.#analysis.sliding.has(target)) return (n) => slide(n, out.s, inputs[value].words, a.s[0], b.u[0]);
        if (this.#analysis.alternating.has(target))
          return (n) => alternate(n, out.s, inputs[value].words, a.u[0], b.u[0]);
        return (n) => gather(n, out.s, inputs[value].words, a.u, b.u);
      case 'param':
        return (n) => {
          const params = this.#params;
          for (let i = 0; i < n; i++) out.u[i] = params[a.u[i]];
        };
      default: {
        const loop =
          (this.#analysis.uniform.has(args[1]) && WITH_UNIFORM[op]) ||
          (PRIMITIVES[op] ?? F32_PRIMITIVES[op] ?? rareLoops.ofBits?.[op]);
        return loop ? (n) => loop(n, out, a, b, c) : this.#compileDoubles({ op, target, args, value });
      }
    }
  }

  /** An instruction gives one word. The first for an operation computes both, and a second only copies the other. */
  #compileDoubles({ op, target, args, value }: Assignment): Action {
    const out = this.#registers[target];
    const key = `${op} ${args}`;
    const known = this.#pairs.get(key);
    if (known) return (n) => out.s.set(known[value].s.subarray(0, n));
    const pair = value === 0 ? [out, this.#newRegister()] : [this.#newRegister(), out];
    this.#pairs.set(key, pair);
    return rareLoops.ofDoubles(
      op,
      args.map((id) => this.#registers[id]),
      pair[0],
      pair[1],
    );
  }

  /** All lanes step together, and a lane that has made its trips, or has left the loop, keeps its state. */
  #compileLoop(loop: LoopInstruction, outer: Register | undefined): Action {
    const registers = (ids: readonly number[]): Register[] => ids.map((id) => this.#registers[id]);
    const [wanted, counter] = registers([loop.trips, loop.counter]);
    const [state, initial, next] = [loop.state, loop.initial, loop.next].map(registers);
    const [trips, active, ...staged] = Array.from({ length: 2 + state.length }, () => this.#newRegister());
    // The registers of a loop's state hold something else once it has ended, so its operations are not to be shared.
    this.#pairs.clear();
    const body = loop.body.map((instruction) => this.#compile(instruction, active));
    this.#pairs.clear();

    return (n) => {
      let fewest = Number.POSITIVE_INFINITY;
      let most = 0;
      for (let i = 0; i < n; i++) {
        trips.u[i] = outer && !outer.s[i] ? 0 : wanted.u[i];
        fewest = Math.min(fewest, trips.u[i]);
        most = Math.max(most, trips.u[i]);
      }
      active.s.fill(1, 0, n);
      for (let k = 0; k < state.length; k++) copy(n, state[k], initial[k]);

      for (let trip = 0; trip < most; trip++) {
        if (loop.hasExit) {
          // A lane that has left needs no more trips, here or in any loop inside. Its flag keeps its state.
          let remaining = 0;
          for (let i = 0; i < n; i++) remaining |= active.s[i] &= +(trip < trips.u[i]) & ~state[0].s[i];
          if (!remaining) break;
        }
        counter.s.fill(trip, 0, n);
        if (trip >= fewest && !loop.hasExit) PRIMITIVES.ult(n, active, counter, trips, trips);
        for (const action of body) action(n);
        for (let k = 0; k < state.length; k++) {
          if (trip < fewest) copy(n, staged[k], next[k]);
          else PRIMITIVES.select(n, staged[k], active, next[k], state[k]);
        }
        for (let k = 0; k < state.length; k++) copy(n, state[k], staged[k]);
      }
    };
  }
}
