import type { Difference } from './compare.js';

/** One check. It gives where the result was wrong, if it was. */
export interface Case {
  readonly name: string;
  /** About how many elements it holds in memory. */
  readonly weight: number;
  run(): Promise<Difference | undefined>;
}

/** Cases that share resources. */
export interface Group {
  /** What the names of its cases begin with. */
  readonly name: string;
  readonly cases: readonly Case[];
  destroy?(): Promise<void>;
}
