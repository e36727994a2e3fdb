/** Atomic additions: first in workgroup memory if the bins are few, and otherwise straight into the result. */
import type { HistogramOp } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { forEachIndex, type Resources, type Shader, writing } from '../shader.js';
import type { Tuning } from '../tuning.js';
import { sourceSnippet } from '../wgsl/routine.js';

/** The smaller of the two sizes of workgroup memory. */
const FEW_BINS = 256;

/** How elements find their bins. */
interface Binning {
  /** Declares `prepareBins(local)`, and `placed(element)`, which gives a weight, a bin, and 1 if that must be searched for. */
  readonly code: string;
  /** Statements that count a thread's elements whose bits are in `missed`. */
  readonly search: string;
  readonly workgroup: number;
  readonly groups: number;
  /** Quads that a thread loads together. */
  readonly quads: number;
}

function givenBins({ workgroup, maxHistogramGroups }: Tuning): Binning {
  const code = /* wgsl */ `
fn prepareBins(local: u32) {}
fn placed(element: vec3u) -> vec3u { return vec3u(element.xy, 0u); }`;
  return { code, search: '', workgroup, groups: maxHistogramGroups, quads: 4 };
}

/** Each workgroup copies the edges if they fit, so the workgroups are large, as for `accumulate`. */
function binsInRange({ accumulate }: Tuning, edges: number, localBins: number): Binning {
  const isCopied = localBins > 0 && 3 * localBins <= Math.max(3 * FEW_BINS, accumulate.cacheWords);
  const copy = /* wgsl */ `for (var bin = local; bin <= lastBin; bin += WORKGROUP) { localRanks[bin] = ranksOf(bin); }
  workgroupBarrier();`;
  const code = /* wgsl */ `
fn edge(at: u32) -> u32 { return input${edges}Word(at); }

// The table's tail is read once, and not for each element.
var<private> inside: vec2u;
var<private> lastBin: u32;
var<private> guessing: vec2f;
${isCopied ? `var<workgroup> localRanks: array<vec2u, ${localBins}>;` : ''}

// A bin's least rank, and how many it has.
fn ranksOf(bin: u32) -> vec2u { return vec2u(edge(bin), select(edge(bin + 1u), inside.y + 1u, bin == lastBin) - edge(bin)); }

fn prepareBins(local: u32) {
  inside = vec2u(edge(0u), edge(constants.bins));
  lastBin = edge(constants.bins + 1u);
  guessing = bitcast<vec2f>(vec2u(edge(constants.bins + 2u), edge(constants.bins + 3u)));
  ${isCopied ? copy : ''}
}

// Arithmetic nearly always finds the bin. Whatever it gives, the ranks decide.
fn placed(element: vec3u) -> vec3u {
  let rank = element.z;
  let bin = min(u32((bitcast<f32>(element.y) - guessing.x) * guessing.y), lastBin);
  let ranks = ${isCopied ? 'localRanks[bin]' : 'ranksOf(bin)'};
  let isRight = rank - ranks.x < ranks.y;
  return vec3u(select(0u, element.x, isRight), bin, u32(!isRight & (rank >= inside.x) & (rank <= inside.y)));
}`;
  // Inside the loop over the elements, a search would keep that from being unrolled, which doubles the time.
  const search = /* wgsl */ `for (; missed != 0u; missed &= missed - 1u) {
      let at = firstTrailingBit(missed);
      let quad = firstQuad + at / 4u * WORKGROUP;
      let four = sourceQuad(quad);
      let element = select(select(four[0], four[1], at % 4u == 1u), select(four[2], four[3], at % 4u == 3u), at % 4u > 1u);
      var bin = 0u;
      for (var size = lastBin + 1u; size > 1u; size -= size / 2u) { bin += select(0u, size / 2u, edge(bin + size / 2u) <= element.z); }
      if (4u * quad + at % 4u < opLength) { addTo(bin, element.x); }
    }`;
  return { ...accumulate, code, search, quads: 2 };
}

/** The workgroups are few, and each counts every so many blocks of quads before it adds its bins to the result. */
function countCode({ code, search, workgroup }: Binning, quads: number, localBins: number): string {
  const flush = /* wgsl */ `
  workgroupBarrier();
  for (var bin = local; bin < constants.bins; bin += WORKGROUP) {
    let sum = atomicLoad(&localBins[bin]);
    if (sum != 0u) { atomicAdd(&bins[bin], sum); }
  }`;
  return /* wgsl */ `
const WORKGROUP = ${workgroup}u;
const QUADS = ${quads}u;
const BLOCK = 4u * WORKGROUP * QUADS;
${code}
${localBins ? `var<workgroup> localBins: array<atomic<u32>, ${localBins}>;` : ''}

fn addTo(bin: u32, weight: u32) { atomicAdd(&${localBins ? 'localBins' : 'bins'}[bin], weight); }

fn run(group: u32, me: Invocation) {
  let local = me.local;
  prepareBins(local);

  // A thread saves up a run of one bin, so that equal values do not queue for one counter.
  var runBin = 0u;
  var runSum = 0u;
  for (var block = group; block < ceilDiv(opLength, BLOCK); block += constants.groups) {
    let firstQuad = block * WORKGROUP * QUADS + local;
    var missed = 0u;
    var held: array<array<vec3u, 4>, QUADS>;
    for (var turn = 0u; turn < QUADS; turn++) { held[turn] = sourceQuad(firstQuad + turn * WORKGROUP); }
    for (var turn = 0u; turn < QUADS; turn++) {
      for (var lane = 0u; lane < 4u; lane++) {
        let element = placed(held[turn][lane]);
        missed |= element.z << (4u * turn + lane);
        let weight = select(0u, element.x, 4u * (firstQuad + turn * WORKGROUP) + lane < opLength);
        let bin = select(runBin, element.y, weight != 0u);
        if (bin != runBin && runSum != 0u) {
          addTo(runBin, runSum);
          runSum = 0u;
        }
        runBin = bin;
        runSum += weight;
      }
    }
    ${search}
  }
  if (runSum != 0u) { addTo(runBin, runSum); }
${localBins ? flush : ''}
}`;
}

export function shadersOf(op: HistogramOp<GpuBuffer>, { tuning }: Resources): Shader[] {
  const { workgroup, maxLocalBins } = tuning;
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
  const binning = op.edges === undefined ? givenBins(tuning) : binsInRange(tuning, op.edges, localBins);
  const { groups } = binning;
  const quads = Math.min(binning.quads, source.maxQuads);
  const count: Shader = {
    name: 'count',
    code: source.code + countCode(binning, quads, localBins),
    bindings: [...source.bindings, writing('bins', bins, 'atomic<u32>')],
    work: source.work,
    constants: { bins: bins.capacity, groups },
    grid: { tileLength: 4 * binning.workgroup * quads, endTile: groups },
  };
  return [clear, count];
}
