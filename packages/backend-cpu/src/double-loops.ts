/** The CPU's own doubles, for operations that core would otherwise build from integers. They are a download of their own. */
import { DOUBLE_FUNCTIONS, first, join, newBlock, splitBlock } from './doubles.js';
import { type Register, roundToEven } from './primitives.js';

const second = /* @__PURE__ */ newBlock();

/** Leaves its doubles in `a`, and any other result in `out`. */
type DoubleLoop = (n: number, a: Float64Array, b: Float64Array, out: Register) => void;

/** For functions that cost far more than the call to them. */
function calling(fn: (a: number, b: number) => number): DoubleLoop {
  return (n, a, b) => {
    for (let i = 0; i < n; i++) a[i] = fn(a[i], b[i]);
  };
}

// biome-ignore format: a table
const TO_DOUBLES: Record<string, DoubleLoop> = {
  add: (n, a, b) => { for (let i = 0; i < n; i++) a[i] += b[i]; },
  sub: (n, a, b) => { for (let i = 0; i < n; i++) a[i] -= b[i]; },
  mul: (n, a, b) => { for (let i = 0; i < n; i++) a[i] *= b[i]; },
  div: (n, a, b) => { for (let i = 0; i < n; i++) a[i] /= b[i]; },
  mod: calling((a, b) => a % b),
  round: calling(roundToEven),
  exp2: calling((a) => 2 ** a),
  ...Object.fromEntries(DOUBLE_FUNCTIONS.map((name) => [name, calling(Math[name as 'pow'])])),
};

// biome-ignore format: a table
const TO_WORDS: Record<string, DoubleLoop> = {
  eq: (n, a, b, { s }) => { for (let i = 0; i < n; i++) s[i] = +(a[i] === b[i]); },
  lt: (n, a, b, { s }) => { for (let i = 0; i < n; i++) s[i] = +(a[i] < b[i]); },
  le: (n, a, b, { s }) => { for (let i = 0; i < n; i++) s[i] = +(a[i] <= b[i]); },
  toF32: (n, a, _, { f }) => { for (let i = 0; i < n; i++) f[i] = a[i]; },
  toU32: (n, a, _, { u }) => { for (let i = 0; i < n; i++) u[i] = Math.min(Math.max(a[i], 0), 2 ** 32 - 1); },
  toI32: (n, a, _, { s }) => { for (let i = 0; i < n; i++) s[i] = Math.min(Math.max(a[i], -(2 ** 31)), 2 ** 31 - 1); },
};

const FROM_WORDS = { 'u32.toF64': 'u', 'i32.toF64': 's', 'f32.toF64': 'f' } as const;

/** Both halves of a long integer are doubles exactly, so their sum is its only rounding. */
function roundLongs(
  n: number,
  lows: Uint32Array,
  highs: Uint32Array | Int32Array,
  low: Int32Array,
  high: Int32Array,
): void {
  for (let i = 0; i < n; i++) first.doubles[i] = highs[i] * 2 ** 32 + lows[i];
  splitBlock(n, low, high, 0);
}

/** One of `DOUBLE_PRIMITIVES` over a block. A result of one word goes to `low`. */
export function doublePrimitive(
  op: string,
  args: readonly Register[],
  low: Register,
  high: Register,
): (n: number) => void {
  const view = FROM_WORDS[op as keyof typeof FROM_WORDS];
  const name = op.slice('f64.'.length);
  const givesDoubles = view || name in TO_DOUBLES;
  const loop = TO_DOUBLES[name] ?? TO_WORDS[name];
  if (op[0] !== 'f' && !view)
    return (n) => roundLongs(n, args[0].u, op[0] === 'u' ? args[1].u : args[1].s, low.s, high.s);
  return (n) => {
    if (view) first.doubles.set(args[0][view].subarray(0, n));
    else {
      join(n, args[0].s, args[1].s, 0, first.words);
      if (args.length > 2) join(n, args[2].s, args[3].s, 0, second.words);
      loop(n, first.doubles, second.doubles, low);
    }
    if (givesDoubles) splitBlock(n, low.s, high.s, 0);
  };
}
