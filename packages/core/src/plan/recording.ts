import { BufferRef } from '../buffer.js';
import { ComputeError, invalid, mustBe } from '../errors.js';
import { type BoundSource, type Domain, lowerSource } from '../graph/lower.js';
import { apply, type Node, param, variable } from '../graph/node.js';
import { MAX_BINDINGS, MAX_PARAM_WORDS } from '../limits.js';
import type { Op } from '../ops.js';
import { Cell, Store } from '../store.js';
import type { ElementType } from '../types.js';

/** Buffers under the names by which the caller knows them. */
export type Named = readonly (readonly [name: string, buffer: BufferRef])[];

/** A length that the host checks whenever it knows enough to. It throws if the lengths do not fit together. */
export type LengthCheck = (known: (node: Node) => number | undefined) => void;

export interface Step {
  readonly op: Op<Store>;
  /** For a step that only sets a cell: the expression, so that the host can follow it. */
  readonly derives?: Node;
  readonly check?: LengthCheck;
}

/** One output of a kernel: the words of its record, and the store that they go to. */
export interface Column {
  readonly words: readonly Node[];
  readonly store: Store;
}

/** Room is kept for one output, and on WebGL2 for the samplers that a backend needs itself. */
const MAX_INPUTS = MAX_BINDINGS - 1;
const MAX_CELLS = 8;

export function domainOf(buffer: BufferRef): Domain {
  return { capacity: buffer.capacity, length: buffer.lengthCell };
}

export function chunksOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, k) => items.slice(k * size, (k + 1) * size));
}

/** The steps of a plan, written down before any memory or shader exists. It does not depend on the backend. */
export class Recording {
  readonly steps: Step[] = [];
  /** The words that a run is given: the user's params, and numbers that are kept out of shader text. */
  readonly params: number[] = [];
  readonly single: Domain = { capacity: 1, length: new Cell(this, 1) };
  #isClosed = false;

  close(): void {
    this.#isClosed = true;
  }

  push(step: Step): void {
    if (this.#isClosed) {
      throw invalid("A plan's calls were used after its function returned. Make them all inside it, with no await.");
    }
    this.steps.push(step);
  }

  /** Checks that an argument is a buffer. Whether it belongs here is checked when the plan is compiled. */
  buffer(name: string, value: unknown): BufferRef {
    if (value instanceof BufferRef) return value;
    throw mustBe(name, 'a buffer, from compute.buffer() or from a call in this plan', value);
  }

  newBuffer<T extends ElementType>(type: T, { capacity, length }: Domain): BufferRef<T> {
    return new BufferRef(type, new Store(this, capacity), length);
  }

  /** Adds words to the params, and gives the position of the first. */
  reserve(words: readonly number[]): number {
    if (this.params.length + words.length > MAX_PARAM_WORDS) {
      throw new ComputeError(
        'limit',
        `A plan holds at most ${MAX_PARAM_WORDS} words of params. Use a buffer for more.`,
      );
    }
    return this.params.push(...words) - words.length;
  }

  /** A word that shaders get as data, so that another value compiles nothing. */
  datum(word: number): Node {
    return param(this, this.reserve([word]));
  }

  fixedDomain(length: number): Domain {
    return length === 1 ? this.single : { capacity: length, length: new Cell(this, length) };
  }

  /** Sets a cell to an expression of other cells and params. */
  deriveLength(label: string, length: Node, check?: LengthCheck, target = new Cell(this)): Cell {
    const bound = this.lower(label, this.single, variable(), [length]);
    this.push({
      op: { kind: 'kernel', label, ...this.single, ...bound, widths: [1], outputs: [target] },
      derives: length,
      check,
    });
    return target;
  }

  /** The indices of buffers that go together. Where only the device knows their lengths, the shortest counts. */
  commonDomain(label: string, buffers: Named): Domain {
    const capacity = Math.min(...buffers.map(([, buffer]) => buffer.capacity));
    const cells = [...new Set(buffers.map(([, buffer]) => buffer.lengthCell))];
    if (cells.length === 1) return { capacity, length: cells[0] };

    const named = buffers.map(([name, buffer]) => ({ name, node: buffer.lengthCell.node }));
    const check: LengthCheck = (known) => {
      const lengths = named.map(({ name, node }) => ({ name, length: known(node) }));
      const [first, ...others] = lengths.filter(({ length }) => length !== undefined);
      const odd = others.find(({ length }) => length !== first.length);
      if (!odd) return;
      throw invalid(
        `${label}: ${first.name} has length ${first.length} and ${odd.name} ${odd.length}. Make them equal.`,
      );
    };
    const shortest = cells.map((cell) => cell.node).reduce((a, b) => apply('umin', a, b));
    return { capacity, length: this.deriveLength(label, shortest, check) };
  }

  lower(label: string, domain: Domain, index: Node, words: readonly Node[]): BoundSource {
    const bound = lowerSource(this, domain, index, words);
    if (bound.inputs.length <= MAX_INPUTS && bound.cells.length <= MAX_CELLS) return bound;
    throw new ComputeError(
      'limit',
      `${label} reads too many buffers in one step: every device allows ${MAX_INPUTS}. Split it into two steps.`,
    );
  }

  /** Records a kernel, as several ops if one could not bind all its buffers. */
  kernel(label: string, domain: Domain, index: Node, columns: readonly Column[]): void {
    const lower = (some: readonly Column[]): BoundSource =>
      this.lower(
        label,
        domain,
        index,
        some.flatMap(({ words }) => words),
      );
    const whole = lower(columns);
    for (const some of chunksOf(columns, MAX_BINDINGS - whole.inputs.length)) {
      const bound = some.length === columns.length ? whole : lower(some);
      const widths = some.map(({ words }) => words.length);
      this.push({
        op: { kind: 'kernel', label, ...domain, ...bound, widths, outputs: some.map(({ store }) => store) },
      });
    }
  }

  /** A new buffer with one word for each index. */
  generate<T extends ElementType>(label: string, type: T, domain: Domain, word: (index: Node) => Node): BufferRef<T> {
    const index = variable();
    const result = this.newBuffer(type, domain);
    this.kernel(label, domain, index, [{ words: [word(index)], store: result.store }]);
    return result;
  }

  copy<T extends ElementType>(label: string, buffer: BufferRef<T>): BufferRef<T> {
    return this.generate(label, buffer.type, domainOf(buffer), (index) => buffer.word(index));
  }
}
