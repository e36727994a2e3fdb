/** Folds groups of elements, and then the groups' totals in the same way. The tree depends only on capacity. */
import type { ReduceOp } from '@foldscan/core';
import { type Extent, type Level, lengthOf, levelCode, storeCode, storedLevel, WHOLE } from '../glsl/level.js';
import { sourceTextures } from '../glsl/routine.js';
import { type Pass, type PassContext, quadsIn } from '../pass.js';
import type { Texture } from '../texture.js';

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

export function reducePasses(op: ReduceOp<Texture>, context: PassContext): Pass[] {
  const fan = context.tuning.reduceFan;
  const passes: Pass[] = [];
  let level: Level = { ...op, extent: WHOLE };
  while (level.capacity > fan) {
    const { pass, above } = foldGroups(level, fan, context);
    passes.push(pass);
    level = above;
  }
  return [...passes, foldPass(level, fan, op.outputs)];
}
