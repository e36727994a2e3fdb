/**
 * The operations that every backend implements. All other calls are composed from these in core.
 *
 * `B` is the kind of buffer. An op never writes a buffer that it reads. Words of a buffer past its length are
 * unspecified: an op may read them, so long as its result does not depend on them, and may overwrite them.
 */
import type { DirectLoop, DirectLoops, DirectRows } from './direct.js';
import type { Routine } from './routine.js';
import type { DataType, ElementType, LongType } from './types.js';

export type Op<B> = KernelOp<B> | ScatterOp<B> | ReduceOp<B> | ScanOp<B> | SortOp<B>;

interface OpBase<B> {
  /** The call that the op belongs to, for messages. */
  readonly label: string;
  /** Word 0 holds how many indices the op covers. */
  readonly length: B;
  /** The most that the length can be. */
  readonly capacity: number;
  readonly inputs: readonly B[];
  /** Buffers of which only word 0 is read: lengths and scalars. */
  readonly cells: readonly B[];
  /** An undefined output is one that nothing needs. */
  readonly outputs: readonly (B | undefined)[];
  /** @internal The same op with the capacities that it may grow to. Shaders that are chosen for those suit any less. */
  readonly ceiling?: AnyOp<{ readonly capacity: number }>;
}

/** Computes some words for each index. */
export interface Source {
  /** Its arguments are the index, and then the word at that index in each stream. */
  readonly routine: Routine;
  /** Positions in the op's `inputs`. A stream holds at least the op's capacity, so it needs no bounds check. */
  readonly streams: readonly number[];
}

export type BuiltinOperator = 'sum' | 'product' | 'min' | 'max' | 'and' | 'or' | 'xor';

/** An associative operator on tuples of one to four words. */
export interface Combiner {
  readonly identity: readonly number[];
  /** Its arguments are the words of the earlier tuple, and then those of the later. It has no other input. */
  readonly routine: Routine;
  readonly commutative: boolean;
  /** Whether every grouping gives the same bits. If not, the grouping must not vary from run to run. */
  readonly exact: boolean;
  /** What the routine does, for a backend that has a quicker way to do it. */
  readonly builtin?: { readonly name: BuiltinOperator; readonly type: ElementType };
  /**
   * @internal Names the operators that `builtin` cannot, by the type of their last element: `'f64 sum'`,
   * `'f32 segmented sum'` on (starts a segment, value), and `'u32 least pair'` on (index, rank). In a `least triple` the
   * rank has two words, and in a `least double` it is a double.
   */
  readonly known?: string | undefined;
  /** @internal The operators that it is made of, if it is several side by side. */
  readonly parts?: readonly Combiner[] | undefined;
}

/** Writes one record for each index to each output. */
export interface KernelOp<B> extends OpBase<B> {
  readonly kind: 'kernel';
  /** Its results are the records of the outputs, one after the other. */
  readonly source: Source;
  /** Words in a record, for each output. */
  readonly widths: readonly number[];
  readonly outputs: readonly B[];
}

/**
 * Sets `output[targets[i]] = values[i]` and the rest of the output to zero. The highest `i` wins a collision, and a
 * target at or past the output's length is dropped.
 */
export interface ScatterOp<B> extends OpBase<B> {
  readonly kind: 'scatter';
  readonly inputs: readonly [targets: B, values: B];
  readonly cells: readonly [outputLength: B];
  readonly outputs: readonly [output: B];
}

/** For `takes.segments`: the op works on each segment by itself, and a reduce gives a word for each. */
export interface Segmentation {
  /** The position of their offsets, which are the last of the `inputs`. They need not be in order, or within the length. */
  readonly offsets: number;
  /** The position in `cells` of how many offsets there are. */
  readonly count: number;
}

/**
 * For `takes.tiles`: how an op's indices fall into segments, each of which it works on by itself.
 *
 * - `offsets` are the op's last input, and their count is its last cell. If they fall, or pass the length, the results
 *   are unspecified.
 * - `rows` have one size, but the last may be short. A reduce cuts each row into chunks, and gives a word for each.
 * - `runs` are for a reduce, whose source ends with a flag and a word. The flag is set where a run begins, as it must
 *   be at index 0. The last two outputs get the words at those indices, and their count.
 */
export type Cut =
  { readonly by: 'offsets' | 'runs' } | { readonly by: 'rows'; readonly size: number; readonly chunk: number };

