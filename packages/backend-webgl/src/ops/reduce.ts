/** Folds groups of elements, and then the groups' totals in the same way. The tree depends only on capacity. */
import type { ReduceOp } from '@foldscan/core';
import { type Extent, type Level, lengthOf, levelCode, storeCode, storedLevel, WHOLE } from '../glsl/level.js';
import { sourceTextures } from '../glsl/routine.js';
import { type Pass, type PassContext, quadsIn } from '../pass.js';
import { type Texture, WIDTH } from '../texture.js';

function foldPass(level: Level, fan: number, outputs: readonly (Texture | undefined)[]): Pass {
  const code = /* glsl */ `
${levelCode(level, fan)}

Tuple foldGroup(uint group, uint count) {
  uint start = group * GROUP_QUADS;
  uint lastQuad = count / 4u;
  Tuple total = foldQuads(start, min(start + GROUP_QUADS, lastQuad));

  // The level may end within a quad.
  if (lastQuad / GROUP_QUADS == group) {
    Tuple a, b, c, d;
    loadQuad(lastQuad, a, b, c, d);
    if (count % 4u > 0u) total = combine(total, a);
    if (count % 4u > 1u) total = combine(total, b);
    if (count % 4u > 2u) total = combine(total, c);
  }
  return total;
}

void main() {
  uint count = levelLength();
  uint group = 4u * thisQuad();
  Tuple a = foldGroup(group, count);
  Tuple b = foldGroup(group + 1u, count);
  Tuple c = foldGroup(group + 2u, count);
  Tuple d = foldGroup(group + 3u, count);
  ${storeCode(['a', 'b', 'c', 'd'], level.combiner, outputs)}
}`;
  return {
    name: 'fold',
    code,
    textures: sourceTextures(level),
    targets: outputs.filter((output) => output !== undefined),
    constants: level.extent,
    // One texel even for no elements, to give the identity.
    count: (length) => Math.max(1, quadsIn(Math.ceil(lengthOf(level.extent, length) / fan))),
  };
}

/** The pass that computes the totals of a level's groups, and the level that they make. */
export function foldGroups(level: Level, fan: number, { scratch }: PassContext): { pass: Pass; above: Level } {
  const totals = level.combiner.identity.map(() => scratch.take(Math.ceil(level.capacity / fan)));
  const [per, times, span] = level.extent;
  const extent: Extent = [per, times, span * fan];
  return { pass: foldPass(level, fan, totals), above: storedLevel(totals, level.combiner, extent) };
}

/**
 * The first pass, for an operator that may reorder its elements: each texel folds a column of `rows` texels, lane by
 * lane. Neighbouring fragments then read neighbouring texels, as texture caches expect.
 */
function foldColumns(level: Level, rows: number, { scratch }: PassContext): { pass: Pass; above: Level } {
  const extent: Extent = [4 * WIDTH * rows, 4 * WIDTH, 1];
  const totals = level.combiner.identity.map(() => scratch.take(lengthOf(extent, level.capacity)));
  const code = /* glsl */ `
${levelCode(level, 4)}
const uint BAND = ${rows}u * WIDTH;

void main() {
  uint count = opLength();
  uint quad = thisQuad() / WIDTH * BAND + thisQuad() % WIDTH;
  uint end = (thisQuad() / WIDTH + 1u) * BAND;
  Tuple x = IDENTITY, y = IDENTITY, z = IDENTITY, w = IDENTITY;
  Tuple a, b, c, d;
  for (; quad < min(end, count / 4u); quad += WIDTH) {
    loadQuad(quad, a, b, c, d);
    x = combine(x, a);
    y = combine(y, b);
    z = combine(z, c);
    w = combine(w, d);
  }

  // The elements may end within a quad.
  if (quad == count / 4u && quad < end) {
    loadQuad(quad, a, b, c, d);
    if (4u * quad < count) x = combine(x, a);
    if (4u * quad + 1u < count) y = combine(y, b);
    if (4u * quad + 2u < count) z = combine(z, c);
  }
  ${storeCode(['x', 'y', 'z', 'w'], level.combiner, totals)}
}`;
  const count = (length: number): number => lengthOf(extent, length) / 4;
  return {
    pass: { name: 'columns', code, textures: sourceTextures(level), targets: totals, count },
    above: storedLevel(totals, level.combiner, extent),
  };
}

export function reducePasses(op: ReduceOp<Texture>, context: PassContext): Pass[] {
  const { reduceFan: fan, reduceRows } = context.tuning;
  const passes: Pass[] = [];
  let level: Level = { ...op, extent: WHOLE };
  while (level.capacity > fan) {
    const byColumns = passes.length === 0 && op.combiner.commutative && op.capacity >= 4 * WIDTH * reduceRows;
    const { pass, above } = byColumns ? foldColumns(level, reduceRows, context) : foldGroups(level, fan, context);
    passes.push(pass);
    level = above;
  }
  return [...passes, foldPass(level, fan, op.outputs)];
}
