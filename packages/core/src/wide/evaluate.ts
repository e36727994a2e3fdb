/** Runs a graph on JavaScript numbers, with every float a double. An integer is its unsigned word. */
import { ComputeError } from '../errors.js';
import { reachable } from '../graph/lower.js';
import type { Loop, Node } from '../graph/node.js';
import { type Primitive, roundToEven } from '../graph/routine.js';

type Operation = (a: number, b: number) => number;

/** The others are the functions of the same name in `Math`. */
// biome-ignore format: a table
const OPERATIONS: Partial<Record<Primitive, Operation>> = {
  add: (a, b) => (a + b) >>> 0, sub: (a, b) => (a - b) >>> 0, mul: (a, b) => Math.imul(a, b) >>> 0,
  udiv: (a, b) => (a / b) >>> 0, umod: (a, b) => a % b, umin: Math.min, umax: Math.max,
  smin: (a, b) => Math.min(a | 0, b | 0) >>> 0, smax: (a, b) => Math.max(a | 0, b | 0) >>> 0,
  and: (a, b) => (a & b) >>> 0, or: (a, b) => (a | b) >>> 0, xor: (a, b) => (a ^ b) >>> 0,
  shl: (a, b) => (a << b) >>> 0, ushr: (a, b) => a >>> b, sshr: (a, b) => (a >> b) >>> 0,
  eq: (a, b) => +(a === b), ult: (a, b) => +(a < b), slt: (a, b) => +((a | 0) < (b | 0)),
  feq: (a, b) => +(a === b), flt: (a, b) => +(a < b), fle: (a, b) => +(a <= b), fmin: Math.min, fmax: Math.max,
  fadd: (a, b) => a + b, fsub: (a, b) => a - b, fmul: (a, b) => a * b, fdiv: (a, b) => a / b,
  u2f: (a) => a, s2f: (a) => a | 0, round: roundToEven, exp2: (a) => 2 ** a,
};

/** A function from the values of `parameters` to those of `results`. Each call overwrites the array of the last. */
export function compile(
  label: string,
  parameters: readonly Node[],
  results: readonly Node[],
): (args: readonly number[]) => number[] {
  reachable(results);
  const variables = new Map(parameters.map((node) => [node, { value: 0 }]));
  const compiled = new Map<Node | Loop, () => never>();
  // A cached value is good while no variable has changed: for one element, and within that for one trip of a loop.
  let moment = 0;
  let moments = 0;

  function cached<T>(key: Node | Loop, make: () => () => T): () => T {
    if (!compiled.has(key)) {
      const compute = make();
      let at = -1;
      let value: T;
      const get = (): T => {
        if (at !== moment) value = compute();
        at = moment;
        return value;
      };
      compiled.set(key, get as () => never);
    }
    return compiled.get(key) as () => T;
  }

  function ofLoop(loop: Loop): () => number[] {
    const [counter, ...state] = [loop.counter, ...loop.state].map(
      (node) => variables.set(node, { value: 0 }).get(node) as { value: number },
    );
    const [[trips], initial, next] = [[loop.trips], loop.initial, loop.next].map((nodes) => nodes.map(of));
    return () => {
      const outer = moment;
      const count = trips();
      let values = initial.map((get) => get());
      for (counter.value = 0; counter.value < count; counter.value++) {
        for (const [k, word] of state.entries()) word.value = values[k];
        moment = ++moments;
        values = next.map((get) => get());
      }
      moment = outer;
      return values;
    };
  }

  function ofOperation({ op, args, value, asDouble, check }: Node): () => number {
    if (op === 'const' && !asDouble) return () => value;
    const [a, b = a, c] = (asDouble?.args ?? args).map(of);
    if (asDouble) return a ? () => asDouble.fn(a(), b()) : () => asDouble.fn(0, 0);
    if (check?.isAlwaysOn) {
      const [isBad, detail] = [check.isBad, check.detail].map(of);
      return () => {
        if (isBad()) throw new ComputeError(check.code, `${label} ${check.message.replace('%', String(detail()))}.`);
        return c();
      };
    }
    if (op === 'select') return () => (a() ? b() : c());
    const operation = OPERATIONS[op as Primitive] ?? (Math as unknown as Record<string, Operation | undefined>)[op];
    if (operation) return () => operation(a(), b());
    throw new ComputeError(
      'unsupported',
      `${label} runs on the CPU in double precision, where it can use no buffer, and no value from another function.`,
    );
  }

  function of(node: Node): () => number {
    const { loop } = node;
    const word = variables.get(node);
    if (word) return () => word.value;
    if (!loop) return cached(node, () => ofOperation(node));
    const state = cached(loop, () => ofLoop(loop));
    return () => state()[node.value];
  }

  const given = [...variables.values()];
  const getters = results.map(of);
  const values = results.map(() => 0);
  return (args) => {
    for (let k = 0; k < given.length; k++) given[k].value = args[k];
    moment = ++moments;
    for (let k = 0; k < getters.length; k++) values[k] = getters[k]();
    return values;
  };
}
