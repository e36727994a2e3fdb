/** A GPU's ops with a cut, which `verify` repeats here. Each run turns the cut into offsets, for the CPU's own op. */
import type { Cut, ReduceOp, ScanOp, SortOp } from '@foldscan/core';
import { type CpuBuffer, roomIn, type Scratch, type Task } from '../buffer.js';
import { prepareKernel } from '../kernel.js';

type Op = ReduceOp<CpuBuffer> | ScanOp<CpuBuffer> | SortOp<CpuBuffer>;

function startsOfChunks(length: number, size: number, chunk: number): number[] {
  const starts: number[] = [];
  for (let row = 0; row < length; row += size)
    for (let start = row; start < Math.min(row + size, length); start += chunk) starts.push(start);
  return starts;
}

/** Gives the op without its source's last two words and its last two outputs, and what finds the starts and fills those. */
function splitRuns(op: ReduceOp<CpuBuffer>, scratch: Scratch): [Op, (...args: Parameters<Task>) => number[]] {
  const { source, outputs } = op;
  const giving = (results: readonly number[]) => ({ ...source, routine: { ...source.routine, results } });
  const [flags, words] = [0, 1].map(() => scratch.take(op.capacity));
  const flagged = giving(source.routine.results.slice(-2));
  const fill = prepareKernel({ ...op, kind: 'kernel', source: flagged, outputs: [flags, words], widths: [1, 1] });
  const [ofHeads, count] = outputs.slice(-2) as CpuBuffer[];
  return [
    { ...op, source: giving(source.routine.results.slice(0, -2)), outputs: outputs.slice(0, -2) },
    (length, params) => {
      fill(length, params);
      const found = [...flags.words.subarray(0, length).keys()].filter((i) => flags.words[i] !== 0);
      roomIn(ofHeads, found.length).set(found.map((i) => words.words[i]));
      count.words[0] = found.length;
      return found;
    },
  ];
}

export function prepareCut(op: Op, cut: Cut, scratch: Scratch, prepare: (op: Op, scratch: Scratch) => Task): Task {
  const withOffsets = (plain: Op, { inputs, cells }: Pick<Op, 'cells'> & { inputs: readonly CpuBuffer[] }): Task => {
    const segments = { offsets: inputs.length - 1, count: cells.length - 1 };
    return prepare({ ...plain, cut: undefined, inputs, cells, segments } as never, scratch);
  };
  if (cut.by === 'offsets') return withOffsets(op, op);

  const [plain, startsFor] =
    cut.by === 'rows'
      ? [op, (length: number) => startsOfChunks(length, cut.size, cut.chunk)]
      : splitRuns(op as ReduceOp<CpuBuffer>, scratch);
  const [offsets, count] = [0, 1].map((capacity): CpuBuffer => ({ capacity, words: new Int32Array(capacity) }));
  const task = withOffsets(plain, { inputs: [...op.inputs, offsets], cells: [...op.cells, count] });
  return (length, params) => {
    offsets.words = Int32Array.from([...startsFor(length, params), length]);
    count.words[0] = offsets.words.length;
    task(length, params);
  };
}
