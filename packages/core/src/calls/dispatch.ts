/** `dispatch`: binds a kernel to buffers, and traces it. */
import type { BufferRef } from '../buffer.js';
import { describe, invalid, mustBe } from '../errors.js';
import { type DeclaredOutput, Kernel, type NativeCode } from '../expressions/kernel.js';
import { bindParams, strictly, symbolsOf } from '../expressions/params.js';
import { integerOf, nodeOf, Value } from '../expressions/value.js';
import type { Domain } from '../graph/lower.js';
import { type Node, toNode } from '../graph/node.js';
import { MAX_RECORD_WORDS } from '../limits.js';
import { type Column, emitKernel, emitScatter, fill, sweepOf } from '../plan/emit.js';
import type { Named, Recording } from '../plan/recording.js';
import { Store } from '../store.js';
import type { ElementType } from '../types.js';
import { checkKeys, checkObject } from '../validate.js';
import { domainFor } from './extent.js';
import { checkedTarget } from './move.js';

/** A kernel with all that one dispatch gives it. */
interface Bound {
  readonly kernel: Kernel;
  readonly domain: Domain;
  readonly inputs: Named;
  readonly params: Node[][];
  readonly outputs: readonly BufferRef[];
}

const namesOf = (declared: readonly { name: string }[]): string[] => declared.map(({ name }) => name);

function bind(recording: Recording, kernel: Kernel, givenInputs: unknown, options: unknown): Bound {
  const { label, signature } = kernel;
  const given: Record<string, unknown> = checkKeys(`The inputs of ${label}`, givenInputs, namesOf(signature.inputs));
  const inputs = signature.inputs.map(({ name, type }) => {
    const buffer = recording.buffer(`The input '${name}'`, given[name]);
    if (buffer.type !== type) throw invalid(`The input '${name}' of ${label} must be ${type}, but is ${buffer.type}.`);
    return [`the input '${name}'`, buffer] as const;
  });

  const { length, capacity, params, outputs } = checkKeys('The options of dispatch()', options, [
    'length',
    'capacity',
    'params',
    'outputs',
  ]);
  const domain =
    length === undefined && inputs.length > 0
      ? recording.commonDomain(`${label}, given no length`, inputs)
      : domainFor(recording, label, 'length', length, capacity);

  const scattered = namesOf(signature.outputs.filter(({ isScattered }) => isScattered));
  const extents: Record<string, unknown> = checkKeys(
    'The option outputs, which sizes scattered outputs,',
    outputs,
    scattered,
  );
  const domainOfOutput = ({ name, count = 1, isScattered }: DeclaredOutput): Domain => {
    if (!isScattered) return recording.scaled(label, domain, count);
    const extent = checkKeys(`outputs.${name}`, extents[name], ['length', 'capacity']);
    return domainFor(recording, label, `outputs.${name}.length`, extent.length, extent.capacity);
  };
  return {
    kernel,
    domain,
    inputs,
    params: bindParams(recording, signature.params, params),
    outputs: signature.outputs.map((output) => recording.newBuffer(output.type, domainOfOutput(output))),
  };
}

function storedNode(name: string, type: ElementType, value: unknown): Node {
  return type === 'u32' && value instanceof Value && value.type === 'bool' ? value.node : nodeOf(name, type, value);
}

function recordOf(name: string, { type, count }: DeclaredOutput, returned: unknown): Node[] {
  if (count === undefined) return [storedNode(name, type, returned)];
  if (!Array.isArray(returned) || returned.length !== count)
    throw mustBe(name, `an array of ${count} values`, returned);
  return returned.map((value, k) => storedNode(`${name}[${k}]`, type, value));
}

function writesIn(name: string, returned: unknown): [index: unknown, value: unknown][] {
  const isPair = (write: unknown): boolean => Array.isArray(write) && write.length === 2;
  if (Array.isArray(returned) && returned.length > 0 && returned.length <= MAX_RECORD_WORDS && returned.every(isPair))
    return returned;
  throw invalid(
    `${name} must be an array of 1 to ${MAX_RECORD_WORDS} [index, value] pairs, but is ${describe(returned)}.`,
  );
}

