/** Reduces and scans of segments. Each function gives what its namesake would, or undefined for work that is composed. */
import { MAX_TUPLE_WORDS } from '../../contract/limits.js';
import type { Cut } from '../../contract/ops.js';
import { wordsIn } from '../../elements/types.js';
import { substitute } from '../../graph/rewrite.js';
import { type Builder, columnsFor } from '../../program/builder.js';
import { bounded, Column, type Domain, INDEX, keptOf, lengthOf } from '../../program/column.js';
import type { Node } from '../../program/node.js';
import { repeat } from '../../trace/control.js';
import { combine, type Monoid, wordsInTuple } from '../../trace/monoid.js';
import { asValue } from '../../trace/value.js';
import { withoutOverflow } from '../folding.js';
import { headsOfRuns } from '../keeping.js';
import type { Tuple } from '../plain.js';
import type { Segments } from '../segments.js';
import { chunksOf, fitsTiles, inCell } from './rows.js';

/** The options of a node that becomes an op with a `cut`. For offsets, its last inputs are those and their count. */
export interface CutOptions {
  readonly cut: Cut;
}

export function partsFor(cut: Column | number, chunk?: number): { inputs: Column[]; options: CutOptions } {
  return typeof cut === 'number'
    ? { inputs: [], options: { cut: { by: 'rows', size: cut, chunk: chunk ?? cut } } }
    : { inputs: [cut, cut.length], options: { cut: { by: 'offsets' } } };
}

/** A tile's total has a word more, which counts its heads. */
const suits = (builder: Builder, domain: Domain, elements: Tuple, by: Monoid): boolean =>
  fitsTiles(builder, domain, elements) && wordsInTuple(by) < MAX_TUPLE_WORDS;

/** The total of each chunk of each row. */
export function foldChunks(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  [size, chunk]: readonly [number, number],
  each = chunksOf(builder, domain, size, chunk),
): Column[] {
  if (suits(builder, domain, elements, by)) {
    const outputs = columnsFor(elements, each);
    builder.add('segmentReduce', domain, {
      ...partsFor(size, chunk),
      elements,
      inputs: [each.length],
      outputs,
      monoid: by,
    });
    return outputs;
  }
  const inRow = inCell(Math.ceil(size / chunk));
  const column = INDEX.mod(inRow).mul(inCell(chunk));
  const start = INDEX.div(inRow).mul(inCell(size)).add(column);
  const trips = inCell(size).sub(column).min(lengthOf(domain).sub(start)).min(inCell(chunk));
  const totals = repeat(trips.expression, chunk, [...by.identity], (counter, total) =>
    combine(by, total, substitute(elements, [INDEX.expression], [start.add(asValue(counter)).expression])),
  );
  return builder.map(each, totals);
}

/** A row that is more than one workgroup should fold is folded in chunks, whose totals make a shorter row. */
function reduceRows(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  size: number,
  each: Domain,
): Column[] {
  const chunk = builder.takes.tiles?.chunk as number;
  if (size <= chunk) return foldChunks(builder, domain, elements, by, [size, size], each);
  const totals = foldChunks(builder, domain, elements, by, [size, chunk]);
  const above = totals.map((column) => column.element().expression);
  return reduceRows(builder, totals[0], above, by, Math.ceil(size / chunk), each);
}

export function reduceSegments(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  { cut, startOf }: Segments,
  each: Domain,
): Column[] | undefined {
  if (!suits(builder, domain, elements, by)) return undefined;
  if (typeof cut === 'number') return reduceRows(builder, domain, elements, by, cut, each);
  const bounds = (): Domain => bounded(builder.derive(lengthOf(each).add(1)), [each], (most) => most + 1);
  const { inputs, options } = partsFor(cut ?? builder.fill(bounds(), startOf(INDEX)));
  const outputs = columnsFor(elements, each);
  builder.add('segmentReduce', domain, { elements, inputs: [each.length, ...inputs], outputs, monoid: by, options });
  return outputs;
}

export function scanSegments(
  builder: Builder,
  domain: Domain,
  elements: Tuple,
  by: Monoid,
  { cut }: Segments,
  exclusive: boolean,
): Column[] | undefined {
  if (!suits(builder, domain, elements, by)) return undefined;
  const { inputs, options } = partsFor(cut as Column | number);
  const outputs = columnsFor(elements, domain);
  builder.add('segmentScan', domain, { elements, inputs, outputs, monoid: by, options: { ...options, exclusive } });
  return outputs;
}

/** The op also binds the keys, so it has room for one word less. */
export function reducedByKey(builder: Builder, node: Node): Column[] | undefined {
  const { domain, inputs, elements, monoid } = node;
  const isHead = headsOfRuns(domain, inputs[0]).expression;
  const words = wordsInTuple(monoid as Monoid) + Number(monoid?.name === 'product');
  if (!fitsTiles(builder, domain, [...elements, isHead]) || words > MAX_TUPLE_WORDS - 2) return undefined;
  const [keys] = inputs;
  // A key of two words is fetched afterwards, by its index.
  const isShort = wordsIn(keys.type) === 1;
  const ofHeads = new Column(isShort ? keys.type : 'u32', keptOf(domain));
  const totals = withoutOverflow(builder, node, (parts, by) => {
    const outputs = columnsFor(parts, ofHeads);
    builder.add('runReduce', domain, {
      elements: [...parts, isHead, isShort ? keys.element(domain) : INDEX],
      outputs: [...outputs, ofHeads, ofHeads.length],
      monoid: by,
      options: { cut: { by: 'runs' } },
    });
    return outputs;
  });
  return [isShort ? ofHeads : builder.permute(keys, ofHeads), ofHeads.length, ...totals];
}
