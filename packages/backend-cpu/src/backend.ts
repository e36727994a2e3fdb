import { type AnyOp, type Backend, type ComputeError, type Op, type Program, ScratchPool } from '@foldscan/core';
import { allocate, type CpuBuffer, type Scratch, type Task } from './buffer.js';
import { prepareCompact } from './compact.js';
import { prepareReduce, prepareScan } from './fold.js';
import { prepareHistogram } from './histogram.js';
import { prepareKernel } from './kernel.js';
import { prepareScatter } from './scatter.js';
import { prepareSort } from './sort.js';

function prepareOp(op: Exclude<AnyOp<CpuBuffer>, { kind: 'native' }>, scratch: Scratch): Task {
  switch (op.kind) {
    case 'kernel':
      return prepareKernel(op);
    case 'scatter':
      return prepareScatter(op);
    case 'reduce':
      return prepareReduce(op, scratch);
    case 'scan':
      return prepareScan(op, scratch);
    case 'sort':
      return prepareSort(op, scratch);
    case 'compact':
      return prepareCompact(op);
    case 'histogram':
      return prepareHistogram(op);
  }
}

/** The reference backend. Its work is done by the time `dispatch` returns. */
export class CpuBackend implements Backend<CpuBuffer> {
  readonly description = 'JavaScript on the CPU';
  /** Some engines allow no array of 2 GiB or more. */
  readonly maxLength = 2 ** 29 - 2 ** 20;
  readonly extras = ['compact', 'histogram'];
  readonly lost = new Promise<ComputeError>(() => {});

  createBuffer(capacity: number): CpuBuffer {
    return { capacity, words: allocate(capacity) };
  }

  write(buffer: CpuBuffer, offset: number, words: Uint32Array): void {
    buffer.words.set(new Int32Array(words.buffer, words.byteOffset, words.length), offset);
  }

  async read(
    buffer: CpuBuffer,
    offset: number,
    count: number,
    wanted?: Promise<number>,
  ): Promise<Uint32Array<ArrayBuffer>> {
    const copy = allocate(count);
    copy.set(buffer.words.subarray(offset, offset + count));
    return new Uint32Array(wanted ? copy.buffer.slice(0, 4 * (await wanted)) : copy.buffer);
  }

  /** The garbage collector frees memory here, and in both `destroy` methods. */
  destroyBuffer(): void {}

  async prepare(ops: readonly Op<CpuBuffer>[]): Promise<Program> {
    const scratch = new ScratchPool<CpuBuffer>(this);
    const tasks = ops.map((op) => {
      scratch.releaseAll();
      return prepareOp(op, scratch);
    });
    return {
      scratchBytes: scratch.bytes,
      dispatch(params, lengths): undefined {
        for (const [k, task] of tasks.entries()) task(lengths[k] ?? ops[k].length.words[0], params);
      },
      destroy(): void {},
    };
  }

  destroy(): void {}
}
