/** Each primitive over a block of elements. Each has a loop of its own, so that the JIT compiles it for its types. */
import type { Primitive } from '@foldscan/core';

/** What `round` means. */
export function roundToEven(x: number): number {
  const rounded = Math.round(x);
  return rounded - x === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** Enough to hide the cost of a call, and few enough for a small routine's registers to stay in the L1 cache. */
export const BLOCK = 1024;

/** One word for each element of a block, seen three ways. */
export interface Register {
  readonly s: Int32Array;
  readonly u: Uint32Array;
  readonly f: Float32Array;
}

export type BlockLoop = (n: number, out: Register, a: Register, b: Register, c: Register) => void;

/** For functions that cost far more than the call to them. */
function calling(fn: (a: number, b: number) => number): BlockLoop {
  return (n, { f: out }, { f: a }, second) => {
    const b = second?.f ?? a;
    for (let i = 0; i < n; i++) out[i] = fn(a[i], b[i]);
  };
}

// The commonest take four lanes a turn, which halves their time, so a register's length is a multiple of four.
// biome-ignore format: a table
export const PRIMITIVES: Record<Primitive, BlockLoop> = {
  add: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i += 4) { o[i] = (a[i] + b[i]) | 0; o[i + 1] = (a[i + 1] + b[i + 1]) | 0; o[i + 2] = (a[i + 2] + b[i + 2]) | 0; o[i + 3] = (a[i + 3] + b[i + 3]) | 0; } },
  sub: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i += 4) { o[i] = (a[i] - b[i]) | 0; o[i + 1] = (a[i + 1] - b[i + 1]) | 0; o[i + 2] = (a[i + 2] - b[i + 2]) | 0; o[i + 3] = (a[i + 3] - b[i + 3]) | 0; } },
  mul: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = Math.imul(a[i], b[i]); },
  udiv: (n, { u: o }, { u: a }, { u: b }) => { for (let i = 0; i < n; i++) o[i] = (a[i] / b[i]) >>> 0; },
  umod: (n, { u: o }, { u: a }, { u: b }) => { for (let i = 0; i < n; i++) o[i] = (a[i] % b[i]) >>> 0; },
  umin: (n, { u: o }, { u: a }, { u: b }) => { for (let i = 0; i < n; i++) o[i] = Math.min(a[i], b[i]); },
  umax: (n, { u: o }, { u: a }, { u: b }) => { for (let i = 0; i < n; i++) o[i] = Math.max(a[i], b[i]); },
  smin: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = Math.min(a[i], b[i]); },
  smax: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = Math.max(a[i], b[i]); },
  and: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i += 4) { o[i] = a[i] & b[i]; o[i + 1] = a[i + 1] & b[i + 1]; o[i + 2] = a[i + 2] & b[i + 2]; o[i + 3] = a[i + 3] & b[i + 3]; } },
  or: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] | b[i]; },
  xor: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] ^ b[i]; },
  shl: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] << b[i]; },
  ushr: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] >>> b[i]; },
  sshr: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] >> b[i]; },
  eq: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i += 4) { o[i] = +(a[i] === b[i]); o[i + 1] = +(a[i + 1] === b[i + 1]); o[i + 2] = +(a[i + 2] === b[i + 2]); o[i + 3] = +(a[i + 3] === b[i + 3]); } },
  ult: (n, { s: o }, { u: a }, { u: b }) => { for (let i = 0; i < n; i++) o[i] = +(a[i] < b[i]); },
  slt: (n, { s: o }, { s: a }, { s: b }) => { for (let i = 0; i < n; i++) o[i] = +(a[i] < b[i]); },
  select: (n, { s: o }, { s: test }, { s: a }, { s: b }) => { for (let i = 0; i < n; i += 4) { o[i] = b[i] ^ ((a[i] ^ b[i]) & -test[i]); o[i + 1] = b[i + 1] ^ ((a[i + 1] ^ b[i + 1]) & -test[i + 1]); o[i + 2] = b[i + 2] ^ ((a[i + 2] ^ b[i + 2]) & -test[i + 2]); o[i + 3] = b[i + 3] ^ ((a[i + 3] ^ b[i + 3]) & -test[i + 3]); } },
  feq: (n, { s: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = +(a[i] === b[i]); },
  flt: (n, { s: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = +(a[i] < b[i]); },
  fle: (n, { s: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = +(a[i] <= b[i]); },
  fmin: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = Math.min(a[i], b[i]); },
  fmax: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = Math.max(a[i], b[i]); },
  fadd: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i += 4) { o[i] = a[i] + b[i]; o[i + 1] = a[i + 1] + b[i + 1]; o[i + 2] = a[i + 2] + b[i + 2]; o[i + 3] = a[i + 3] + b[i + 3]; } },
  fsub: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i += 4) { o[i] = a[i] - b[i]; o[i + 1] = a[i + 1] - b[i + 1]; o[i + 2] = a[i + 2] - b[i + 2]; o[i + 3] = a[i + 3] - b[i + 3]; } },
  fmul: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i += 4) { o[i] = a[i] * b[i]; o[i + 1] = a[i + 1] * b[i + 1]; o[i + 2] = a[i + 2] * b[i + 2]; o[i + 3] = a[i + 3] * b[i + 3]; } },
  fdiv: (n, { f: o }, { f: a }, { f: b }) => { for (let i = 0; i < n; i++) o[i] = a[i] / b[i]; },
  u2f: (n, { f: o }, { u: a }) => { for (let i = 0; i < n; i++) o[i] = a[i]; },
  s2f: (n, { f: o }, { s: a }) => { for (let i = 0; i < n; i++) o[i] = a[i]; },
  f2u: (n, { u: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = a[i]; },
  f2s: (n, { s: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = a[i]; },
  floor: (n, { f: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = Math.floor(a[i]); },
  ceil: (n, { f: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = Math.ceil(a[i]); },
  trunc: (n, { f: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = Math.trunc(a[i]); },
  sqrt: (n, { f: o }, { f: a }) => { for (let i = 0; i < n; i++) o[i] = Math.sqrt(a[i]); },
  round: calling(roundToEven),
  exp: calling(Math.exp),
  exp2: calling((x) => 2 ** x),
  log: calling(Math.log),
  log2: calling(Math.log2),
  pow: calling(Math.pow),
  sin: calling(Math.sin),
  cos: calling(Math.cos),
  tan: calling(Math.tan),
  asin: calling(Math.asin),
  acos: calling(Math.acos),
  atan: calling(Math.atan),
  atan2: calling(Math.atan2),
  tanh: calling(Math.tanh),
};

const F32_FUNCTIONS = 'floor ceil trunc round sqrt exp exp2 log log2 pow sin cos tan asin acos atan atan2 tanh'.split(
  ' ',
);

/** The CPU's own functions are `Math`'s for every input, so they need none of the guards that a GPU's do. */
export const F32_PRIMITIVES: Record<string, BlockLoop> = {
  'f32.div': PRIMITIVES.fdiv,
  'f32.mod': calling((a, b) => a % b),
  ...Object.fromEntries(F32_FUNCTIONS.map((name) => [`f32.${name}`, PRIMITIVES[name as Primitive]])),
};

/** Quicker forms for a second operand that is the same in every lane. */
// biome-ignore format: a table
export const WITH_UNIFORM: Partial<Record<Primitive, BlockLoop>> = {
  fadd: (n, { f: o }, { f: a }, { f }) => { const b = f[0]; for (let i = 0; i < n; i += 4) { o[i] = a[i] + b; o[i + 1] = a[i + 1] + b; o[i + 2] = a[i + 2] + b; o[i + 3] = a[i + 3] + b; } },
  fsub: (n, { f: o }, { f: a }, { f }) => { const b = f[0]; for (let i = 0; i < n; i += 4) { o[i] = a[i] - b; o[i + 1] = a[i + 1] - b; o[i + 2] = a[i + 2] - b; o[i + 3] = a[i + 3] - b; } },
  fmul: (n, { f: o }, { f: a }, { f }) => { const b = f[0]; for (let i = 0; i < n; i += 4) { o[i] = a[i] * b; o[i + 1] = a[i + 1] * b; o[i + 2] = a[i + 2] * b; o[i + 3] = a[i + 3] * b; } },
  and: (n, { s: o }, { s: a }, { s }) => { const b = s[0]; for (let i = 0; i < n; i += 4) { o[i] = a[i] & b; o[i + 1] = a[i + 1] & b; o[i + 2] = a[i + 2] & b; o[i + 3] = a[i + 3] & b; } },
  eq: (n, { s: o }, { s: a }, { s }) => { const b = s[0]; for (let i = 0; i < n; i += 4) { o[i] = +(a[i] === b); o[i + 1] = +(a[i + 1] === b); o[i + 2] = +(a[i + 2] === b); o[i + 3] = +(a[i + 3] === b); } },
};

export function gather(n: number, out: Int32Array, from: Int32Array, index: Uint32Array, length: Uint32Array): void {
  for (let i = 0; i < n; i++) out[i] = index[i] < length[i] ? from[index[i]] : 0;
}

/** As `gather`, for indices that count up from `first`, which is signed. */
export function slide(n: number, out: Int32Array, from: Int32Array, first: number, length: number): void {
  const begin = Math.min(n, Math.max(0, -first));
  const end = Math.max(begin, Math.min(n, length - first));
  out.fill(0, 0, begin).fill(0, end, n);
  if (end > begin) out.set(from.subarray(first + begin, first + end), begin);
}

/** As `gather`, for indices that count up in twos from `first`. */
export function alternate(n: number, out: Int32Array, from: Int32Array, first: number, length: number): void {
  const end = Math.max(0, Math.min(n, Math.ceil((length - first) / 2)));
  for (let i = 0; i < end; i++) out[i] = from[first + 2 * i];
  out.fill(0, end, n);
}
