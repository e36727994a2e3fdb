/** Times contenders on one work, and checks the result of each one's last timed run. */
import { messageOf, type StepTime } from '@foldscan/core';
import type { Output } from './checks.js';
import { type Input, inputOf } from './inputs.js';
import { type Batch, EFFORTS, measure } from './measure.js';
import { WORKS, type Work, type WorkName } from './works.js';

interface Details {
  readonly device?: string;
  readonly scratchBytes?: number;
  /** How long `compute.plan` took. */
  readonly planMilliseconds?: number;
  /** For a hand-written loop, whose time is then not its best. */
  readonly isUnoptimised?: boolean;
  readonly steps?: readonly StepTime[] | undefined;
}

/** A contender that is ready for one work on one input. */
export interface Trial {
  readonly batch: Batch;
  readonly isInexact?: boolean;
  read(): Output | Promise<Output>;
  details?(): Promise<Details>;
  close(): unknown;
}

export type Contender = (work: WorkName, x: Input) => Promise<Trial>;

/** Contenders that are timed in turn. */
export interface Heat {
  readonly contenders: readonly string[];
  readonly work: WorkName;
  readonly exponent: number;
  readonly effort: keyof typeof EFFORTS;
}

/** It has either `milliseconds` or an `error`. */
export interface Figure extends Details {
  readonly contender: string;
  readonly work: string;
  readonly exponent: number;
  readonly milliseconds?: number;
  readonly error?: string;
}

export async function runHeat(
  all: Record<string, Contender>,
  { contenders, work, exponent, effort }: Heat,
  beforeTiming?: () => Promise<void>,
): Promise<Figure[]> {
  const x = inputOf(WORKS[work].input, 2 ** exponent);
  const trials: Trial[] = [];
  try {
    for (const name of contenders) trials.push(await all[name](work, x));
    if (effort !== 'once' && contenders.length === 1) await beforeTiming?.();
    const times = await measure(
      trials.map(({ batch }) => batch),
      EFFORTS[effort],
    );
    const figures: Figure[] = [];
    const { check, checkInexact = check }: Work = WORKS[work];
    for (const [k, { read, details, isInexact }] of trials.entries()) {
      const result = await read();
      const more = await details?.();
      const isRight = (isInexact ? checkInexact : check)(x, result);
      const outcome = isRight ? { milliseconds: times[k] } : { error: 'wrong result' };
      figures.push({ contender: contenders[k], work, exponent, ...outcome, ...more });
    }
    return figures;
  } catch (error) {
    return contenders.map((contender) => ({ contender, work, exponent, error: messageOf(error).slice(0, 300) }));
  } finally {
    for (const trial of trials) await trial.close();
  }
}

/** A browser's submit can cost more than the work, so whoever can puts this many runs into each. */
const RUNS_IN_SUBMIT = 16;

/** A batch for WebGPU, where `submit` encodes and submits a number of runs. */
export function submitting(device: GPUDevice, submit: (runs: number) => void): Batch {
  return (runs) => {
    for (let done = 0; done < runs; done += RUNS_IN_SUBMIT) submit(Math.min(RUNS_IN_SUBMIT, runs - done));
    return device.queue.onSubmittedWorkDone();
  };
}

export function encoding(device: GPUDevice, encode: (encoder: GPUCommandEncoder) => void): Batch {
  return submitting(device, (runs) => {
    const encoder = device.createCommandEncoder();
    for (let run = 0; run < runs; run++) encode(encoder);
    device.queue.submit([encoder.finish()]);
  });
}

/** Makes its value when that is first asked for. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
