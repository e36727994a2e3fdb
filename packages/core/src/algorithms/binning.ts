/** Finds each element's bin in a histogram, and fills the bins where a backend has no atomics. */

import type { ElementType } from '../contract/types.js';
import { isFloat, wordsIn } from '../elements/types.js';
import { type Expression, reachable } from '../graph/expression.js';
import { type Builder, datum } from '../program/builder.js';
import { Column, type Domain, fixedDomain, type Index, SINGLE } from '../program/column.js';
import { ifElse } from '../trace/control.js';
import { builtinMonoid } from '../trace/monoid.js';
import { type AnyValue, u32, type Value } from '../trace/value.js';
import { reduceByLabel } from './by-label.js';
import { doubleEdges, rankEdges, TABLE_TAIL } from './edges.js';
import { type Flag, rankOf } from './order.js';
import { countBefore, nearestDouble } from './search.js';
import { reduceSegments, segmentsAt, sizesOf } from './segments.js';
import { sortByLabel } from './sorting.js';

export interface Binned {
  readonly x: AnyValue;
  /** The two ends, or nothing. */
  readonly range: readonly Expression[];
  readonly mask?: Flag | undefined;
  readonly weights?: Column | undefined;
}

/** One of the inputs of a histogram. */
export interface Axis extends Binned {
  readonly bins: number;
}

/** How an element finds its bin. With a `table`, `bin` is only a guess, and `rank` decides. */
interface Binning {
  readonly isInside: Flag;
  readonly bin: Index;
  readonly rank: Index;
  readonly table?: Column;
}

function byValue(x: AnyValue, bins: Index): Binning {
  const bin = x.toU32();
  const isInside = x.type === 'u64' || x.type === 'i64' ? x.toU64().lt(bins.toU64()) : bin.lt(bins);
  return { isInside: isFloat(x.type) ? isInside.and((x as Value<'f32'>).ge(0)) : isInside, bin, rank: bin };
}

function byRanks(x: AnyValue, bins: Index, table: Column): Binning {
  const [greatest, lastBin, low, scale] = [0, 1, 2, 3].map((k) => table.at(bins.add(k)) as Index);
  const [rank] = rankOf(x);
  const position = x.toF32().sub(low.bitcast('f32')).mul(scale.bitcast('f32'));
  const isInside = rank.ge(table.at(u32(0)) as Index).and(rank.le(greatest));
  return { isInside, bin: position.toU32().min(lastBin), rank, table };
}

/** For 64-bit elements, whose table holds the edges themselves. */
function byDoubles(x: AnyValue, bins: Index, table: Column): Binning {
  const [nearest, rest] = nearestDouble(x);
  const edge = (bin: Index): Value<'f64'> => table.at(bin) as Value<'f64'>;
  const reaches = (bin: Index): Flag => ifElse(rest.lt(0), edge(bin).lt(nearest), edge(bin).le(nearest));
  const [low, high, lowRest, highRest] = [u32(0), bins, bins.add(2), bins.add(3)].map(edge);
  const isInside = ifElse(rest.lt(lowRest.toI32()), low.lt(nearest), low.le(nearest)).and(
    ifElse(rest.gt(highRest.toI32()), nearest.lt(high), nearest.le(high)),
  );
  const guess = nearest
    .sub(low)
    .mul(edge(bins.add(1)))
    .toU32()
    .min(bins.sub(1));
  const isWrong = reaches(guess)
    .not()
    .or(
      guess
        .add(1)
        .lt(bins)
        .and(reaches(guess.add(1))),
    );
  // A low end that was rounded up leaves some elements inside, but below every edge.
  const reached = countBefore(bins, table.capacity, reaches, isWrong.and(isInside)).max(1);
  const bin = ifElse(isWrong, reached.sub(1), guess);
  return { isInside, bin, rank: bin };
}

/** The host computes the edges of a range, in double precision. */
function tableOfEdges(builder: Builder, { x: { type }, range }: Binned, bins: number): Column {
  const is64 = wordsIn(type) === 2;
  const table = new Column(is64 ? 'f64' : 'u32', fixedDomain(bins + TABLE_TAIL));
  const wordsFor = (ends: (number | bigint)[]): Uint32Array =>
    is64 ? doubleEdges(ends, bins) : rankEdges(type as ElementType, Number(ends[0]), Number(ends[1]), bins);
  builder.add('table', SINGLE, { elements: range, outputs: [table], options: { type, wordsFor } });
  return table;
}

