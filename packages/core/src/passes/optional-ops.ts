/** Legalises the nodes whose ops no plain call comes to: a scatter, and those that only some backends take. It loads with the algorithms. */
import { sideBySide } from '../algorithms/side-by-side.js';
import type { StatisticOp } from '../contract/ops.js';
import { builtinMonoid } from '../trace/monoid.js';
import { slotIn } from './emitter.js';
import type { Legaliser } from './legalise.js';
import type { Store } from './steps.js';

/** Pushes the node's op, with its options and its outputs. */
function push(legaliser: Legaliser, op: object): void {
  const { kind, domain, options, outputs } = legaliser.node;
  legaliser.emitter.push(kind as StatisticOp<Store>['kind'], domain, {
    ...options,
    ...op,
    outputs: legaliser.stores(outputs),
  });
}

const inputsOf = (legaliser: Legaliser): Store[] => legaliser.stores(legaliser.node.inputs) as Store[];

function scatter(legaliser: Legaliser): void {
  const [targets, values, length] = inputsOf(legaliser);
  push(legaliser, { inputs: [targets, values], cells: [length] });
}

function longSort(legaliser: Legaliser): void {
  push(legaliser, { type: legaliser.node.inputs[0].type, inputs: inputsOf(legaliser) });
}

function compact(legaliser: Legaliser): void {
  // Besides its two outputs, the op binds the carries of its scan.
  const bound = legaliser.sourceFor(3);
  const [quota] = inputsOf(legaliser).map((store) => slotIn(bound.cells, store));
  const sum = builtinMonoid('sum', 'u32');
  push(legaliser, {
    ...bound,
    quota,
    counter: legaliser.combinerOf(quota === undefined ? sum : sideBySide([sum, sum])),
  });
}

function histogram(legaliser: Legaliser): void {
  const bound = legaliser.sourceFor(2);
  const [edges] = inputsOf(legaliser).map((store) => slotIn(bound.inputs, store));
  push(legaliser, { ...bound, edges });
}

/** The node's inputs are the count of groups and the values of q, as far as it has those. */
function statistic(legaliser: Legaliser): void {
  const bound = legaliser.sourceFor(1);
  const [groupCount, fractions] = inputsOf(legaliser).map((store, k) => slotIn(k ? bound.inputs : bound.cells, store));
  push(legaliser, { ...bound, groupCount, fractions });
}

/** The op binds three textures of its own, and the count of groups. */
function groupReduce(legaliser: Legaliser): void {
  const { monoid } = legaliser.node;
  const bound = legaliser.sourceFor(5);
  const groupCount = slotIn(bound.cells, inputsOf(legaliser)[0]);
  push(legaliser, { ...bound, groupCount, ...(monoid && { combiner: legaliser.combinerOf(monoid) }) });
}

export const OPTIONAL_OPS = {
  scatter,
  longSort,
  compact,
  histogram,
  groupReduce,
  accumulate: statistic,
  quantiles: statistic,
  distinct: statistic,
};
