/** Folds groups on the way up. On the way down, each quad adds the carry of its group and the quads before it there. */
import type { ScanOp } from '@foldscan/core';
import { type Level, lengthOf, levelCode, storeCode, WHOLE } from '../glsl/level.js';
import { sourceTextures } from '../glsl/routine.js';
import { numbered, type Pass, type PassContext, quadsIn } from '../pass.js';
import type { Texture } from '../texture.js';
import { foldGroups } from './reduce.js';

type Outputs = readonly (Texture | undefined)[];

function scanPass(level: Level, fan: number, carries: readonly Texture[], outputs: Outputs, exclusive: boolean): Pass {
  const carry = carries.length ? `Tuple(${carries.map((_, k) => `wordAt(carry${k}, group)`).join(', ')})` : 'IDENTITY';
  const code = /* glsl */ `
${levelCode(level, fan)}

void main() {
  uint quad = thisQuad();
  uint group = quad / GROUP_QUADS;
  Tuple before = combine(${carry}, foldQuads(group * GROUP_QUADS, quad));

  Tuple a, b, c, d;
  loadQuad(quad, a, b, c, d);
  a = combine(before, a);
  b = combine(a, b);
  c = combine(b, c);
  d = combine(c, d);
  ${storeCode(exclusive ? ['before', 'a', 'b', 'c'] : ['a', 'b', 'c', 'd'], level.combiner, outputs)}
}`;
  return {
    name: 'scan',
    code,
    textures: { ...sourceTextures(level), ...numbered('carry', carries) },
    targets: outputs.filter((output) => output !== undefined),
    count: (length) => quadsIn(lengthOf(level.extent, length)),
  };
}

export function scanLevel(
  level: Level,
  outputs: Outputs,
  exclusive: boolean,
  context: PassContext,
  fan = context.tuning.scanFan,
): Pass[] {
  if (level.capacity <= fan) return [scanPass(level, fan, [], outputs, exclusive)];
  const { pass, above } = foldGroups(level, fan, context);
  const carries = above.inputs.map(({ capacity }) => context.scratch.take(capacity));
  return [
    pass,
    ...scanLevel(above, carries, true, context, context.tuning.upperScanFan),
    scanPass(level, fan, carries, outputs, exclusive),
  ];
}

export function scanPasses(op: ScanOp<Texture>, context: PassContext): Pass[] {
  return scanLevel({ ...op, extent: WHOLE }, op.outputs, op.exclusive, context);
}
