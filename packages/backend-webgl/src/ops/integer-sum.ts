import type { Combiner } from '@foldscan/core';

/** For ops that add up counts of their own. */
export const INTEGER_SUM: Combiner = {
  identity: [0],
  routine: { arity: 2, registers: 3, body: [{ op: 'add', target: 2, args: [0, 1], value: 0 }], results: [2] },
  commutative: true,
  exact: true,
  builtin: { name: 'sum', type: 'u32' },
};
