/** The library's one order of keys, as a map from each key to an unsigned word. */
import type { ElementType } from '../types.js';
import { isNotANumber, SIGN_BIT, signMask } from './arithmetic.js';
import { apply, type Node } from './node.js';

const reverse = (word: Node, descending: boolean): Node => (descending ? apply('xor', word, 0xffffffff) : word);

/**
 * A word that is smaller for a key that comes earlier. −0 is below +0.
 * Every NaN gets `nanRank`, in either direction: by default the last.
 */
export function rankOf(type: ElementType, key: Node, descending: boolean, nanRank = 0xffffffff): Node {
  if (type === 'u32') return reverse(key, descending);
  if (type === 'i32') return apply('xor', key, descending ? ~SIGN_BIT : SIGN_BIT);
  const ascending = apply('xor', key, apply('or', signMask(key), SIGN_BIT));
  return apply('select', isNotANumber(key), nanRank, reverse(ascending, descending));
}

/** The inverse of `rankOf`. The first and last ranks both stand for a NaN. */
export function keyOf(type: ElementType, rank: Node, descending: boolean): Node {
  if (type !== 'f32') return rankOf(type, rank, descending);
  const ascending = reverse(rank, descending);
  return apply('xor', ascending, apply('or', apply('xor', signMask(ascending), 0xffffffff), SIGN_BIT));
}
