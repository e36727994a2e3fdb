/** Runs a step once for each piece of the buffers that it streams through. Its other buffers are bound whole. */
import { isPieced } from './buffer.js';
import type { Step } from './step.js';

/**
 * The step's code gets the piece's first workgroup in `constants.z`, and its first quad in `constants.w`. A piece is
 * always dispatched whole, and its workgroups are a power of two, so there is none to spare that would run into the next.
 */
export function perPiece(step: Step, capacity: number): Step[] {
  const pieced = step.bindings.find(({ isStream, buffer }) => isStream && isPieced(buffer));
  if (!pieced) return [step];
  const { pieceLength } = pieced.buffer;
  const { per, atLeast } = step.grid;
  const groups = pieceLength / per;
  return Array.from({ length: Math.max(1, Math.ceil(capacity / pieceLength)) }, (_, k): Step => {
    const start = k * pieceLength;
    return {
      ...step,
      start,
      constants: [step.constants?.[0] ?? 0, 0, k * groups, start / 4],
      grid: { per, atLeast: groups, atMost: groups, from: k === 0 && atLeast ? 0 : start + 1 },
    };
  });
}
