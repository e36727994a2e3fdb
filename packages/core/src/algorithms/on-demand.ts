/** What calls are made of, where one op will not do. It is downloaded when the first such call is prepared. */

import type { Builder } from '../program/builder.js';
import type { Column } from '../program/column.js';
import { chosenBy, reduced, reducedByKey, scanned, uniqueOf } from './calls.js';
import type { PART as BINNING } from './histograms.js';
import type { kernelBody } from './kernels.js';
import { gatherRecords, scatterOf } from './moving.js';
import type { nativeStep } from './native.js';
import { placeAmong } from './search.js';
import type { Whole } from './segments.js';
import type { PART as SELECTION } from './selection.js';
import type { PART as SHAPES } from './shapes/on-demand.js';
import { sortPairs, sortSegments } from './sorting.js';
import type { Statistics } from './statistics/calls.js';

export const ALGORITHMS = {
  chosenBy,
  gatherRecords,
  scatterOf,
  reduced,
  reducedByKey,
  scanned,
  uniqueOf,
  placeAmong,
  sortPairs,
  sortSegments,
};

/** Further algorithms, each part of which is a download of its own. */
export type PartName = 'binning' | 'native' | 'selection' | 'shapes' | 'statistics';

/** Those of a part are there only for a call that `needs` it. */
export type Algorithms = typeof ALGORITHMS &
  typeof BINNING &
  typeof SELECTION &
  typeof SHAPES &
  Statistics & {
    kernelBody: typeof kernelBody;
    nativeStep: typeof nativeStep;
    whole?: Whole;
    /** A backend's better way with a whole call. See direct/calls.ts and passes/parallel.ts. */
    directly?(builder: Builder, node: never, algorithms: Algorithms): readonly Column[] | undefined;
  };
