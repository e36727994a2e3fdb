import type { Recording } from '../plan/recording.js';
import { compact, indicesWhere } from './compact.js';
import { dispatch } from './dispatch.js';
import { argExtreme, reduce, scan } from './fold.js';
import { histogram } from './histogram.js';
import { gather, map, scatter } from './move.js';
import { reduceByKey, searchSorted, unique } from './ordered.js';
import { argsort, sort, sortByKey } from './sort.js';
import { topK } from './top.js';

type RecordCall = (recording: Recording, a: unknown, b: unknown, c: unknown) => unknown;

/** Each checks its arguments, records its steps, and gives a buffer, or an array or object of them. */
export const CALLS = {
  reduce,
  scan,
  argmin: (recording, x) => argExtreme(recording, 'argmin', x),
  argmax: (recording, x) => argExtreme(recording, 'argmax', x),
  sort,
  argsort,
  sortByKey,
  topK,
  compact,
  indicesWhere,
  gather,
  scatter,
  histogram,
  reduceByKey,
  unique,
  searchSorted,
  map,
  dispatch,
} satisfies Record<string, RecordCall>;

export type CallName = keyof typeof CALLS;
