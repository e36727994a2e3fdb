/** Where an op's segments begin. An element that begins one is a **head**. */
import type { Cut } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import {
  cellBinding,
  forEachIndex,
  type LengthCell,
  type Resources,
  reading,
  type Shader,
  type Snippet,
  writing,
} from '../shader.js';

/** An op with a cut. */
export interface CutOp extends LengthCell {
  readonly cut: Cut;
  readonly inputs: readonly GpuBuffer[];
  readonly cells: readonly GpuBuffer[];
}

/** Declares `headsFrom(index)`, which has a bit for each element from that one on. For marks, it ends with their word. */
export interface Heads extends Snippet {
  readonly constants: Readonly<Record<string, number>>;
  /** What must run before. */
  readonly shaders: readonly Shader[];
}

/** Offsets for each thread of the shader that marks them. */
const OFFSETS_EACH = 8;

/** The offsets, and what sizes a shader that has an index for each. */
export function offsetsOf({ inputs, cells }: CutOp): { offsets: GpuBuffer; sizedBy: LengthCell } {
  const offsets = inputs[inputs.length - 1];
  return { offsets, sizedBy: { length: cells[cells.length - 1], capacity: offsets.capacity } };
}

/** The op as its source sees it. */
export function withoutOffsets<Op extends CutOp>(op: Op): Op {
  return op.cut.by === 'offsets' ? { ...op, inputs: op.inputs.slice(0, -1), cells: op.cells.slice(0, -1) } : op;
}

export function headsOfRows(size: number): Heads {
  let rowPattern = 0;
  for (let bit = 0; bit < 32; bit += size) rowPattern += 2 ** bit;
  const code = /* wgsl */ `
fn headsFrom(index: u32) -> u32 {
  let distance = (constants.rowSize - index % constants.rowSize) % constants.rowSize;
  return select(0u, constants.rowPattern << distance, distance < 32u);
}`;
  return { code, bindings: [], constants: { rowSize: size, rowPattern }, shaders: [] };
}

/** A bit for each element. Those past the length are unspecified. */
export const takeMarks = ({ capacity }: LengthCell, { scratch }: Resources): GpuBuffer =>
  scratch.take(Math.ceil(capacity / 32));

export function headsOfMarks(marks: GpuBuffer, shaders: readonly Shader[]): Heads {
  const code = 'fn headsFrom(index: u32) -> u32 { return marks[index / 32u] >> (index % 32u); }';
  return { code, bindings: [reading('marks', marks)], constants: {}, shaders };
}

const markCode = (workgroup: number): string => /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const EACH = ${OFFSETS_EACH}u;

// A thread saves up the bits of one word, so that short segments do not queue for it. Of equal offsets, only the last marks.
fn run(tile: u32, me: Invocation) {
  let first = (tile * WORKGROUP + me.local) * EACH;
  var bits = 0u;
  var offset = offsets[first];
  for (var k = first; k < min(first + EACH, opLength); k++) {
    let next = select(0xffffffffu, offsets[k + 1u], k + 1u < opLength);
    if (offset < elementCount && offset != next) { bits |= 1u << (offset % 32u); }
    if (bits != 0u && (next / 32u != offset / 32u || k + 1u == first + EACH)) {
      atomicOr(&marks[offset / 32u], bits);
      bits = 0u;
    }
    offset = next;
  }
}`;

function headsOfOffsets(op: CutOp, resources: Resources): Heads {
  const { workgroup } = resources.tuning;
  const { offsets, sizedBy } = offsetsOf(op);
  const marks = takeMarks(op, resources);
  return headsOfMarks(marks, [
    {
      name: 'clear',
      ...forEachIndex(workgroup, 'ceilDiv(opLength, 32u)', 'marks[index] = 0u;'),
      bindings: [writing('marks', marks)],
      grid: { tileLength: 32 * workgroup },
    },
    {
      name: 'mark',
      code: markCode(workgroup),
      bindings: [
        reading('offsets', offsets),
        cellBinding('elementCount', op.length),
        writing('marks', marks, 'atomic<u32>'),
      ],
      sizedBy,
      grid: { tileLength: workgroup * OFFSETS_EACH },
      betweenTiles: '',
    },
  ]);
}

/** For rows or offsets. */
export const headsOf = (op: CutOp, resources: Resources): Heads =>
  op.cut.by === 'rows' ? headsOfRows(op.cut.size) : headsOfOffsets(op, resources);
