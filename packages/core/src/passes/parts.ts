/**
 * Downloads the algorithms that few calls need. Their code imports that of the commonest, which is why they are
 * imported from here: webpack would otherwise put a copy of that code into each.
 */
import { ALGORITHMS, type Algorithms } from '../algorithms/on-demand.js';
import type { Node, SegmentOptions } from '../program/node.js';
import { onDemand } from '../support/on-demand.js';
import { needsAlgorithms, partsFor } from './expand.js';
import type { Legality } from './legalise.js';
import { OPTIONAL_OPS } from './optional-ops.js';
import type { Target } from './target.js';

export type Downloaded = Algorithms & Legality['optionalOps'];

const PARTS = {
  binning: onDemand('histograms', () => import('../algorithms/histograms.js')),
  native: onDemand('scattered outputs and steps in WGSL', () => import('./native.js')),
  selection: onDemand('topK, argmin and argmax', () => import('../algorithms/selection.js')),
  shapes: onDemand('axes, slices and other shapes', () => import('../algorithms/shapes/on-demand.js')),
  statistics: onDemand('statistics', () => import('../algorithms/statistics/on-demand.js')),
  whole: onDemand('segments', () => import('./whole-segments.js')),
  parallel: onDemand('segments and long calls', () => import('./parallel.js')),
  direct: onDemand('long calls', () => import('./direct.js')),
  composed: onDemand('statistics', () => import('../algorithms/statistics/composed/on-demand.js')),
};

const hasParts = ({ kind, options }: Node<SegmentOptions>): boolean =>
  options.hasSegments || kind === 'topK' || kind === 'reduceByKey';

/** Fewer needles than this leave a GPU idle either way, and fewer keys are soon sorted. */
const FEWEST_FOR_A_TABLE = 2 ** 16;

const gainsByTable = ({ kind, domain }: Node): boolean =>
  (kind === 'searchSorted' || kind === 'unique') && domain.capacity >= FEWEST_FOR_A_TABLE;

/** All that some nodes need to be expanded and legalised. */
export async function withPartsFor(nodes: readonly Node[], { takes }: Target): Promise<Downloaded> {
  const loading = partsFor(nodes).map((name) =>
    PARTS[name === 'statistics' && !takes.statistics ? 'composed' : name](),
  );
  if (takes.segments && nodes.some((node) => hasParts(node) && takes.segments?.(node.domain.capacity, 1)))
    loading.push(PARTS.whole() as never);
  if (takes.manyThreads && nodes.some((node) => hasParts(node) || gainsByTable(node)))
    loading.push(PARTS.parallel() as never);
  if (nodes.some((node) => needsAlgorithms(node) && takes.direct?.(node.kind, node.domain.capacity)))
    loading.push(PARTS.direct() as never);
  return Object.assign({}, ALGORITHMS, OPTIONAL_OPS, ...(await Promise.all(loading)).map(({ PART }) => PART));
}
