/** Atomic additions: first in workgroup memory if the bins are few, and otherwise straight into the result. */
import type { HistogramOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Step, type StepContext, writing } from '../step.js';
import { sourcePart } from '../wgsl/routine.js';

/** Quads that a thread loads together. */
const QUADS = 4;

function binCode(edges: number | undefined): string {
  if (edges === undefined) return 'fn binOf(guess: u32, rank: u32) -> u32 { return guess; }';
  return /* wgsl */ `
fn edge(at: u32) -> u32 { return input${edges}Word(at); }

fn binOf(guess: u32, rank: u32) -> u32 {
  var high = edge(constants.x + 1u);
  if (edge(guess) <= rank && (guess == high || rank < edge(guess + 1u))) { return guess; }
  var low = 0u;
  while (low < high) {
    let middle = (low + high + 1u) / 2u;
    if (edge(middle) <= rank) { low = middle; } else { high = middle - 1u; }
  }
  return low;
}`;
}

/** `constants` holds the count of bins, and the most workgroups. */
function countCode(op: HistogramOp<GpuBuffer>, workgroup: number, localBins: number): string {
  const flush = /* wgsl */ `
  workgroupBarrier();
  for (var bin = local; bin < constants.x; bin += WORKGROUP) {
    let sum = atomicLoad(&localBins[bin]);
    if (sum != 0u) { atomicAdd(&bins[bin], sum); }
  }`;
  const tally = localBins ? 'localBins' : 'bins';
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const QUADS = ${QUADS}u;
const TILE = 4u * WORKGROUP * QUADS;
${binCode(op.edges)}
${localBins ? `var<workgroup> localBins: array<atomic<u32>, ${localBins}>;` : ''}

@compute @workgroup_size(WORKGROUP)
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  if (indexOf(group) >= constants.y) { return; }

  // A thread saves up a run of one bin, so that equal values do not queue for one counter.
  var runBin = 0u;
  var runSum = 0u;
  for (var tile = indexOf(group); tile < ceilDiv(opLength, TILE); tile += constants.y) {
    let firstQuad = tile * WORKGROUP * QUADS + local;
    var held: array<array<vec3u, 4>, QUADS>;
    for (var turn = 0u; turn < QUADS; turn++) { held[turn] = sourceQuad(firstQuad + turn * WORKGROUP); }
    for (var turn = 0u; turn < QUADS; turn++) {
      for (var lane = 0u; lane < 4u; lane++) {
        let element = held[turn][lane];
        let weight = select(0u, element.x, 4u * (firstQuad + turn * WORKGROUP) + lane < opLength);
        var bin = runBin;
        if (weight != 0u) { bin = binOf(element.y, element.z); }
        if (bin != runBin && runSum != 0u) {
          atomicAdd(&${tally}[runBin], runSum);
          runSum = 0u;
        }
        runBin = bin;
        runSum += weight;
      }
    }
  }
  if (runSum != 0u) { atomicAdd(&${tally}[runBin], runSum); }
${localBins ? flush : ''}
}`;
}

export function histogramSteps(op: HistogramOp<GpuBuffer>, { tuning }: StepContext): Step[] {
  const { workgroup, maxLocalBins, maxHistogramGroups } = tuning;
  const [bins] = op.outputs;
  const clearGroups = Math.ceil(bins.capacity / workgroup);
  const clear: Step = {
    name: 'clear',
    code: /* wgsl */ `
@compute @workgroup_size(${workgroup})
fn main(group: Group, @builtin(local_invocation_index) local: u32) {
  let bin = indexOf(group) * ${workgroup}u + local;
  if (bin < constants.x) { bins[bin] = 0u; }
}`,
    bindings: [writing('bins', bins)],
    constants: [bins.capacity],
    grid: { per: 1, atLeast: clearGroups, atMost: clearGroups },
  };
  // Two sizes of workgroup memory serve all counts of bins, so that another count seldom compiles.
  const localBins = [256, maxLocalBins].find((size) => bins.capacity <= size) ?? 0;
  const source = sourcePart(op, 'vec3u');
  const count: Step = {
    name: 'count',
    code: source.code + countCode(op, workgroup, localBins),
    bindings: [...source.bindings, writing('bins', bins, 'atomic<u32>')],
    constants: [bins.capacity, maxHistogramGroups],
    grid: { per: 4 * workgroup * QUADS, atMost: maxHistogramGroups },
  };
  return [clear, count];
}