function binningOf(builder: Builder, binned: Binned, bins: number): Binning {
  const { x, range, mask } = binned;
  const byRange = wordsIn(x.type) === 2 ? byDoubles : byRanks;
  const found =
    range.length > 0 ? byRange(x, datum(bins), tableOfEdges(builder, binned, bins)) : byValue(x, datum(bins));
  return mask ? { ...found, isInside: found.isInside.and(mask) } : found;
}

/** By the backend's own op, for a result `each` of 32-bit integers. */
export function histogramByAdding(builder: Builder, domain: Domain, binned: Binned, each: Column): Column {
  const { x, range, mask, weights } = binned;
  const weightIf = (flag: Flag): AnyValue => (weights ? ifElse(flag, weights.element(domain), 0) : flag);
  const outputs = [new Column(each.type, each)];
  const isOfDoubles = builder.takes.doubleHistogram && x.type === 'f64';
  if (range.length > 0 && (isOfDoubles || (builder.takes.findsBins && wordsIn(x.type) === 1))) {
    const weight = mask ? weightIf(mask) : (weights?.element(domain) ?? u32(1));
    builder.add('histogram', domain, {
      elements: [weight, ...(isOfDoubles ? [x] : [x.toF32(), ...rankOf(x)])],
      inputs: [tableOfEdges(builder, binned, each.capacity)],
      outputs,
      options: isOfDoubles ? { isOfDoubles } : { findsBins: true },
    });
  } else {
    const { isInside, bin, rank, table } = binningOf(builder, binned, each.capacity);
    builder.add('histogram', domain, {
      elements: [weightIf(isInside), bin, rank],
      inputs: table ? [table] : [],
      outputs,
    });
  }
  return outputs[0];
}

/** The bin in which the table puts an element that is inside. The guess is nearly always right. */
function trueBin({ isInside, bin, rank, table }: Binning, bins: Index): Index {
  if (!table) return bin;
  const lastBin = table.at(bins.add(1)) as Index;
  const reaches = (at: Index): Flag => rank.ge(table.at(at) as Index);
  const isRight = reaches(bin).and(bin.eq(lastBin).or(reaches(bin.add(1)).not()));
  return ifElse(isRight, bin, countBefore(lastBin.add(1), table.capacity, reaches, isInside.and(isRight.not())).sub(1));
}

/** The bin of the element at `INDEX`, or `bins` if it is in none. */
export function binOf(builder: Builder, binned: Binned, bins: number): Index {
  const [binning, count] = [binningOf(builder, binned, bins), datum(bins)];
  return ifElse(binning.isInside, trueBin(binning, count), count);
}

/** By the op `groupReduce`, for weights of one word or none. */
export function histogramByMatching(builder: Builder, domain: Domain, binned: Binned, each: Domain): Column {
  const { weights } = binned;
  const bin = binOf(builder, binned, each.capacity);
  // A search among the edges gets a shader of its own. Inside the op's own loop, it stalls SwiftShader for minutes.
  const hasLoop = [...reachable([bin.expression])].some(({ loop }) => loop);
  const label = hasLoop ? (builder.fill(domain, bin).element() as Index) : bin;
  if (!weights) return reduceByLabel(builder, domain, label, each)[0];
  const terms = [weights.element(domain).expression];
  return reduceByLabel(builder, domain, label, each, terms, builtinMonoid('sum', weights.type))[0];
}

/**
 * For integer weights, or none. It sorts the elements by bin, and finds where each bin begins. That needs neither
 * atomics nor blending, and takes the same time for any values.
 */
export function histogramBySorting(builder: Builder, domain: Domain, binned: Binned, each: Domain): Column {
  const { weights } = binned;
  const bin = binOf(builder, binned, each.capacity);
  const { values, starts, startOf } = sortByLabel(builder, domain, bin, each, weights);
  if (!weights) return sizesOf(builder, { startOf }, each);
  const segments = segmentsAt(builder, domain, starts);
  const sum = builtinMonoid('sum', weights.type);
  return reduceSegments(builder, domain, [values.element().expression], sum, segments, each)[0];
}
