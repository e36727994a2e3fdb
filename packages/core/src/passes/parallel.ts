/** For a backend with many threads: its better ways with segments and long calls, from the call to the op. It is a download of its own. */
import { searchByBuckets } from '../algorithms/parallel/buckets.js';
import { type CutOptions, reducedByKey, reduceSegments, scanSegments } from '../algorithms/parallel/folds.js';
import { sortSegments } from '../algorithms/parallel/sorts.js';
import { uniqueByTally } from '../algorithms/parallel/tally.js';
import { topOfRows } from '../algorithms/parallel/top-k.js';
import type { Whole } from '../algorithms/segments.js';
import { restarting } from '../algorithms/segments.js';
import type { Builder } from '../program/builder.js';
import type { Column } from '../program/column.js';
import type { Node } from '../program/node.js';
import { type Monoid, wordsInTuple } from '../trace/monoid.js';
import type { BoundSource } from './emitter.js';
import { Legaliser } from './legalise.js';
import type { Step } from './steps.js';

/** Besides its outputs, a fold of segments binds their heads and the tiles' carries. */
class CutLegaliser extends Legaliser {
  override sourceFor(): BoundSource {
    return super.sourceFor(2 + wordsInTuple(this.node.monoid as Monoid));
  }
}

/** It is legalised as the plain op is, which then gets the cut. */
const withCut =
  (kind: 'reduce' | 'scan' | 'sort') =>
  ({ emitter, target, node }: Legaliser): void => {
    const { cut } = node.options as CutOptions;
    const inputs = [...node.inputs];
    const [offsets, offsetCount] = cut.by === 'offsets' ? inputs.splice(-2) : [];
    const runCount = cut.by === 'runs' ? node.outputs.at(-1) : undefined;
    // A run's flag has no output, which leaves the outputs and the elements side by side.
    const outputs = runCount ? [...node.outputs.slice(0, -2), undefined, node.outputs.at(-2)] : node.outputs;
    const legaliser = new CutLegaliser(emitter, target, {
      ...node,
      kind,
      inputs: runCount ? [runCount] : inputs,
      outputs,
    });
    legaliser[kind]();

    // The last one: a source that can fault has a reduce of its own, for the alarm.
    const { op } = emitter.steps.filter((step) => step.op.kind === kind).pop() as Step;
    const storesOf = (column: Column | undefined) => (column ? [emitter.storeOf(column)] : []);
    Object.assign(op, {
      cut,
      inputs: [...op.inputs, ...storesOf(offsets)],
      cells: [...op.cells, ...storesOf(offsetCount)],
      outputs: runCount ? [...op.outputs.slice(0, -2), op.outputs.at(-1), ...storesOf(runCount)] : op.outputs,
      restarting: node.monoid && legaliser.combinerOf(restarting(node.monoid, 'add')),
    });
  };

function tally(legaliser: Legaliser): void {
  const { emitter, node } = legaliser;
  emitter.push('tally', node.domain, { ...legaliser.sourceFor(3), outputs: legaliser.stores(node.outputs) });
}

const CALLS: Record<string, ((builder: Builder, node: never) => Column[] | undefined) | undefined> = {
  reduceByKey: reducedByKey,
  searchSorted: searchByBuckets,
  topK: topOfRows,
  unique: uniqueByTally,
};

export const PART = {
  whole: { reduceSegments, scanSegments, sortSegments, shortlist: () => undefined } satisfies Whole,
  directly: (builder: Builder, node: Node) => CALLS[node.kind]?.(builder, node as never),
  segmentReduce: withCut('reduce'),
  runReduce: withCut('reduce'),
  segmentScan: withCut('scan'),
  segmentSort: withCut('sort'),
  tally,
};
