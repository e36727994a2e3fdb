import { type ConformanceOptions, type ConformanceReport, runCases } from '../../packages/conformance/src/run.js';
import type { Target } from './targets.js';
import { takeErrors } from './watch.js';
import { withTarget } from './with-target.js';

export interface ConformJob {
  readonly target: Target;
  readonly seed?: number;
  readonly maxLength?: number;
  readonly thorough?: boolean;
  /** Three cases for each subject, in place of about 25. */
  readonly isBrief?: boolean;
  /** A regular expression that subjects must match. */
  readonly match?: string;
  /** Runs every `count`th subject, so that several processes can share a run. */
  readonly shard?: readonly [index: number, count: number];
  /** It stops after this long. */
  readonly seconds?: number | undefined;
}

export interface ConformResult {
  readonly backend: string;
  readonly device: string;
  /** The names of those that ran. A known answer does not run if it needs more than `maxLength`. */
  readonly subjects: string[];
  readonly passed: number;
  /** A lost device, wrong results, and any error that WebGPU or WebGL2 raised on the way. */
  readonly problems: string[];
  readonly unfinished?: ConformanceReport['unfinished'];
}

export function conform({
  target,
  match = '',
  shard = [0, 1],
  isBrief = false,
  seconds,
  ...options
}: ConformJob & Pick<ConformanceOptions, 'onProgress'>): Promise<ConformResult> {
  const signal = seconds === undefined ? undefined : AbortSignal.timeout(Math.ceil(1000 * seconds));
  const places = new Map<string, number>();
  const filter = (subject: string): boolean => {
    if (!new RegExp(match).test(subject)) return false;
    if (!places.has(subject)) places.set(subject, places.size);
    return (places.get(subject) as number) % shard[1] === shard[0];
  };
  return withTarget(target, async (compute) => {
    const maxLength = Math.min(options.maxLength ?? 2 ** 17, compute.limits.maxLength);
    const { passed, failures, unfinished } = await runCases(
      compute,
      { ...options, maxLength, filter, signal },
      isBrief,
    );
    return {
      backend: compute.backend,
      device: compute.report[compute.report.length - 1].reason,
      subjects: [...places.keys()].filter(filter),
      passed,
      problems: [...failures.map(({ message }) => message), ...takeErrors()],
      unfinished,
    };
  });
}
