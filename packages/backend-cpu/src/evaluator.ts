/** Runs a routine a block of elements at a time, which spreads the cost of interpreting it without any `eval`. */
import type { Assignment, Instruction, LoopInstruction, Routine } from '@foldscan/core';
import { type Analysis, analyse } from './analyse.js';
import type { CpuBuffer } from './buffer.js';
import { gather, PRIMITIVES, type Register, slide, WITH_UNIFORM } from './primitives.js';

/** Enough to hide the cost of a call, and few enough for a small routine's registers to stay in the L1 cache. */
export const BLOCK = 1024;

type Action = (n: number) => void;

interface Reads {
  readonly inputs: readonly CpuBuffer[];
  readonly cells: readonly CpuBuffer[];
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
      else this.#varying.push(whole.has(instruction.target) || instruction.op === 'load' ? action : () => action(1));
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
        return (n) => gather(n, out.s, inputs[value].words, a.u, b.u);
      case 'param':
        return (n) => {
          const params = this.#params;
          for (let i = 0; i < n; i++) out.u[i] = params[a.u[i]];
        };
      default: {
        const loop = (this.#analysis.uniform.has(args[1]) && WITH_UNIFORM[op]) || PRIMITIVES[op];
        return (n) => loop(n, out, a, b, c);
      }
    }
  }

  /** All lanes step together, and a lane that has made its trips keeps its state. */
  #compileLoop(loop: LoopInstruction, outer: Register | undefined): Action {
    const registers = (ids: readonly number[]): Register[] => ids.map((id) => this.#registers[id]);
    const [wanted, counter] = registers([loop.trips, loop.counter]);
    const [state, initial, next] = [loop.state, loop.initial, loop.next].map(registers);
    const [trips, active, ...staged] = Array.from({ length: 2 + state.length }, () => this.#newRegister());
    const body = loop.body.map((instruction) => this.#compile(instruction, active));

    return (n) => {
      let fewest = Number.POSITIVE_INFINITY;
      let most = 0;
      for (let i = 0; i < n; i++) {
        trips.u[i] = outer && !outer.s[i] ? 0 : wanted.u[i];
        fewest = Math.min(fewest, trips.u[i]);
        most = Math.max(most, trips.u[i]);
      }
      active.s.fill(1, 0, n);
      for (let k = 0; k < state.length; k++) state[k].s.set(initial[k].s);

      for (let trip = 0; trip < most; trip++) {
        counter.s.fill(trip, 0, n);
        if (trip >= fewest) PRIMITIVES.ult(n, active, counter, trips, trips);
        for (const action of body) action(n);
        for (let k = 0; k < state.length; k++) {
          if (trip < fewest) staged[k].s.set(next[k].s);
          else PRIMITIVES.select(n, staged[k], active, next[k], state[k]);
        }
        for (let k = 0; k < state.length; k++) state[k].s.set(staged[k].s);
      }
    };
  }
}
