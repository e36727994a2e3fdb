/** What becomes of a tile's prefixes. Each of these declares the `finishQuad` and `noteRun` of scan-tile.ts. */
import type { Combiner } from '@foldscan/core';
import type { GpuBuffer } from '../buffer.js';
import { type Snippet, writing } from '../shader.js';
import { wordsOf } from '../wgsl/routine.js';

type Outputs = readonly (GpuBuffer | undefined)[];

const NO_RANKS = 'fn noteRun(thread: u32, heads: u32) {}';

const usedIn = (outputs: Outputs): { buffer: GpuBuffer; k: number }[] =>
  outputs.flatMap((buffer, k) => (buffer ? [{ buffer, k }] : []));

/** A scan stores them all. */
export function intoPrefixes(combiner: Combiner, outputs: Outputs, exclusive: boolean): Snippet {
  const lanes = [0, 1, 2, 3].map((lane) => wordsOf(`results[${lane}]`, combiner));
  const stores = usedIn(outputs).map(
    ({ k }) => `output${k}[(first + place) / 4u] = vec4u(${lanes.map((words) => words[k]).join(', ')});`,
  );
  const shifted = /* wgsl */ `var results = array(before, upTo[0], upTo[1], upTo[2]);
  for (var lane = 0u; lane < 4u; lane++) { results[lane] = select(NOTHING, results[lane], headsAt(place + lane, 1u) == 0u); }`;
  const code = /* wgsl */ `${NO_RANKS}

fn finishQuad(first: u32, place: u32, before: Item, upTo: array<Item, 4>) {
  ${exclusive ? shifted : 'let results = upTo;'}
  ${stores.join('\n  ')}
}`;
  return { code, bindings: usedIn(outputs).map(({ buffer, k }) => writing(`output${k}`, buffer, 'vec4u')) };
}

/** Stores the total of each segment where `placing` says, which declares `placeOfTotal(first, place, lane)` for its last element. */
function intoEnds(combiner: Combiner, outputs: Outputs, placing: string): Snippet {
  const words = wordsOf('total', combiner);
  const stores = usedIn(outputs).map(({ k }) => `output${k}[at] = ${words[k]};`);
  const code = /* wgsl */ `${placing}

fn finishQuad(first: u32, place: u32, before: Item, upTo: array<Item, 4>) {
  let left = opLength - first - place;
  var ends = (headsAt(place, 4u) >> 1u) | (headsAt(place + 4u, 1u) << 3u);
  ends = select(ends, (ends | (1u << (left - 1u))) & ((1u << left) - 1u), left <= 4u);
  for (var lane = 0u; lane < 4u; lane++) {
    let total = upTo[lane];
    let at = placeOfTotal(first, place, lane);
    if ((ends & (1u << lane)) != 0u) { ${stores.join(' ')} }
  }
}`;
  return { code, bindings: usedIn(outputs).map(({ buffer, k }) => writing(`output${k}`, buffer)) };
}

const AT_INDEX = /* wgsl */ `${NO_RANKS}
fn placeOfTotal(first: u32, place: u32, lane: u32) -> u32 { return first + place + lane; }`;

const AT_RANK = /* wgsl */ `
var<workgroup> headsBeforeRun: array<u32, WORKGROUP>;
fn noteRun(thread: u32, heads: u32) { headsBeforeRun[thread] = heads; }

fn placeOfTotal(first: u32, place: u32, lane: u32) -> u32 {
  let inRun = place % (4u * QUADS);
  let heads = headsAt(place - inRun, 4u * QUADS);
  return headsBeforeRun[place / (4u * QUADS)] + countOneBits(heads << (31u - inRun - lane)) - 1u;
}`;

/** Each total goes to the index of its segment's last element. */
export const intoLastIndices = (combiner: Combiner, outputs: Outputs): Snippet => intoEnds(combiner, outputs, AT_INDEX);

/** The totals go side by side, which suits segments that are never empty. */
export const intoRanks = (combiner: Combiner, outputs: Outputs): Snippet => intoEnds(combiner, outputs, AT_RANK);
