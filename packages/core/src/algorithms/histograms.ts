/** The expansion of `histogram`. It is a download of its own. */
import { isFloat, wordsIn } from '../elements/types.js';
import type { Builder } from '../program/builder.js';
import type { Column } from '../program/column.js';
import { type HistogramOptions, isOfCells, type Node } from '../program/node.js';
import { asValue, cast } from '../trace/value.js';
import { binOf, histogramByAdding, histogramByMatching, histogramBySorting } from './binning.js';
import { typedEdges } from './edges.js';
import { asFlag } from './order.js';
import type { PART as SHAPES } from './shapes/on-demand.js';
import type { Statistics } from './statistics/calls.js';

/** `others` has the parts that only some histograms need. */
function histogramOf(builder: Builder, node: Node<HistogramOptions>, others: typeof SHAPES & Statistics): Column {
  const { domain, inputs, outputs, options } = node;
  const each = outputs[0] as Column;
  const { type } = each;
  const left = [...node.elements];
  const axes = options.axes.map(({ bins, hasRange }) => {
    const [x, ...range] = left.splice(0, hasRange ? 3 : 1);
    return { x: asValue(x), range, bins };
  });
  const [mask] = left;
  let weights = options.hasWeights ? inputs[0] : undefined;
  if (weights && weights.type !== type) weights = builder.fill(domain, cast(weights.element(domain), type));
  const axis = isOfCells(node) ? { x: others.cellOf(builder, node, axes, binOf), range: [] } : axes[0];
  const binned = { ...axis, mask: mask && asFlag(mask), weights };
  if (weights && isFloat(type))
    return others.sumsInBins(builder, { rows: domain, each, label: binOf(builder, binned, each.capacity) }, weights);
  // Atomics have only 32 bits.
  if (wordsIn(type) > 1) return histogramBySorting(builder, domain, binned, each);
  const { histogram, groupReduce } = builder.takes;
  if (histogram) return histogramByAdding(builder, domain, binned, each);
  const isFew = groupReduce && each.capacity <= (weights ? groupReduce.withTerms : groupReduce.counted);
  return (isFew ? histogramByMatching : histogramBySorting)(builder, domain, binned, each);
}

export const PART = { histogramOf, typedEdges };
