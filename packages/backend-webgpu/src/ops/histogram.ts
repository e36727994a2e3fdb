/** Atomic additions: first in workgroup memory if the bins are few, and otherwise straight into the result. */
import type { HistogramOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { forEachIndex, type Resources, type Shader, writing } from '../shader.js';
import { sourceSnippet } from '../wgsl/routine.js';

/** Quads that a thread loads together. */
const QUADS = 4;

/** Up to this many bins, each one's ranks fit workgroup memory beside its count. */
const FEW_BINS = 256;

/** Each declares `prepareBins(local)`, and `placed(element)`, which gives an element's weight and its bin. */
const GIVEN_BINS = /* wgsl */ `
fn prepareBins(local: u32) {}
fn placed(element: vec3u) -> vec2u { return element.xy; }`;

function binsInRange(edges: number, isFew: boolean): string {
  const keep = /* wgsl */ `for (var bin = local; bin <= lastBin; bin += WORKGROUP) { localRanks[bin] = ranksOf(bin); }
  workgroupBarrier();`;
  return /* wgsl */ `
fn edge(at: u32) -> u32 { return input${edges}Word(at); }

// The table's tail is read once, and not for each element.
var<private> inside: vec2u;
var<private> lastBin: u32;
var<private> guessing: vec2f;
var<workgroup> localRanks: array<vec2u, ${FEW_BINS}>;

// A bin's least rank, and how many it has.
fn ranksOf(bin: u32) -> vec2u { return vec2u(edge(bin), select(edge(bin + 1u), inside.y + 1u, bin == lastBin) - edge(bin)); }

fn prepareBins(local: u32) {
  inside = vec2u(edge(0u), edge(constants.bins));
  lastBin = edge(constants.bins + 1u);
  guessing = bitcast<vec2f>(vec2u(edge(constants.bins + 2u), edge(constants.bins + 3u)));
  ${isFew ? keep : ''}
}

fn placed(element: vec3u) -> vec2u {
  // Arithmetic nearly always finds the bin. Whatever it gives, the ranks decide.
  let rank = element.z;
  var bin = min(u32((bitcast<f32>(element.y) - guessing.x) * guessing.y), lastBin);
  let ranks = ${isFew ? 'localRanks[bin]' : 'ranksOf(bin)'};
  if (rank - ranks.x >= ranks.y) {
    if (rank < inside.x || rank > inside.y) { return vec2u(); }
    bin = 0u;
    for (var size = lastBin + 1u; size > 1u; size -= size / 2u) { bin += select(0u, size / 2u, edge(bin + size / 2u) <= rank); }
  }
  return vec2u(element.x, bin);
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
  const tally = localBins ? 'localBins' : 'bins';
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const QUADS = ${quads}u;
const BLOCK = 4u * WORKGROUP * QUADS;
${op.edges === undefined ? GIVEN_BINS : binsInRange(op.edges, localBins === FEW_BINS)}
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
      for (var lane = 0u; lane < 4u; lane++) {
        let element = placed(held[turn][lane]);
        let weight = select(0u, element.x, 4u * (firstQuad + turn * WORKGROUP) + lane < opLength);
        let bin = select(runBin, element.y, weight != 0u);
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
