/** Reduces rows of one size in one pass. Each chunk of a row gets a team that suits its length. */
import type { ReduceOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Resources, type Shader, writing } from '../shader.js';
import { operatorCode, sourceSnippet, wordsOf } from '../wgsl/routine.js';
import { teamCode } from './team.js';

/** Quads that a thread loads together. */
const BATCH = 4;

export function reduceRowsShader(op: ReduceOp<GpuBuffer>, size: number, chunk: number, { tuning }: Resources): Shader {
  const { combiner, outputs } = op;
  const { workgroup, teamQuads } = tuning;
  const quads = Math.ceil(chunk / 4);
  // A thread alone would read a cache line of its own with each load, so a second one joins early.
  const threads = Math.max(quads / teamQuads, Math.min(quads / BATCH, 4), 1);
  const team = Math.min(workgroup, 2 ** Math.ceil(Math.log2(threads)));
  const chunks = Math.ceil(size / chunk);
  const source = sourceSnippet(op, 'Tuple');
  const stores = wordsOf('total', combiner).flatMap((word, k) => (outputs[k] ? [`output${k}[which] = ${word};`] : []));
  const code = /* wgsl */ `
const WORKGROUP = ${workgroup}u;
${operatorCode(combiner)}
${source.code}
fn itemsAt(quad: u32) -> array<Tuple, 4> { return sourceQuad(quad); }
${teamCode(combiner, quads > 2 ? Math.min(BATCH, source.maxQuads) : 1)}

fn run(tile: u32, me: Invocation) {
  let which = tile * (WORKGROUP / constants.team) + (me.local >> countTrailingZeros(constants.team));
  let row = which / constants.chunks;
  let column = (which - row * constants.chunks) * constants.chunk;
  let start = min(row * constants.rowSize + column, opLength);
  let end = min(start + min(constants.chunk, constants.rowSize - column), opLength);
  let total = foldRange(start, end, me.local, constants.team);
  if ((me.local & (constants.team - 1u)) == 0u && start < end) { ${stores.join(' ')} }
}`;
  return {
    name: 'rows',
    code,
    bindings: [...source.bindings, ...outputs.flatMap((buffer, k) => (buffer ? [writing(`output${k}`, buffer)] : []))],
    work: source.work,
    constants: { rowSize: size, chunk, chunks, team },
    grid: { tileLength: Math.floor(((workgroup / team) * size) / chunks) },
    betweenTiles: 'workgroupBarrier();',
  };
}
