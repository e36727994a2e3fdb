/** A buffer on the device, which is several `GPUBuffer`s if one binding cannot hold it. */
import type { DeviceBuffer } from '@foldscan/core';

export interface GpuBuffer extends DeviceBuffer {
  /** Each but the last holds `pieceLength` words. */
  readonly pieces: readonly GPUBuffer[];
  readonly pieceLength: number;
  /** Whether it ends within a quad, as a caller's buffer can. Shaders then move it a word at a time. */
  readonly isRagged?: boolean;
}

/** Some words that lie in one piece. `at` is their position among those that were asked for. */
export interface Stretch {
  readonly native: GPUBuffer;
  readonly offset: number;
  readonly count: number;
  readonly at: number;
}

export const isPieced = ({ pieces }: GpuBuffer): boolean => pieces.length > 1;

/** The words from `offset` on, cut at the ends of pieces and into lengths of at most `most`. */
export function stretchesOf(
  { pieces, pieceLength }: GpuBuffer,
  offset: number,
  count: number,
  most = count,
): Stretch[] {
  const stretches: Stretch[] = [];
  for (let at = 0; at < count; ) {
    const inPiece = (offset + at) % pieceLength;
    const length = Math.min(count - at, pieceLength - inPiece, most);
    stretches.push({ native: pieces[Math.floor((offset + at) / pieceLength)], offset: inPiece, count: length, at });
    at += length;
  }
  return stretches;
}

/** What a shader sees of a buffer from word `start` to the end of that piece. */
export function bindingOf({ pieces, pieceLength, capacity, isRagged }: GpuBuffer, start = 0): GPUBufferBinding {
  const offset = start % pieceLength;
  const words = Math.min(capacity - start, pieceLength - offset);
  const size = isRagged ? 4 * words : 16 * Math.max(1, Math.ceil(words / 4));
  return { buffer: pieces[Math.floor(start / pieceLength)], offset: 4 * offset, size };
}
