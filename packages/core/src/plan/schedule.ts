/** What a finished recording comes to: the steps that matter, and how to tell one recording from another. */
import { BufferRef } from '../buffer.js';
import { type AnyOp, mapBuffers, readsOf, writesOf } from '../ops.js';
import { Cell, type Store } from '../store.js';
import { copy } from './emit.js';
import type { Recording, Step } from './recording.js';

/** A result that the plan can own: never one of its inputs, whose contents and length change between runs. */
export function ownedResult(recording: Recording, buffer: BufferRef): BufferRef {
  const isOwn = buffer.store.owner === recording && !(buffer.store instanceof Cell);
  const { type, store, lengthCell } = isOwn ? buffer : copy(recording, 'output', buffer);
  const length = lengthCell.owner === recording ? lengthCell : recording.deriveLength('output', lengthCell.node);
  return new BufferRef(type, store, length);
}

export function stepsFor(steps: readonly Step[], extras: readonly string[]): Step[] {
  return steps.filter(({ only = {} }) => Object.entries(only).every(([extra, has]) => extras.includes(extra) === has));
}

/** Drops the steps, and the optional outputs of steps, that neither `results` nor the user's buffers depend on. */
export function liveSteps(recording: Recording, results: readonly Store[], extras: readonly string[]): Step[] {
  const needed = new Set(results);
  const isNeeded = (store: Store | undefined): boolean =>
    store !== undefined && (needed.has(store) || store.owner !== recording);
  const live: Step[] = [];
  for (const step of stepsFor(recording.steps, extras).reverse()) {
    if (!step.isAlarm && !step.check && !writesOf(step.op).some(isNeeded)) continue;
    for (const store of readsOf(step.op)) needed.add(store);
    const isOptional = ['reduce', 'scan', 'sort'].includes(step.op.kind);
    const outputs = step.op.outputs.map((store) => (!isOptional || isNeeded(store) ? store : undefined));
    live.push({ ...step, op: { ...step.op, outputs } as AnyOp<Store> });
  }
  return live.reverse();
}

const ids = new WeakMap<object, string>();

/** Built-in operators and orders are made once and used often, so their text is kept. */
function textOf(part: unknown): string {
  if (typeof part !== 'object' || part === null) return String(part);
  if (!ids.has(part)) ids.set(part, JSON.stringify(part));
  return ids.get(part) as string;
}

/** Equal for two recordings if the plan compiled from one can run with the params of the other. */
export function signatureOf(recording: Recording, stores: readonly Store[]): string {
  const numbers = new Map<Store, number>();
  const nameOf = (store: Store): string => {
    if (store.owner !== recording) return `#${store.id}`;
    if (!numbers.has(store)) numbers.set(store, numbers.size);
    return `${numbers.get(store)}:${store.capacity}:${store instanceof Cell ? store.fixed : ''}`;
  };
  let signature = `${stores.map(nameOf)};${recording.params.length};${recording.sites.map(({ message }) => message)}`;
  for (const { op } of recording.steps) {
    const { inputs, cells, outputs, ...rest } = mapBuffers(op, nameOf);
    signature += `\n${inputs};${cells};${outputs};${Object.values(rest).map(textOf)}`;
  }
  return signature;
}