/** Combines the source's tuples in order. Word 0 of output `k` gets word `k` of the result. */
export interface ReduceOp<B> extends OpBase<B> {
  readonly kind: 'reduce';
  /** @internal */
  readonly segments?: Segmentation;
  /** @internal */
  readonly cut?: Cut;
  /** @internal With a cut: the operator on a count of heads and a tuple, which forgets what came before a head. */
  readonly restarting?: Combiner;
  readonly source: Source;
  readonly combiner: Combiner;
}

/** Combines each prefix of the source's tuples in order. Output `k` gets word `k` of each result. */
export interface ScanOp<B> extends OpBase<B> {
  readonly kind: 'scan';
  /** @internal */
  readonly segments?: Segmentation;
  /** @internal */
  readonly cut?: Cut;
  /** @internal With a cut: the operator on a count of heads and a tuple, which forgets what came before a head. */
  readonly restarting?: Combiner;
  readonly source: Source;
  readonly combiner: Combiner;
  readonly exclusive: boolean;
}

/** A stable, ascending sort by the low `bits` bits of each encoded key, as an unsigned number. */
export interface SortOp<B> extends OpBase<B> {
  readonly kind: 'sort';
  /** @internal */
  readonly segments?: Segmentation;
  /** @internal */
  readonly cut?: Cut;
  /** Without values, each key's value is its index. */
  readonly inputs: readonly [keys: B] | readonly [keys: B, values: B];
  readonly outputs: readonly [keys: B | undefined, values: B | undefined];
  readonly bits: number;
  /** From a key to the word by which it is ordered. */
  readonly encode: Routine;
  /** From that word back to the key. */
  readonly decode: Routine;
}

/** A stable sort of 64-bit keys in the library's order. Its second output gets each key's index. */
export interface LongSortOp<B> extends OpBase<B> {
  readonly kind: 'longSort';
  readonly inputs: readonly [keys: B];
  readonly outputs: readonly [keys: B | undefined, indices: B | undefined];
  readonly type: LongType;
  readonly descending: boolean;
  /** How many of the low bits count. */
  readonly bits: number;
}

/** A step in a backend's own language. Its cells are the lengths of its named inputs, and then of its outputs. */
export interface NativeOp<B> extends OpBase<B> {
  readonly kind: 'native';
  /** The named inputs, and then a record of the params if there are any. */
  readonly inputs: readonly B[];
  /** They hold zeros when the op begins. */
  readonly outputs: readonly B[];
  /** Data that only that backend understands. */
  readonly payload: object;
}

/**
 * Keeps words in order. The source gives a flag of 0 or 1, and then the word. With a quota it gives two flags,
 * "keep" and "keep while the quota lasts". `topK` sets the second on ties: with a quota of 2, the first two are kept.
 */
export interface CompactOp<B> extends OpBase<B> {
  readonly kind: 'compact';
  readonly source: Source;
  /** Adds up the flags. */
  readonly counter: Combiner;
  /** The position in `cells` of the quota. */
  readonly quota: number | undefined;
  readonly outputs: readonly [kept: B, count: B];
}

/**
 * Adds integer weights into the bins of its output, from zero. The source gives a weight, a bin and a rank. An element
 * of weight 0 is skipped, and its other words may be anything.
 */
export interface HistogramOp<B> extends OpBase<B> {
  readonly kind: 'histogram';
  readonly source: Source;
  /**
   * The position in `inputs` of a table as in algorithms/edges.ts, which has the rank at which each bin begins. With
   * one, the source's bin is only a guess, and the table decides: if bins begin at 0, 10 and 20, rank 15 is in bin 1.
   */
  readonly edges: number | undefined;
  /** For `takes.doubleHistogram`: the source gives a weight and then a double, and the table is one of doubles. */
  readonly isOfDoubles?: boolean;
  /** For `takes.findsBins`: in place of a guess, the source gives the element as an f32. Its rank may be outside the table. */
  readonly findsBins?: boolean;
  readonly outputs: readonly [bins: B];
}

/** What an `accumulate` op finds for each group, from terms of the type that it `takes`. For no terms it gives 0. */
export interface Accumulator {
  /**
   * - `count` adds flags of 0 or 1.
   * - `greatest` keeps the greatest u32.
   * - `sum` adds exactly, and rounds once to the float that it `gives`. A sum of zero is +0. It is NaN if a term is, or
   *   if there are both infinities.
   */
  readonly kind: 'count' | 'greatest' | 'sum';
  readonly takes: DataType;
  readonly gives: DataType;
}

