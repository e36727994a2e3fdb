import { apply, type Node, resultsOf, toNode, variable } from './node.js';

/** The steps that a search of up to `capacity` elements takes. */
export const searchSteps = (capacity: number): number => 32 - Math.clz32(capacity);

/**
 * A binary search: how many of the first `length` positions are before the one sought. `steps` is `searchSteps` of
 * the most that the length can be, given as data so that another capacity compiles nothing.
 */
export function countBefore(length: Node, steps: Node, isBefore: (position: Node) => Node): Node {
  const counter = variable();
  const count = variable();
  const more = apply('add', count, apply('shl', 1, apply('sub', apply('sub', steps, 1), counter)));
  const last = apply('sub', more, 1);
  const next = apply('select', apply('and', apply('ult', last, length), isBefore(last)), more, count);
  return resultsOf({ trips: steps, totalTrips: 32, counter, state: [count], initial: [toNode(0)], next: [next] })[0];
}
