/** The scans of one word by a built-in operator. */
import type { Builtins, Elements } from './builtins.js';

// biome-ignore format: a table
export const BUILTIN_SCANS: Builtins<(total: number, x: Elements, n: number, flip: number, out: Elements) => number> = {
  ofIntegers: {
    // V8 is slow to carry a full word from one turn of a loop to the next, so each turn takes eight.
    sum(total, x, n, _, out) {
      let t = total | 0, i = 0;
      for (const end = n & ~7; i < end; i += 8) {
        const a = t + x[i], b = a + x[i + 1], c = b + x[i + 2], d = c + x[i + 3];
        const e = d + x[i + 4], f = e + x[i + 5], g = f + x[i + 6], h = g + x[i + 7];
        out[i] = a; out[i + 1] = b; out[i + 2] = c; out[i + 3] = d;
        out[i + 4] = e; out[i + 5] = f; out[i + 6] = g; out[i + 7] = t = h | 0;
      }
      for (; i < n; i++) out[i] = t = (t + x[i]) | 0;
      return t;
    },
    product(total, x, n, _, out) { let t = total | 0; for (let i = 0; i < n; i++) out[i] = t = Math.imul(t, x[i]); return t; },
    min(total, x, n, flip, out) { let t = total | 0; for (let i = 0; i < n; i++) out[i] = t = (x[i] ^ flip) < (t ^ flip) ? x[i] : t; return t; },
    and(total, x, n, _, out) { let t = total | 0; for (let i = 0; i < n; i++) out[i] = t &= x[i]; return t; },
    or(total, x, n, _, out) { let t = total | 0; for (let i = 0; i < n; i++) out[i] = t |= x[i]; return t; },
    xor(total, x, n, _, out) { let t = total | 0; for (let i = 0; i < n; i++) out[i] = t ^= x[i]; return t; },
  },
  ofFloats: {
    sum(total, x, n, _, out) { let t = +total; for (let i = 0; i < n; i++) out[i] = t += x[i]; return t; },
    min(total, x, n, _, out) { let t = +total; for (let i = 0; i < n; i++) out[i] = t = Math.min(t, x[i]); return t; },
    max(total, x, n, _, out) { let t = +total; for (let i = 0; i < n; i++) out[i] = t = Math.max(t, x[i]); return t; },
  },
};
