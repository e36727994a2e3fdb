import { type Builder, columnsFor } from '../program/builder.js';
import type { Column, Domain, Index } from '../program/column.js';
import type { Monoid } from '../trace/monoid.js';
import type { Tuple } from './plain.js';

/**
 * The op `groupReduce`: combines the `terms` of each label in `labels`, or without those counts its rows. Other labels
 * are skipped. Each term has one word.
 */
export function reduceByLabel(
  builder: Builder,
  rows: Domain,
  label: Index,
  labels: Domain,
  terms: Tuple = [],
  monoid?: Monoid,
): Column[] {
  const outputs = columnsFor(monoid ? terms : [label], labels);
  builder.add('groupReduce', rows, {
    elements: [label, ...terms],
    inputs: [labels.length],
    outputs,
    monoid,
    options: { groups: labels.capacity },
  });
  return outputs;
}
