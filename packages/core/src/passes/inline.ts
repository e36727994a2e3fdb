/** Puts the work of a map into the nodes that read its results, so that those never go through memory. */
import { MAX_BINDINGS, MAX_CELLS, MAX_GRAPH_DEPTH } from '../contract/limits.js';
import { wordsIn } from '../elements/types.js';
import { type Expression, expression, reachable } from '../graph/expression.js';
import { rewrite, substitute } from '../graph/rewrite.js';
import { type Column, INDEX, isOwnElement } from '../program/column.js';
import { columnsReadBy, type Node, outputsOf, type Program, readsIn, widthsOf } from '../program/node.js';
import { literal } from '../trace/typed.js';
import { type Cost, costOf } from './cost.js';
import type { Target } from './target.js';

/** The most work in a node that computes an element more than once. More would cost more than storing the element. */
const MOST_REPEATED_WORK = 48;
/** The most work in any fused node. Past it, memory is not what takes the time, and shaders grow slow to compile. */
const MOST_WORK = 256;

/** The kinds whose elements can take in a map. */
const READERS = [
  'map',
  'reduce',
  'scan',
  'compact',
  'histogram',
  'sort',
  'accumulate',
  'groupReduce',
  'quantiles',
  'distinct',
  'segmentReduce',
  'segmentScan',
  'runReduce',
  'shortlist',
];

const hasRecords = (node: Node): boolean => node.kind === 'map' && widthsOf(node).some((width) => width > 1);

/** Scans, compactions and sorts go over their input twice, and WebGL2 computes a record for each texel that it touches. */
const repeatsElements = (node: Node): boolean => hasRecords(node) || ['scan', 'compact', 'sort'].includes(node.kind);

/** The reader's elements, with the map's own in place of each load of its outputs. */
function fusedElements(map: Node, reader: Node): Expression[] {
  const atIndex = new Map([[INDEX.expression, map.elements]]);
  return rewrite(reader.elements, (found) => {
    const k = found.op === 'load' ? map.outputs.indexOf(found.source as Column) : -1;
    if (k < 0) return undefined;
    const [index, length] = found.args;
    if (!atIndex.has(index)) atIndex.set(index, substitute(map.elements, [INDEX.expression], [index]));
    const element = (atIndex.get(index) as Expression[])[k];
    if (isOwnElement(found, reader.domain)) return element;
    const { type = 'u32' } = element;
    const isInRange = expression('lt', [index, length], { type: 'u32' });
    return expression('select', [isInRange, element, literal(type, type[0] !== 'f' && wordsIn(type) === 2 ? 0n : 0)], {
      type,
    });
  });
}

/** A sort takes work only as a function from one key to its rank. */
function suitsSort({ elements, domain, outputs }: Node, { loads }: Cost, { takes }: Target): boolean {
  const [load] = loads;
  if (!load || wordsIn(load.type as string) > 1 || (outputs[0] && !takes.sortEncoding)) return false;
  const isKey = (found: Expression): boolean =>
    found.source === load.source && found.op === 'load' && isOwnElement(found, domain);
  const allowed = takes.sortEncoding ? ['const', 'datum'] : ['const'];
  const rest = rewrite(elements, (found) => (isKey(found) ? literal('u32', 0) : undefined));
  return [...reachable(rest)].every(({ op, args, source }) =>
    source ? op === 'param' && takes.sortEncoding : args.length > 0 || allowed.includes(op),
  );
}

/** Whether the fused node binds no more than every device allows, or at least no more than the reader did. */
function fitsBindings(reader: Node, before: Cost, after: Cost): boolean {
  // Accumulators bind one table in place of their outputs.
  const bound = reader.kind === 'accumulate' ? [] : outputsOf(reader);
  const outputs = bound.reduce((sum, { type }) => sum + (reader.kind === 'map' ? 1 : wordsIn(type)), 0);
  const room = MAX_BINDINGS - outputs - (reader.kind === 'map' ? 0 : 1 + reader.inputs.length);
  return after.inputs.size <= Math.max(room, before.inputs.size) && after.cells.size < MAX_CELLS;
}