function recordBody(recording: Recording, { kernel, domain, inputs, params, outputs }: Bound): void {
  const { label, signature, body } = kernel;
  const sweep = sweepOf(label, domain);
  const readers = inputs.map(([described, buffer], k) => {
    const reader = {
      at: (index: unknown) => buffer.checkedAt(described, index),
      length: new Value('u32', buffer.lengthCell.node),
    };
    return [signature.inputs[k].name, reader] as const;
  });
  const traced = body?.(new Value('u32', sweep.index), strictly('input', readers), symbolsOf(signature.params, params));
  const what = `What ${label} returns`;
  const returned: Record<string, unknown> = checkKeys(what, checkObject(what, traced), namesOf(signature.outputs));

  const scatters: (() => void)[] = [];
  const columns = signature.outputs.flatMap((declared, k): Column[] => {
    const name = `The output '${declared.name}'`;
    const output = outputs[k];
    if (!declared.isScattered)
      return [{ words: recordOf(name, declared, returned[declared.name]), store: output.store }];

    // The kernel lists its writes, and a scatter then makes them.
    const writes = writesIn(name, returned[declared.name]);
    const all = recording.scaled(label, domain, writes.length);
    const targets = new Store(recording, all.capacity);
    const values = recording.newBuffer(declared.type, all).store;
    const targetOf = (index: unknown): Node =>
      checkedTarget(`the output '${declared.name}'`, integerOf(`An index of ${name}`, index), output);
    scatters.push(() => emitScatter(recording, label, all, targets, values, output));
    return [
      { words: writes.map(([index]) => targetOf(index)), store: targets },
      { words: writes.map(([, value]) => storedNode(`A value of ${name}`, declared.type, value)), store: values },
    ];
  });
  emitKernel(recording, sweep, columns);
  for (const scatter of scatters) scatter();
}

function recordNative(
  recording: Recording,
  { kernel, domain, inputs, params, outputs }: Bound,
  { payload }: NativeCode,
): void {
  const { label } = kernel;
  const words = params.flat();
  const record = words.length > 0 ? [{ words, store: new Store(recording, words.length) }] : [];
  emitKernel(recording, sweepOf(label, recording.single), record);
  // Scratch memory is shared, so what the code leaves unwritten would otherwise show another step's data.
  for (const output of outputs) fill(recording, label, output, () => toNode(0));

  const buffers = inputs.map(([, buffer]) => buffer);
  const storesOf = (holders: readonly { store: Store }[]): Store[] => holders.map(({ store }) => store);
  const cells = [...buffers, ...outputs].map(({ lengthCell }) => lengthCell);
  recording.push({
    op: {
      kind: 'native',
      label,
      ...domain,
      inputs: storesOf([...buffers, ...record]),
      cells,
      outputs: storesOf(outputs),
      payload,
    },
  });
}

export function dispatch(
  recording: Recording,
  kernel: unknown,
  inputs: unknown,
  options: unknown,
): Record<string, BufferRef> {
  if (!(kernel instanceof Kernel)) throw mustBe('The first argument of dispatch()', 'what kernel() returns', kernel);
  const bound = bind(recording, kernel, inputs, options);
  const { native, body, label } = kernel;
  if (!native) recordBody(recording, bound);
  else if (body)
    recording.either(
      native.language,
      () => recordNative(recording, bound, native),
      () => recordBody(recording, bound),
    );
  else {
    recording.required.set(
      native.language,
      `${label} is written in ${native.language}, which this backend cannot run. Give it a fallback.`,
    );
    recordNative(recording, bound, native);
  }
  return Object.fromEntries(kernel.signature.outputs.map(({ name }, k) => [name, bound.outputs[k]]));
}
