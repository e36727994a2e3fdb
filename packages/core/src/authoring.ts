/** `foldscan/backend`: what the author of a backend implements. The contract is in backend.ts and ops.ts. */
export type { Backend, BackendFactory, DeviceBuffer, Outcome, Program, StepTime } from './backend.js';
export { ComputeError } from './errors.js';
export type { Assignment, Instruction, LoopInstruction, Primitive, Routine } from './graph/routine.js';
export type { Combiner, KernelOp, Op, ReduceOp, ScanOp, ScatterOp, SortOp, Source } from './ops.js';
