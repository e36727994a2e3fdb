/** Every number that decides speed and not results, with its reason. Tests lower them to reach deep paths cheaply. */
export interface Tuning {
  /** Elements that a reduce folds into one in each draw: a multiple of 4. A draw costs more than a long loop. */
  readonly reduceFan: number;
  /** Rows that a long reduce first folds into one. More would leave too few fragments, and lengthen float sums. */
  readonly reduceRows: number;
  /** As `reduceFan`, for a scan's own elements, where each fragment reads its whole group again, so groups are small. */
  readonly scanFan: number;
  /** The same for the levels above, which are small enough for the count of draws to matter more. */
  readonly upperScanFan: number;
  /**
   * The most groups that are counted without a sort, and the most whose terms are combined so. Each 16 of the first, and
   * each 4 of the second, go over the labels once more.
   */
  readonly fewGroups: { readonly counted: number; readonly withTerms: number };
  /** The fewest blocks of 32 rows that a fragment of those takes. With fewer, folding the fragments' totals would cost more. */
  readonly minBlocksPerRun: number;
  /** The most quads of those totals for each block. With fewer, runs are longer, and a large group keeps few fragments busy. */
  readonly groupQuadsPerBlock: number;
  /** As `reduceFan`, for those totals. */
  readonly groupFan: number;
  /** Some drivers time out, or drop points, in larger draws. */
  readonly maxPointsPerDraw: number;
  /** Instructions from one flush to the next. A watchdog allows about 2 s, and a weak GPU does these in a tenth of that. */
  readonly maxWorkPerFlush: number;
  /** The fewest texels that a draw is split into. With fewer, most of a GPU would idle, and each would take as long. */
  readonly minTexelsPerDraw: number;
}

export const TUNING: Tuning = {
  reduceFan: 128,
  reduceRows: 64,
  scanFan: 16,
  upperScanFan: 64,
  fewGroups: { counted: 1024, withTerms: 256 },
  minBlocksPerRun: 4,
  groupQuadsPerBlock: 2,
  groupFan: 64,
  maxPointsPerDraw: 2 ** 20,
  maxWorkPerFlush: 2 ** 34,
  minTexelsPerDraw: 2 ** 12,
};
