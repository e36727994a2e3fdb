/** Doubles come as two words each, and are joined a block at a time. */
import { BLOCK } from './primitives.js';

/** A block of doubles, and the same memory as words. */
export function newBlock(): { doubles: Float64Array; words: Int32Array } {
  const doubles = new Float64Array(BLOCK);
  return { doubles, words: new Int32Array(doubles.buffer) };
}

export const first = /* @__PURE__ */ newBlock();

export function join(n: number, low: Int32Array, high: Int32Array, from: number, words: Int32Array): void {
  for (let i = 0; i < n; i++) {
    words[2 * i] = low[from + i];
    words[2 * i + 1] = high[from + i];
  }
}

/** Shows `count` doubles to `visit`, a block at a time. */
export function eachBlockOfDoubles(
  count: number,
  low: Int32Array,
  high: Int32Array,
  visit: (n: number, doubles: Float64Array, start: number) => void,
): void {
  for (let start = 0; start < count; start += BLOCK) {
    const n = Math.min(BLOCK, count - start);
    join(n, low, high, start, first.words);
    visit(n, first.doubles, start);
  }
}

/** Writes the block that was last shown or computed as low and high words, from `to` on. */
export function splitBlock(n: number, low: Int32Array, high: Int32Array, to: number): void {
  const { words } = first;
  for (let i = 0; i < n; i++) {
    low[to + i] = words[2 * i];
    high[to + i] = words[2 * i + 1];
  }
}

/** The operations on doubles that are `Math`'s own. */
export const DOUBLE_FUNCTIONS =
  'sqrt floor ceil trunc min max exp log log2 pow sin cos tan asin acos atan atan2 tanh'.split(' ');
