/** The known answers are too short for the longest sorts' shaders, which are therefore compared with the usual ones. */
import { MAX_PARAM_WORDS, type SortOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import type { Resources, Shader, TrialBench } from '../shader.js';

type Way = (op: SortOp<GpuBuffer>, resources: Resources) => Shader[];

/** The outputs of a sort like `op`, but of these words, which are its values too. */
async function sorted(bench: TrialBench, op: SortOp<GpuBuffer>, words: Uint32Array, way: Way): Promise<Uint32Array[]> {
  const capacity = words.length;
  const [length, input] = [bench.createBuffer(1), bench.createBuffer(capacity)];
  const outputs = op.outputs.map((output) => output && bench.createBuffer(capacity));
  const written = outputs.filter((output) => output !== undefined);
  const short = { ...op, length, capacity, inputs: op.inputs.map(() => input), outputs } as unknown as typeof op;
  try {
    bench.write(length, 0, Uint32Array.of(capacity));
    bench.write(input, 0, words);
    const program = await bench.programOf([short], (_, resources) => way(short, resources));
    try {
      const failure = await program.dispatch(new Uint32Array(MAX_PARAM_WORDS), [capacity]);
      if (failure) throw failure;
      return await Promise.all(written.map((output) => bench.read(output, 0, capacity)));
    } finally {
      program.destroy();
    }
  } finally {
    for (const buffer of [length, input, ...written]) bench.destroyBuffer(buffer);
  }
}

/** Rejects unless both ways give the same outputs for `length` words, which look random and have ties. */
export async function checkAgreement(
  bench: TrialBench,
  op: SortOp<GpuBuffer>,
  length: number,
  ways: readonly [Way, Way],
): Promise<void> {
  const words = new Uint32Array(length).map((_, i) => Math.imul(i % (length >> 1), 0x9e3779b1));
  const [some, others] = await Promise.all(ways.map((way) => sorted(bench, op, words, way)));
  if (some.some((output, k) => output.some((word, i) => word !== others[k][i]))) throw new Error('The sorts differ.');
}