/** Its source gives a group first. An index whose group is past the last is skipped. */
interface GroupedOp<B> extends OpBase<B> {
  readonly source: Source;
  /** The most groups that there can be, and the position in `cells` of how many there are. */
  readonly groups: number;
  readonly groupCount: number;
  readonly outputs: readonly B[];
}

/**
 * Gives each accumulator's result for each group, in an output of its own. After the group, the source gives the words
 * of a term for each accumulator.
 */
export interface AccumulateOp<B> extends GroupedOp<B> {
  readonly kind: 'accumulate';
  readonly accumulators: readonly Accumulator[];
}

/**
 * Combines the tuples of each group, which the source gives after the group. Output `k` gets word `k` of each result.
 * There are at most `MAX_REDUCED_GROUPS`.
 */
export interface GroupReduceOp<B> extends GroupedOp<B> {
  readonly kind: 'groupReduce';
  /** It is exact and commutative. Without one, the op counts the indices of each group. */
  readonly combiner?: Combiner;
}

/** Gives what the call `quantile` does, for each group and each q. After the group, the source gives a double. */
export interface QuantilesOp<B> extends GroupedOp<B> {
  readonly kind: 'quantiles';
  /** The position in `inputs` of the values of q, as doubles. */
  readonly fractions: number;
}

/**
 * Numbers the distinct keys from 0, in the order in which they first come. The source gives a key of three words. If
 * the first of them is all ones, so is the index's label.
 */
export interface DistinctOp<B> extends OpBase<B> {
  readonly kind: 'distinct';
  readonly source: Source;
  readonly outputs: readonly [labels: B, firstIndices: B, count: B];
}

/**
 * Keeps the indices of the `k` first keys in an order, or those of each segment, as they come. The source gives a key, and
 * then any flag. Of equal keys the first are kept, or with `keepsTies` all.
 */
export interface ShortlistOp<B> extends OpBase<B> {
  readonly kind: 'shortlist';
  readonly source: Source;
  /** Its position in `cells`. */
  readonly k: number;
  readonly keepsTies: boolean;
  readonly type: ElementType;
  readonly descending: boolean;
  readonly segments?: Segmentation;
  readonly outputs: readonly [indices: B, count: B];
}

/**
 * The source's distinct words in ascending order, how often each occurs, and how many they are. The op may give up, and
 * must if they are too many for its outputs. It then finds none.
 */
export interface TallyOp<B> extends OpBase<B> {
  readonly kind: 'tally';
  readonly source: Source;
  readonly outputs: readonly [words: B, counts: B, wordCount: B];
}

/** A whole call as one loop. See direct.ts. */
export interface DirectOp<B, Name extends keyof DirectLoops = keyof DirectLoops> extends OpBase<B> {
  readonly kind: 'direct';
  readonly loop: DirectLoop<Name>;
  /** Its segments. Without this they have offsets, which are its last input, and whose count is its last cell. */
  readonly lines: DirectRows | undefined;
  readonly outputs: readonly B[];
}

export type StatisticOp<B> = AccumulateOp<B> | QuantilesOp<B> | DistinctOp<B>;

/** The required ops, and those that core gives only to a backend that `takes` them. */
export type AnyOp<B> =
  | Op<B>
  | StatisticOp<B>
  | CompactOp<B>
  | HistogramOp<B>
  | GroupReduceOp<B>
  | LongSortOp<B>
  | ShortlistOp<B>
  | TallyOp<B>
  | DirectOp<B>
  | NativeOp<B>;

/** Every buffer that an op reads. */
export function readsOf<B>(op: AnyOp<B>): B[] {
  return [op.length, ...op.inputs, ...op.cells];
}

export function writesOf<B>(op: AnyOp<B>): B[] {
  return (op.outputs as (B | undefined)[]).filter((output) => output !== undefined);
}

/** The same op on other buffers. */
export function mapBuffers<A, B>(op: AnyOp<A>, replace: (buffer: A) => B): AnyOp<B> {
  return {
    ...op,
    length: replace(op.length),
    inputs: op.inputs.map(replace),
    cells: op.cells.map(replace),
    outputs: op.outputs.map((output) => (output === undefined ? undefined : replace(output))),
  } as unknown as AnyOp<B>;
}

/** The source that gives its `width` inputs as they are. */
export function plainSource(width: number): Source {
  const streams = Array.from({ length: width }, (_, slot) => slot);
  const routine = { arity: width + 1, registers: width + 1, body: [], results: streams.map((slot) => slot + 1) };
  return { routine, streams };
}
