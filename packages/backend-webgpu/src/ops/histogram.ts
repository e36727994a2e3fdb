/** Atomic additions: first in workgroup memory if the bins are few, and otherwise straight into the result. */
import type { HistogramOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { forEachIndex, type Resources, type Shader, writing } from '../shader.js';
import { sourceSnippet } from '../wgsl/routine.js';

/** Quads that a thread loads together. */
const QUADS = 4;

/** Up to this many bins, each one's ranks fit workgroup memory beside its count. */
const FEW_BINS = 256;

/** Declares `prepareBins(local)` and `binsOf`. */
function binCode(edges: number | undefined, isFew: boolean): string {
  if (edges === undefined)
    return /* wgsl */ `fn prepareBins(local: u32) {}
fn binsOf(guesses: vec4u, ranks: vec4u, weights: vec4u) -> vec4u { return guesses; }`;
  const keep = /* wgsl */ `
  for (var bin = local; bin < constants.bins; bin += WORKGROUP) { localRanks[bin] = ranksOf(bin); }
  workgroupBarrier();`;
  return /* wgsl */ `
fn edge(at: u32) -> u32 { return input${edges}Word(at); }

// A bin's least rank, and how many it has. The last bin ends with the greatest rank in the range.
fn ranksOf(bin: u32) -> vec2u {
  return vec2u(edge(bin), select(edge(bin + 1u), edge(constants.bins) + 1u, bin == edge(constants.bins + 1u)) - edge(bin));
}

var<workgroup> localRanks: array<vec2u, ${FEW_BINS}>;
fn prepareBins(local: u32) {${isFew ? keep : ''}}

fn binsOf(guesses: vec4u, ranks: vec4u, weights: vec4u) -> vec4u {
  var isWrong = false;
  for (var lane = 0u; lane < 4u; lane++) {
    let ofBin = ${isFew ? 'localRanks[guesses[lane]]' : 'ranksOf(guesses[lane])'};
    isWrong |= (ranks[lane] - ofBin.x >= ofBin.y) & (weights[lane] != 0u);
  }
  if (!isWrong) { return guesses; }

  // Four binary searches in step
  var found = vec4u();
  for (var size = edge(constants.bins + 1u) + 1u; size > 1u; size -= size / 2u) {
    for (var lane = 0u; lane < 4u; lane++) { found[lane] += select(0u, size / 2u, edge(found[lane] + size / 2u) <= ranks[lane]); }
  }
  return found;
}`;
}

/** The workgroups are few, and each counts every so many blocks of quads before it adds its bins to the result. */
function countCode(op: HistogramOp<GpuBuffer>, workgroup: number, quads: number, localBins: number): string {
  const flush = /* wgsl */ `
  workgroupBarrier();
  for (var bin = local; bin < constants.bins; bin += WORKGROUP) {
    let sum = atomicLoad(&localBins[bin]);
    if (sum != 0u) { atomicAdd(&bins[bin], sum); }
  }`;
  const wordOfFour = (word: string): string => `vec4u(${[0, 1, 2, 3].map((lane) => `four[${lane}].${word}`)})`;
  const tally = localBins ? 'localBins' : 'bins';
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const QUADS = ${quads}u;
const BLOCK = 4u * WORKGROUP * QUADS;
${binCode(op.edges, localBins === FEW_BINS)}
${localBins ? `var<workgroup> localBins: array<atomic<u32>, ${localBins}>;` : ''}

fn run(group: u32, me: Invocation) {
  let local = me.local;
  prepareBins(local);

  // A thread saves up a run of one bin, so that equal values do not queue for one counter.
  var runBin = 0u;
  var runSum = 0u;
  for (var block = group; block < ceilDiv(opLength, BLOCK); block += constants.groups) {
    let firstQuad = block * WORKGROUP * QUADS + local;
    var held: array<array<vec3u, 4>, QUADS>;
    for (var turn = 0u; turn < QUADS; turn++) { held[turn] = sourceQuad(firstQuad + turn * WORKGROUP); }
    for (var turn = 0u; turn < QUADS; turn++) {
      let four = held[turn];
      let isFilled = 4u * (firstQuad + turn * WORKGROUP) + vec4u(0u, 1u, 2u, 3u) < vec4u(opLength);
      let weights = select(vec4u(), ${wordOfFour('x')}, isFilled);
      let found = binsOf(${wordOfFour('y')}, ${wordOfFour('z')}, weights);
      ${
        (globalThis as { X?: { quad?: 1 } }).X?.quad
          ? `if (all(found == found.xxxx)) {
        if (found.x != runBin && runSum != 0u) { atomicAdd(&${tally}[runBin], runSum); runSum = 0u; }
        runBin = found.x;
        runSum += weights.x + weights.y + weights.z + weights.w;
      } else {
        for (var lane = 0u; lane < 4u; lane++) { if (weights[lane] != 0u) { atomicAdd(&${tally}[found[lane]], weights[lane]); } }
      }`
          : `for (var lane = 0u; lane < 4u; lane++) {
        let bin = select(runBin, found[lane], weights[lane] != 0u);
        if (bin != runBin && runSum != 0u) {
          atomicAdd(&${tally}[runBin], runSum);
          runSum = 0u;
        }
        runBin = bin;
        runSum += weights[lane];
      }`
      }
    }
  }
  if (runSum != 0u) { atomicAdd(&${tally}[runBin], runSum); }
${localBins ? flush : ''}
}`;
}

export function shadersOf(op: HistogramOp<GpuBuffer>, { tuning }: Resources): Shader[] {
  const { workgroup, maxLocalBins, maxHistogramGroups } = tuning;
  const [bins] = op.outputs;
  const clearTiles = Math.ceil(bins.capacity / workgroup);
  const clear: Shader = {
    name: 'clear',
    ...forEachIndex(workgroup, 'constants.bins', 'bins[index] = 0u;'),
    bindings: [writing('bins', bins)],
    constants: { bins: bins.capacity },
    grid: { tileLength: workgroup, minLength: bins.capacity, endTile: clearTiles },
  };
  // Two sizes of workgroup memory serve all counts of bins, so that another count seldom compiles.
  const mostBins = (op.ceiling?.outputs[0] ?? bins).capacity;
  const localBins = [FEW_BINS, maxLocalBins].find((size) => mostBins <= size) ?? 0;
  const source = sourceSnippet(op, 'vec3u');
  const quads = Math.min(QUADS, source.maxQuads);
  const count: Shader = {
    name: 'count',
    code: source.code + countCode(op, workgroup, quads, localBins),
    bindings: [...source.bindings, writing('bins', bins, 'atomic<u32>')],
    work: source.work,
    constants: { bins: bins.capacity, groups: maxHistogramGroups },
    grid: { tileLength: 4 * workgroup * quads, endTile: maxHistogramGroups },
  };
  return [clear, count];
}
