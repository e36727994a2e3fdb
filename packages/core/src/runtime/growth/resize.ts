/** Gives steps that were compiled for the ceilings the sizes that are needed now. Nothing else in them changes. */
import { type AnyOp, mapBuffers } from '../../contract/ops.js';
import { wordsIn } from '../../elements/types.js';
import type { Step, Steps, Store } from '../../passes/steps.js';
import type { Column } from '../../program/column.js';
import type { CapacityOf } from './capacities.js';

export interface Resized extends Steps {
  /** Whether an op has a stream that is shorter than the op may be. */
  readonly hasShortStream: boolean;
}

/** It stands apart so that the steps do not keep alive all that went into sizing them, other plans included. */
function finderOf(compiled: Steps, stores: ReadonlyMap<Store, Store>): Steps['storeOf'] {
  return (column) => stores.get(compiled.storeOf(column)) ?? compiled.storeOf(column);
}

/** `wordsHeld` gives the size of a column that has memory already. */
export function resized(
  compiled: Steps,
  capacityOf: CapacityOf,
  wordsHeld: (column: Column) => number | undefined,
): Resized {
  const stores = new Map<Store, Store>();
  let hasShortStream = false;

  /** A store without a column gets the `words` that its op writes. */
  function resizeStore(store: Store, words = store.capacity): Store {
    if (stores.has(store)) return stores.get(store) as Store;
    const { column, high } = store;
    const capacity = column
      ? (wordsHeld(column) ?? capacityOf(column) * wordsIn(column.type))
      : Math.min(words, store.capacity);
    const copy = { ...store, capacity };
    stores.set(store, copy);
    copy.high = high && resizeStore(high, words);
    return copy;
  }

  const within = (capacity: number, { column }: Store): number =>
    column?.isLength ? capacityOf({ capacity, length: column }) : capacity;

  function resizeOp(op: AnyOp<Store>): AnyOp<Store> {
    const most = within(op.capacity, op.length);
    const streams = 'source' in op ? op.source.streams.map((slot) => resizeStore(op.inputs[slot])) : [];
    // If the streams are sure to cover the op, their sizes bound its length too.
    const capacity = Math.min(most, ...streams.map((stream) => stream.capacity));
    hasShortStream ||= capacity < most;
    if (op.kind === 'kernel' || op.kind === 'scan') {
      for (const [k, output] of op.outputs.entries())
        if (output) resizeStore(output, capacity * (op.kind === 'kernel' ? op.widths[k] : 1));
    }
    if (op.kind === 'reduce' && (op.cut || op.segments)) {
      // There are no more totals than elements, or than offsets.
      const totals = Math.max(capacity, ...op.inputs.slice(-1).map((input) => resizeStore(input).capacity));
      for (const output of op.outputs) if (output) resizeStore(output, totals);
    }
    return {
      ...mapBuffers(op, (store) => resizeStore(store)),
      ...('groups' in op && { groups: within(op.groups, op.cells[op.groupCount]) }),
      capacity,
      ceiling: op,
    };
  }

  const resizeStep = (step: Step): Step => ({
    ...step,
    op: resizeOp(step.op),
    reference: step.reference?.map(resizeStep),
  });

  const steps = compiled.steps.map(resizeStep);
  const { tables, params } = compiled;
  return { steps, tables, params, hasShortStream, storeOf: finderOf(compiled, stores) };
}
