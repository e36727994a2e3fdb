/** Random expression graphs, each of which can be traced with symbolic values or evaluated in plain numbers. */
import { f32, i32, ifElse, loop, u32, type Value } from '@foldscan/core';
import { exactMeanings, type Kind, type Meaning } from './meanings.js';
import { pick, type Random } from './random.js';

/** Each step appends values to a list, and names its operands by their places in that list. */
type Step =
  | { meaning: Meaning; operands: number[] }
  | { constant: number; kind: 'u32' | 'i32' | 'f32' }
  | { condition: number; yes: number; no: number }
  // The body sees the list so far, the counter and the state. Its trips are the low two bits of `end`.
  | { end: number; initial: number[]; body: Step[]; next: number[] };

interface Graph {
  readonly steps: Step[];
  readonly results: number[];
}

const CONSTANTS = {
  u32: [0, 1, 2, 7, 31, 32, 33, 0x80000000, 0xffffffff],
  i32: [0, 1, -1, -3, 7, -(2 ** 31), 2 ** 31 - 1],
  f32: [0, -0, 1.5, -2.5, 2 ** 31, 2 ** 32, 2 ** -149, Number.NaN, Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY],
};

/** `kinds` lists the values at hand, and grows with the steps. */
function randomSteps(random: Random, kinds: Kind[], count: number, depth: number): Step[] {
  const meanings = exactMeanings();
  // Recent values are likelier, so that chains grow long.
  const some = (kind: Kind): number => {
    const places = [...kinds.keys()].filter((place) => kinds[place] === kind);
    return pick(random, random() % 3 ? places.slice(-3) : places);
  };
  const randomStep = (): [Step, Kind[]] => {
    const roll = random() % 20;
    const kind = pick(random, ['u32', 'i32', 'f32'] as const);
    if (roll < 2) return [{ constant: pick(random, CONSTANTS[kind]), kind }, [kind]];
    if (roll < 5) return [{ condition: some('bool'), yes: some(kind), no: some(kind) }, [kind]];
    if (roll === 5 && depth > 0) {
      const state: Kind[] = ['u32', kind];
      const inside: Kind[] = [...kinds, 'u32', ...state];
      const body = randomSteps(random, inside, 8, depth - 1);
      return [
        { end: some('u32'), initial: state.map(some), body, next: state.map((each) => inside.lastIndexOf(each)) },
        state,
      ];
    }
    const meaning = pick(random, meanings);
    return [{ meaning, operands: meaning.takes.map(some) }, [meaning.gives]];
  };
  return Array.from({ length: count }, () => {
    const [step, made] = randomStep();
    kinds.push(...made);
    return step;
  });
}

/** Its inputs are a u32, an i32, an f32, the index, and whether the index is odd. Every fourth value is a result. */
export function randomGraph(random: Random): Graph {
  const kinds: Kind[] = ['u32', 'i32', 'f32', 'u32', 'bool'];
  const steps = randomSteps(random, kinds, 48, 2);
  return { steps, results: [...kinds.keys()].filter((place) => place >= 5 && (kinds.length - place) % 4 === 1) };
}

export function traceSteps(steps: readonly Step[], given: readonly Value[]): Value[] {
  const values = [...given];
  for (const step of steps) {
    if ('meaning' in step) {
      const [self, ...args] = step.operands.map((place) => values[place]);
      values.push((self as unknown as Record<string, (...all: Value[]) => Value>)[step.meaning.method](...args));
    } else if ('constant' in step) values.push({ u32, i32, f32 }[step.kind](step.constant));
    else if ('condition' in step)
      values.push(ifElse(values[step.condition] as Value<'bool'>, values[step.yes], values[step.no]));
    else {
      const trip = (j: Value, state: Value[]): Value[] => {
        const inside = traceSteps(step.body, [...values, j, ...state]);
        return step.next.map((place) => inside[place]);
      };
      values.push(
        ...loop(
          0,
          (values[step.end] as Value<'u32'>).and(3),
          step.initial.map((place) => values[place]),
          trip,
        ),
      );
    }
  }
  return values;
}

export function evaluateSteps(steps: readonly Step[], given: readonly number[]): number[] {
  const values = [...given];
  for (const step of steps) {
    if ('meaning' in step) values.push(step.meaning.compute(values[step.operands[0]], values[step.operands[1]]));
    else if ('constant' in step) values.push(step.constant);
    else if ('condition' in step) values.push(values[values[step.condition] ? step.yes : step.no]);
    else {
      let state = step.initial.map((place) => values[place]);
      for (let j = 0; j < values[step.end] % 4; j++) {
        const inside = evaluateSteps(step.body, [...values, j, ...state]);
        state = step.next.map((place) => inside[place]);
      }
      values.push(...state);
    }
  }
  return values;
}
