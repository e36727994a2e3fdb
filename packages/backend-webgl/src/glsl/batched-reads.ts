/**
 * Prints a long run of reads as loops. Direct3D's compiler takes half a minute over a few hundred reads that are written
 * out. So their indices go into an array, and one loop replaces each by the word that it finds.
 */
import { type Assignment, type Instruction, registerName } from '@foldscan/core';

/** Up to a stencil of 8 by 8, reads stay written out, where they need no array. */
const MAX_UNROLLED_READS = 64;
const BATCH = 32;

/** Other compilers are quick, and are left free to unroll the loops. Direct3D's cannot, if it does not know their trips. */
export function batchDeclarations(code: string, renderer: string): string {
  if (!code.includes('batch[')) return '';
  return `uint batch[${BATCH}];\n${/Direct3D/.test(renderer) ? 'uniform uint ZERO' : 'const uint ZERO = 0u'};`;
}

/** The reads are of one input, with one length. */
function printBatch(reads: readonly Assignment[]): string[] {
  const [{ value: slot, args }] = reads;
  const read = `wordBelow(input${slot}, batch[k], ${registerName(args[1])})`;
  return [
    ...reads.map((each, k) => `batch[${k}] = ${registerName(each.args[0])};`),
    `for (uint k = ZERO; k < ${reads.length}u; k++) batch[k] = ${read};`,
    ...reads.map((each, k) => `uint ${registerName(each.target)} = batch[${k}];`),
  ];
}

export function printWithBatchedReads(
  body: readonly Instruction[],
  print: (instruction: Instruction) => string[],
): string[] {
  if (body.filter(({ op }) => op === 'load').length <= MAX_UNROLLED_READS) return body.flatMap(print);
  const lines: string[] = [];
  for (let rest = body; rest.length > 0; ) {
    // Each round collects one batch, and puts off whatever needs a register that is not set yet.
    const reads: Assignment[] = [];
    const later: Instruction[] = [];
    const unset = new Set<number>();
    for (const each of rest) {
      const isReady =
        each.op === 'loop' ? unset.size === 0 : reads.length < BATCH && !each.args.some((arg) => unset.has(arg));
      if (isReady && each.op !== 'load') {
        lines.push(...print(each));
        continue;
      }
      const [first = each as Assignment] = reads;
      if (isReady && each.op === 'load' && each.value === first.value && each.args[1] === first.args[1])
        reads.push(each);
      else later.push(each);
      for (const register of each.op === 'loop' ? each.state : [each.target]) unset.add(register);
    }
    lines.push(...(reads.length > 1 ? printBatch(reads) : reads.flatMap(print)));
    rest = later;
  }
  return lines;
}