/** The readers with the map in them, unless that would repeat heavy work, change a result or pass a limit. */
function fuse(map: Node, readers: readonly Node[], target: Target): Node[] | undefined {
  const made = costOf(map.elements, map.domain);
  const isOutput = (column: unknown): boolean => map.outputs.includes(column as Column);
  if (made.loops || hasRecords(map)) return undefined;

  // A site is one index at which one reader wants the map's elements.
  const reads = readers.map(({ elements }) => readsIn(elements).filter(({ source }) => isOutput(source)));
  const sites = reads.reduce((sum, some) => sum + new Set(some.map(({ args }) => args[0])).size, 0);
  // Two shaders may round the same arithmetic differently, and two readers must not see different values.
  if (sites > 1 && (made.rounds || (made.inputs.size - 1) * (sites - 1) > 2)) return undefined;
  // A buffer that is longer than a binding can only be passed through in order.
  const isLong = made.loads.some(({ source }) => (source as Column).capacity > target.maxLength);
  const depthOf = ({ elements }: Node): number => Math.max(...elements.map(({ depth }) => depth));

  const fused: Node[] = [];
  for (const [k, reader] of readers.entries()) {
    const { kind, domain, inputs } = reader;
    if (!READERS.includes(kind) || inputs.some(isOutput) || reads[k].some(({ op }) => op === 'cell')) return undefined;
    if (depthOf(map) + depthOf(reader) > MAX_GRAPH_DEPTH) return undefined;
    const before = costOf(reader.elements, domain);
    const isInOrder = reads[k].every(({ args }) => args[0] === INDEX.expression);
    // Out of order, each of the map's loads would miss the cache, perhaps on every trip of a loop.
    if (!isInOrder && (made.inputs.size > 1 || before.loops || isLong)) return undefined;
    if (
      isLong &&
      (hasRecords(reader) || !['map', 'reduce', 'scan'].includes(kind) || domain.capacity > map.domain.capacity)
    )
      return undefined;
    // A compaction may count its flags in one shader and move its elements in another, and the two must agree.
    if (kind === 'compact' && made.rounds && before.rounds) return undefined;
    // So must the shader that finds a row's group and the one that finds its term.
    if (kind === 'groupReduce' && made.rounds) return undefined;

    const node = { ...reader, elements: fusedElements(map, reader) };
    const after = costOf(node.elements, domain);
    const isRepeated = sites > 1 || !isInOrder || repeatsElements(reader);
    if (after.work > (isRepeated ? MOST_REPEATED_WORK : MOST_WORK) || !fitsBindings(reader, before, after))
      return undefined;
    if (kind === 'sort' && !suitsSort(node, after, target)) return undefined;
    fused.push(node);
  }
  return fused;
}

/** It works from the end, so that the two sides of a diamond have become one reader by the time that it comes to the top. */
export function inlineMaps(program: Program, target: Target): Program {
  const nodes: (Node | undefined)[] = [...program.nodes];
  const readersOf = new Map<Column, Set<number>>();
  const noteReads = (at: number): void => {
    for (const column of columnsReadBy(nodes[at] as Node))
      readersOf.set(column, (readersOf.get(column) ?? new Set<number>()).add(at));
  };

  for (let at = nodes.length - 1; at >= 0; at--) {
    const node = nodes[at] as Node;
    const outputs = outputsOf(node);
    const positions = [...new Set(outputs.flatMap((output) => [...(readersOf.get(output) ?? [])]))];
    const isCandidate = node.kind === 'map' && !outputs.some((output) => program.results.includes(output));
    const fused =
      isCandidate &&
      fuse(
        node,
        positions.map((position) => nodes[position] as Node),
        target,
      );
    if (!fused) {
      noteReads(at);
      continue;
    }
    nodes[at] = undefined;
    for (const [k, position] of positions.entries()) {
      nodes[position] = fused[k];
      noteReads(position);
    }
  }
  return { ...program, nodes: nodes.filter((node) => node !== undefined) };
}
