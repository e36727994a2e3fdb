import { wordsIn } from '../../elements/types.js';
import { type Expression, reachable } from '../../graph/expression.js';
import { expand } from '../../passes/expand.js';
import { prune } from '../../passes/prune.js';
import { type Column, type Domain, isOwnElement } from '../../program/column.js';
import { columnsReadBy, outputsOf, type SortOptions } from '../../program/node.js';
import type { ArrayCall } from '../array-call.js';
import { algorithmsFor } from '../downloads.js';

/** What decides where an array call ends sooner. */
export interface CallSize {
  /** The most words in any one buffer. */
  readonly longest: number;
  /** Words that would go to the GPU and back. */
  readonly transferred: number;
  /** Passes of eight bits, times the keys that each moves. A key with a value counts as one and a half. */
  readonly sorted: number;
  /** Operations of expressions, times the elements that they run for. */
  readonly computed: number;
  /** The same for what compiling makes little quicker. A division or a read out of order is 1, and a function such as `exp` 8. */
  readonly slow: number;
  readonly steps: number;
}

/** The cost to beat is the CPU's, which has loops of its own for these. */
const AS_ON_CPU = {
  takes: {
    compact: true,
    histogram: true,
    product: true,
    anyWidth: true,
    statistics: true,
  },
  maxLength: 0,
  isVerified: false,
};

/** For a loop whose trips are known only at run time. */
const ASSUMED_TRIPS = 64;

/** The weight of the expressions, with each loop's body as often as it runs. */
function weigh(elements: readonly Expression[], weightOf: (found: Expression) => number): number {
  const sumOver = (some: readonly Expression[]): number =>
    [...reachable(some)].reduce((sum, found) => sum + weightOf(found), 0);
  const loops = new Set([...reachable(elements)].flatMap(({ loop }) => loop ?? []));
  return [...loops].reduce(
    (sum, loop) => sum + (loop.totalTrips ?? ASSUMED_TRIPS) * sumOver(loop.next),
    sumOver(elements),
  );
}

function slownessOf(found: Expression, domain: Domain): number {
  const { op, type } = found;
  if (op === 'load') return +!isOwnElement(found, domain);
  return /^(exp|log|pow|a?(sin|cos|tan))/.test(op) ? 8 : +(op === 'mod' || (op === 'div' && type !== 'f32'));
}

const wordsOf = ({ type, capacity }: Column): number => capacity * wordsIn(type);

/** Capacities stand in for lengths, which they pass by less than twice. */
export async function sizeOf(call: ArrayCall): Promise<CallSize> {
  const algorithms = await algorithmsFor(call.nodes, AS_ON_CPU);
  const { nodes } = prune(expand(call, AS_ON_CPU, algorithms));
  const size = { longest: 0, transferred: 0, sorted: 0, computed: 0, slow: 0, steps: nodes.length };
  for (const column of [...call.inputs, ...call.results]) size.transferred += wordsOf(column);
  for (const node of nodes) {
    const { kind, domain, elements, outputs, options } = node;
    size.longest = Math.max(size.longest, ...[...columnsReadBy(node), ...outputsOf(node)].map(wordsOf));
    if (kind === 'sort')
      size.sorted += domain.capacity * Math.ceil((options as SortOptions).bits / 8) * (outputs[1] ? 1.5 : 1);
    // Selecting takes about as long as three passes of a sort.
    if (kind === 'quantiles') size.sorted += 3 * domain.capacity;
    size.computed += domain.capacity * weigh(elements, ({ op, args }) => +(args.length > 0 && op !== 'load'));
    size.slow += domain.capacity * weigh(elements, (found) => slownessOf(found, domain));
  }
  return size;
}
