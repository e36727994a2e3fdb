/**
 * Scans and reduces of segments. The elements are cut into tiles with no regard to the segments, so any spread of sizes
 * takes about the same time. Each tile folds its tail, the tails are scanned into carries, and each tile scans itself.
 */
import { type Combiner, printWord, type ReduceOp, type ScanOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { carriedShaders, carriedShape, intoCarries } from '../ops/carry.js';
import { cellBinding, forEachIndex, type Resources, reading, type Shader, type Snippet, writing } from '../shader.js';
import { type SourceSnippet, sourceSnippet, strideOf } from '../wgsl/routine.js';
import { levelAbove, sizeOf, sourceLevel, type TileShape } from '../wgsl/tile.js';
import { intoLastIndices, intoPrefixes, intoRanks } from './finish.js';
import { type CutOp, type Heads, headsOf, headsOfMarks, offsetsOf, takeMarks, withoutOffsets } from './heads.js';
import { scanTileCode } from './scan-tile.js';
import { flaggedHeads, GIVEN_HEADS, RESET_HEADS, tailsCode } from './tails.js';

type FoldOp = (ReduceOp<GpuBuffer> | ScanOp<GpuBuffer>) & CutOp & { readonly restarting: Combiner };

/** An op's elements in tiles. Its code declares their shape, and `itemsAt(quad)`. */
interface Tiled extends SourceSnippet {
  readonly op: FoldOp;
  readonly shape: TileShape;
}

const NO_CARRY: Snippet = { code: 'fn carryOf(tile: u32) -> Tuple { return IDENTITY; }', bindings: [] };

function tiled(op: FoldOp, { tuning }: Resources): Tiled {
  const width = op.combiner.identity.length;
  const isFlagged = op.cut.by === 'runs';
  const source = sourceSnippet(withoutOffsets(op), isFlagged ? `vec${width + 2}u` : 'Item');
  const shape = carriedShape(op.combiner, source, tuning);
  const items = [0, 1, 2, 3].map((lane) => `words[${lane}]${isFlagged ? `.${'xy'.slice(0, width)}` : ''}`);
  const code = /* wgsl */ `
const WORKGROUP = ${shape.workgroup}u;
const QUADS = ${shape.quads}u;
const TILE = 4u * WORKGROUP * QUADS;
${source.code}

fn itemsAt(quad: u32) -> array<Item, 4> {
  let words = sourceQuad(quad);
  return array(${items.join(', ')});
}`;
  return { ...source, code, op, shape };
}

/** The shaders that find each tile's carry, and the snippet that reads it. `finding` declares `findHeads`. */
function carriesOf(
  { op, shape, ...elements }: Tiled,
  finding: Snippet & Pick<Shader, 'constants'>,
  resources: Resources,
): { shaders: Shader[]; carry: Snippet; totals: GpuBuffer; carries: GpuBuffer } {
  const { combiner, restarting } = op;
  const quadsOfTiles = Math.ceil(op.capacity / sizeOf(shape) / 4);
  const [totals, carries] = [0, 1].map(() => resources.scratch.take(4 * quadsOfTiles * strideOf(restarting)));
  const counted = `alias Counted = vec${restarting.identity.length}u;`;
  const tails: Shader = {
    name: 'tails',
    code: [elements.code, counted, finding.code, tailsCode(combiner, Math.min(shape.quads, 4))].join('\n'),
    bindings: [...elements.bindings, ...finding.bindings, writing('totals', totals, 'Counted')],
    work: elements.work,
    constants: finding.constants ?? {},
    grid: { tileLength: sizeOf(shape) },
    betweenTiles: RESET_HEADS,
  };
  const above = levelAbove(sourceLevel(op), shape, totals);
  const scan = carriedShaders(
    'carries',
    above,
    carriedShape(restarting, above, resources.tuning),
    resources,
    intoCarries(carries),
  );
  const code = 'fn carryOf(tile: u32) -> Tuple { return carries[tile]; }';
  return {
    shaders: [tails, ...scan],
    carry: { code, bindings: [reading('carries', carries, 'Tuple')] },
    totals,
    carries,
  };
}

function scanShader(
  { op, shape, ...elements }: Tiled,
  heads: Heads,
  parts: Snippet[],
  { tuning }: Resources,
  tileLength = sizeOf(shape),
): Shader {
  const all = [elements, heads, ...parts];
  return {
    name: 'scan',
    code: [...all.map(({ code }) => code), scanTileCode(op.combiner, op.restarting, tuning)].join('\n'),
    bindings: all.flatMap(({ bindings }) => bindings),
    work: elements.work,
    usesSubgroups: tuning.subgroups !== undefined,
    constants: heads.constants,
    grid: { tileLength },
    betweenTiles: 'workgroupBarrier();',
  };
}

/** The length of a tile that needs no carry, if there is one: it has all the elements, or whole rows in whole quads. */
function closedTile({ op, shape }: Tiled): number | undefined {
  const tile = sizeOf(shape);
  if ((op.ceiling ?? op).capacity <= tile) return tile;
  if (op.cut.by !== 'rows') return undefined;
  const { size } = op.cut;
  const unit = size * (size % 4 === 0 ? 1 : size % 2 === 0 ? 2 : 4);
  return unit <= tile ? tile - (tile % unit) : undefined;
}

function scanning(op: FoldOp, finish: Snippet, resources: Resources): Shader[] {
  const [elements, heads] = [tiled(op, resources), headsOf(op, resources)];
  const closed = closedTile(elements);
  if (closed) return [...heads.shaders, scanShader(elements, heads, [NO_CARRY, finish], resources, closed)];
  const { shaders, carry } = carriesOf(elements, { ...heads, code: heads.code + GIVEN_HEADS }, resources);
  return [...heads.shaders, ...shaders, scanShader(elements, heads, [carry, finish], resources)];
}

export function scanSegmentsShaders(op: FoldOp & ScanOp<GpuBuffer>, resources: Resources): Shader[] {
  return scanning(op, intoPrefixes(op.combiner, op.outputs, op.exclusive), resources);
}

/** Each segment fetches its total from where its last element left it. So empty ones cost a tile nothing. */
export function reduceOffsetsShaders(op: FoldOp, resources: Resources): Shader[] {
  const { combiner, outputs } = op;
  const { workgroup } = resources.tuning;
  const { offsets, sizedBy } = offsetsOf(op);
  const ends = outputs.map((output) => output && resources.scratch.take(op.capacity));
  const used = [...outputs.keys()].filter((k) => outputs[k]);
  const fetch = /* wgsl */ `let end = min(offsets[index + 1u], elementCount);
  ${used.map((k) => `output${k}[index] = select(${printWord(combiner.identity[k])}, ends${k}[max(end, 1u) - 1u], offsets[index] < end);`).join('\n  ')}`;
  const collect: Shader = {
    name: 'collect',
    ...forEachIndex(workgroup, 'opLength - 1u', fetch),
    bindings: [
      reading('offsets', offsets),
      cellBinding('elementCount', op.length),
      ...used.flatMap((k) => [
        reading(`ends${k}`, ends[k] as GpuBuffer),
        writing(`output${k}`, outputs[k] as GpuBuffer),
      ]),
    ],
    sizedBy,
    grid: { tileLength: workgroup },
  };
  return [...scanning(op, intoLastIndices(combiner, ends), resources), collect];
}

const packCode = (shape: TileShape): string => /* wgsl */ `
const WORKGROUP = ${shape.workgroup}u;
const TILE = ${sizeOf(shape)}u;

fn run(tile: u32, me: Invocation) {
  let before = select(carries[tile].x, 0u, tile == 0u);
  let count = select(totals[tile].x, 0u, opLength == 0u);
  for (var rank = me.local; rank < count; rank += WORKGROUP) { ofHeads[before + rank] = atFronts[tile * TILE + rank]; }
  if (me.local == 0u && tile * TILE + TILE >= opLength) { runCount[0] = before + count; }
}`;

/** The tails find the heads, and the count in a carry tells where a tile's results go. */
export function reduceRunsShaders(op: FoldOp, resources: Resources): Shader[] {
  const width = op.combiner.identity.length;
  const [ofHeads, runCount] = op.outputs.slice(width) as GpuBuffer[];
  const [elements, marks, atFronts] = [
    tiled(op, resources),
    takeMarks(op, resources),
    resources.scratch.take(op.capacity),
  ];
  const finding = { code: flaggedHeads(width), bindings: [writing('marks', marks), writing('atFronts', atFronts)] };
  const { shaders, carry, totals, carries } = carriesOf(elements, finding, resources);
  const finish = intoRanks(op.combiner, op.outputs.slice(0, width));
  const pack: Shader = {
    name: 'pack',
    code: packCode(elements.shape),
    bindings: [
      reading('atFronts', atFronts),
      reading('totals', totals, `vec${width + 1}u`),
      reading('carries', carries, `vec${width + 1}u`),
      writing('ofHeads', ofHeads),
      writing('runCount', runCount),
    ],
    grid: { tileLength: sizeOf(elements.shape), minLength: 1 },
    betweenTiles: '',
  };
  return [...shaders, scanShader(elements, headsOfMarks(marks, []), [carry, finish], resources), pack];
}
