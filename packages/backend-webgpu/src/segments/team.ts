/** Folding a range of elements with a **team**: some neighbouring threads, whose count is a power of two. */
import type { Combiner } from '@foldscan/core';

/**
 * Declares `foldRange`, whose result is good in a team's first thread. All of a workgroup must call it together. It needs
 * `itemsAt(quad)`, of which a thread asks for `batch` at a time.
 */
export function teamCode({ commutative }: Combiner, batch: number): string {
  // Neighbouring threads read neighbouring quads, unless the operator needs each thread's quads to be adjacent.
  const quadInRange = commutative ? '(done + turn) * team + member' : 'member * share + done + turn';
  return /* wgsl */ `
const BATCH = ${batch}u;
var<workgroup> partials: array<Tuple, WORKGROUP>;

fn foldRange(start: u32, end: u32, local: u32, team: u32) -> Tuple {
  // Each thread folds its own quads. Those past the end read the last one again, and count for nothing.
  let member = local & (team - 1u);
  let firstQuad = start / 4u;
  let endQuad = ceilDiv(end, 4u);
  let share = (endQuad - firstQuad + team - 1u) >> countTrailingZeros(team);
  var total = IDENTITY;
  for (var done = 0u; done < share; done += BATCH) {
    var held: array<array<Tuple, 4>, BATCH>;
    for (var turn = 0u; turn < BATCH; turn++) { held[turn] = itemsAt(min(firstQuad + ${quadInRange}, endQuad - 1u)); }
    var ofBatch = IDENTITY;
    for (var turn = 0u; turn < BATCH; turn++) {
      let place = 4u * (firstQuad + ${quadInRange}) - start;
      let count = select(0u, end - start, done + turn < share);
      var items = held[turn];
      for (var lane = 0u; lane < 4u; lane++) { items[lane] = select(IDENTITY, items[lane], place + lane < count); }
      ofBatch = combine(ofBatch, combine(combine(items[0], items[1]), combine(items[2], items[3])));
    }
    total = combine(total, ofBatch);
  }

  // A tree joins neighbours, which keeps the order, and keeps chains of float additions short.
  for (var distance = 1u; distance < team; distance *= 2u) {
    let role = local & (2u * distance - 1u);
    if (role == distance) { partials[local] = total; }
    workgroupBarrier();
    if (role == 0u) { total = combine(total, partials[local + distance]); }
  }
  return total;
}`;
}
