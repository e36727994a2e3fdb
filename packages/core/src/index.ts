/** What the other packages of this repository use. Users get only what `auto` and `authoring.ts` pass on. */
import { onDemand } from './support/on-demand.js';

export * from './authoring.js';
export type { Abilities, HostMemory, Into } from './contract/backend.js';
export type { DirectFold, DirectLoops } from './contract/direct.js';
export { type ErrorCode, invalid, messageOf, mustBe, shaderError } from './contract/errors.js';
export { MAX_BINDINGS, MAX_LENGTH, MAX_PARAM_WORDS } from './contract/limits.js';
export {
  type AccumulateOp,
  type Accumulator,
  type AnyOp,
  type CompactOp,
  type Cut,
  type DirectOp,
  type DistinctOp,
  type GroupReduceOp,
  type HistogramOp,
  type LongSortOp,
  type NativeOp,
  plainSource,
  type QuantilesOp,
  type ShortlistOp,
  type StatisticOp,
  type TallyOp,
} from './contract/ops.js';
export { hasLongLoop, uses } from './contract/routine.js';
export type { DataType, ElementType } from './contract/types.js';
export { allocate, type DataOf, type TypeOf, type WordArray, wordsIn } from './elements/types.js';
export type { BufferRef } from './program/buffer-ref.js';
export { ArrayRouter } from './runtime/arrays/router.js';
export type { CallSize } from './runtime/arrays/size.js';
export type { ComputeBuffer } from './runtime/buffer.js';
export { type BackendReport, Compute, type RouterSource } from './runtime/compute.js';
export { Engine, firstFailure } from './runtime/engine.js';
export { backendOf, memoryOf, type WrapOptions, wrapMemory } from './runtime/interop.js';
export type { Plan, RunArguments } from './runtime/plan.js';
export type { Planner } from './runtime/planner.js';
export { checkKnownAnswers } from './runtime/selfcheck.js';
export { LruCache } from './support/lru.js';
export { onDemand } from './support/on-demand.js';
export { ScratchPool } from './support/pool.js';
export { type Dialect, printRoutine, printWord, registerName } from './support/print.js';
export { planSortPasses } from './support/radix.js';
export { allOnceSettled, withinSeconds } from './support/settle.js';
export { isSoftwareRenderer, softwareRefusal } from './support/software.js';
export { checkChoice, checkCount, checkFlag, checkInteger, checkKeys } from './support/validate.js';
export { workOf } from './support/work.js';
export { ifElse, loop } from './trace/control.js';
export { Kernel, type KernelInput, type KernelSpec, kernel, type Signature } from './trace/kernel.js';
export { type Operator, operator } from './trace/operator.js';
export type { ParamSpecs } from './trace/params.js';
export { random } from './trace/random.js';
export { f32, f64, i32, i64, u32, u64, type Value } from './trace/value.js';

/** `verify` is a download of its own. */
export const loadVerify = onDemand('verify', () => import('./runtime/verify.js'));
