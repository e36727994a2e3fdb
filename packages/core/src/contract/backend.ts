/**
 * The contract between core and a backend.
 *
 * A backend holds buffers of 32-bit words and runs lists of ops on them. Core has validated everything that it
 * passes in, so a backend reports only what a caller cannot foresee: a lost device, no memory, a compiler error.
 * Writes, dispatches and reads take effect in the order of their calls.
 */
import type { ComputeError } from './errors.js';
import type { Op } from './ops.js';
import type { DataType } from './types.js';

/** How some work ended, when that shows only later: with an error, or with none. It never rejects. */
export type Outcome = Promise<ComputeError | undefined>;

/** Gives the array for so many words of a read, or throws. It must be filled before anything is awaited. */
export type Into = (count: number) => Uint32Array<ArrayBuffer>;

export interface DeviceBuffer {
  /** Its size in words. */
  readonly capacity: number;
  /** For a device that reports a failed allocation only later. */
  readonly allocated?: Outcome;
}

export interface Backend<B extends DeviceBuffer = DeviceBuffer> {
  /** The device, in words that fit a bug report. */
  readonly description: string;
  /** The most words that one buffer can hold. */
  readonly maxLength: number;
  /** Resolves if the device is lost. */
  readonly lost: Promise<ComputeError>;

  /** @internal */
  readonly takes?: Abilities;
  /** @internal The most words in a buffer that ops only stream through, if that is more. See `streamedBy`. */
  readonly maxStreamLength?: number;
  /** @internal */
  readonly host?: HostMemory<B>;
  /** @internal While this is set, even a small allocation that fails must leave the device fit for use. */
  checksAllocations?: boolean;

  /** A buffer of zeros. `capacity` may be 0. */
  createBuffer(capacity: number): B;
  /** Has taken its copy of `words` when it returns. */
  write(buffer: B, offset: number, words: Uint32Array): void;
  /**
   * A new array of the words as they stand at this call, even if the buffer is destroyed straight after it.
   * `wanted`, if given, later tells how many of the `count` words to return.
   */
  read(buffer: B, offset: number, count: number, wanted?: Promise<number>): Promise<Uint32Array<ArrayBuffer>>;
  /** @internal With `into`, it may give the array that comes from that in place of a new one. */
  read(
    buffer: B,
    offset: number,
    count: number,
    wanted?: Promise<number>,
    into?: Into,
  ): Promise<Uint32Array<ArrayBuffer>>;
  /** @internal Copies as many words as both buffers have. Without it, core copies by a kernel. */
  copyForGrowth?(from: B, to: B): Outcome | undefined;
  destroyBuffer(buffer: B): void;

  /** Compiles, and allocates all that a dispatch will need. */
  prepare(ops: readonly Op<B>[]): Promise<Program>;
  /** Frees everything, buffers and programs included. */
  destroy(): void;
}

/** What a backend takes whole, besides the required ops. Core composes each of these for a backend that does not. */
export interface Abilities {
  /** The ops of these names. */
  readonly compact?: boolean;
  readonly histogram?: boolean;
  readonly longSort?: boolean;
  /** The ops `accumulate`, `quantiles` and `distinct`, for any number of groups. */
  readonly statistics?: boolean;
  /** For a backend that has only `accumulate` of those: the most groups that it can have, for terms of a type. */
  readonly accumulate?: (type: DataType) => number;
  /** The op `groupReduce`, and the most groups for which it beats a sort: when it counts, and when it has terms. */
  readonly groupReduce?: { readonly counted: number; readonly withTerms: number };
  /** The op `shortlist`, and whether an op on so many elements should be given so many `segments`. A sort asks for one. */
  readonly segments?: (capacity: number, count: number) => boolean;
  /** That it runs thousands of threads at once, which decides how core composes long calls. */
  readonly manyThreads?: boolean;
  /** For such a backend: a reduce, a scan and a sort with a `cut`, and the op `tally`. */
  readonly tiles?: {
    /** The most elements in their buffers, and in one chunk of a row. */
    readonly longest: number;
    readonly chunk: number;
    /** The least capacity at which a hash table pays, and the most distinct words that it takes: a power of two. */
    readonly tally?: { readonly shortest: number; readonly maxWords: number };
  };
  /** Whether a call of this name on so many elements should be the op `direct`, in the cases that have a loop. */
  readonly direct?: (call: string, capacity: number) => boolean;
  /** Whether its other ops are compiled, and so beat most of those loops. */
  readonly compiles?: () => boolean;
  /** That `merge` should sort its inputs as one, as that beats a search for each element here. */
  readonly mergeBySorting?: boolean;
  /** A histogram that finds the bin of a double by itself. */
  readonly doubleHistogram?: boolean;
  /** A histogram that guesses the bin of any other element by itself, and leaves out those outside its range. */
  readonly findsBins?: boolean;
  /** Steps in this language, as `native` ops. */
  readonly WGSL?: boolean;
  /** That `topK` should narrow its input down by three histograms and a compaction, as that beats a whole sort here. */
  readonly select?: boolean;
  /** A built-in product of f32 in which only the result can overflow. */
  readonly product?: boolean;
  /** Tuples of any number of words, in ops with any number of outputs. */
  readonly anyWidth?: boolean;
  /**
   * A map fused into a sort's keys. In `sort(map(x, f))`, `encode` then applies `f` and may read params, and the
   * sorted keys must come from `decode`, not from `x`.
   */
  readonly sortEncoding?: boolean;
  /** A combiner's `known` and `parts`. */
  readonly knownOperators?: boolean;
  /**
   * Operations that it has as primitives, with exactly JavaScript's meaning, such as `'f64.add'`. Their arguments are
   * the operands' words, and the instruction's `value` says which word of the result it gives.
   */
  readonly primitives?: readonly string[];
}

/** How an array call spares its copies, where buffers are arrays and a dispatch is done when it returns. */
export interface HostMemory<B> {
  /** A buffer that has no words until it is lent some, or an op writes it. */
  createEmpty(capacity: number): B;
  /** The buffer is these words, until the next call. */
  lend(buffer: B, words: Uint32Array): void;
  /** The word in a buffer that holds a length. */
  lengthIn(length: B): number;
  /** The first `count` words. What the buffer holds is then unspecified. */
  take(buffer: B, count: number): Uint32Array<ArrayBuffer>;
}

/** How long one shader, or one op on the CPU, took. */
export interface StepTime {
  readonly label: string;
  readonly milliseconds: number;
}

export interface Program {
  /** The memory that the program allocated for itself. */
  readonly scratchBytes: number;
  /** The source of each shader that the program runs, in order. */
  readonly shaders?: readonly { readonly label: string; readonly code: string }[];
  /**
   * Submits the ops in order, without allocating or waiting.
   * `lengths[k]` is the word in `ops[k].length` where the host knows it, and otherwise undefined.
   */
  dispatch(params: Uint32Array, lengths: readonly (number | undefined)[]): Outcome | undefined;
  /** Dispatches, and times each step. Throws `unsupported`, having done nothing, if the device has no timer. */
  profile?(params: Uint32Array, lengths: readonly (number | undefined)[]): Promise<StepTime[]>;
  destroy(): void;
}

/** What `createCompute` takes as a `backend`. */
export interface BackendFactory {
  readonly name: string;
  /** Rejects, saying why, if the backend cannot run here. */
  create(options: {
    readonly allowSoftware: boolean;
    /** @internal Whether the CPU may try WebAssembly. It is `'lean'` beside a GPU's backend, unless the user has said. */
    readonly wasm?: boolean | 'lean' | undefined;
  }): Promise<Backend>;
}
