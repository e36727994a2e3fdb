// Orders texts so that they compress well together, by a rough model of what gzip pays for a repeat.

const WINDOW = 2 ** 15;
/** What a run costs with no repeat in the window. One at a distance costs the logarithm of that. */
const UNMATCHED = 19;
/** A run that only lengthens a repeat counts for this much, since gzip pays for each repeat's distance once. */
const CONTINUED = 0.4;
/** A run that more texts have is always near. */
const MOST_HOLDERS = 100;
const PASSES = 4;

const COSTS = Float32Array.from({ length: WINDOW }, (_, distance) => Math.log2(distance + 1));
/** @param {number} distance */
const costOf = (distance) => (distance < WINDOW ? COSTS[distance] : UNMATCHED);

/**
 * For each text, the sets of other texts with which it shares runs, and how many with each.
 * @param {string[]} texts
 * @param {number} runLength
 */
function sharingOf(texts, runLength) {
  /** @type {Map<string, Set<number>>} */
  const holders = new Map();
  for (const [k, text] of texts.entries()) {
    for (let at = 0; at + runLength <= text.length; at++) {
      const run = text.slice(at, at + runLength);
      holders.set(run, (holders.get(run) ?? new Set()).add(k));
    }
  }
  /** @type {Map<string, { all: number[], runs: number }>} */
  const sets = new Map();
  let previous = '';
  for (const [...all] of holders.values()) {
    const key = String(all);
    const runs = (sets.get(key)?.runs ?? 0) + (key === previous ? CONTINUED : 1);
    if (all.length > 1 && all.length <= MOST_HOLDERS) sets.set(key, { all, runs });
    previous = key;
  }
  /** @type {{ others: number[], runs: number }[][]} */
  const sharing = texts.map(() => []);
  for (const { all, runs } of sets.values())
    for (const k of all) sharing[k].push({ others: all.filter((other) => other !== k), runs });
  return sharing;
}

/**
 * Moves each text in turn to its cheapest place.
 * @param {string[]} texts
 * @param {number[][]} prerequisites for each text, the earlier ones that must stay before it
 * @param {number} runLength texts are alike by the runs of this many characters that they share
 * @returns {number[]} their indices, in the new order
 */
export function likeTogether(texts, prerequisites, runLength) {
  const sharing = sharingOf(texts, runLength);
  const dependants = texts.map((_, k) => [...texts.keys()].filter((other) => prerequisites[other].includes(k)));
  const order = [...texts.keys()];
  const [places, middles, gaps] = [0, 1, 2].map(() => new Int32Array(texts.length));

  for (let turn = 0; turn < PASSES * texts.length; turn++) {
    const moved = turn % texts.length;
    let best = order.indexOf(moved);
    order.splice(best, 1);
    for (const [place, k] of order.entries()) {
      places[k] = place;
      middles[place] = gaps[place] + texts[k].length / 2;
      gaps[place + 1] = gaps[place] + texts[k].length;
    }
    const first = Math.max(0, ...prerequisites[moved].map((k) => places[k] + 1));
    const last = Math.min(order.length, ...dependants[moved].map((k) => places[k]));
    const half = texts[moved].length >> 1;

    const costs = new Float64Array(texts.length);
    for (const { others, runs } of sharing[moved]) {
      const near = Int32Array.from(others, (k) => places[k]).sort();
      // It comes between two holders of the runs, of which the second then repeats it, and no longer the first.
      for (let place = first, next = 0; place <= last; place++) {
        while (near[next] < place) next++;
        const back = next > 0 ? gaps[place] - middles[near[next - 1]] : WINDOW;
        const ahead = next < near.length ? middles[near[next]] - gaps[place] : WINDOW;
        costs[place] += runs * (costOf(back + half) + costOf(ahead + half) - costOf(back + ahead));
      }
    }
    for (let place = first; place <= last; place++) if (costs[place] < costs[best]) best = place;
    order.splice(best, 0, moved);
  }
  return order;
}
