export type {
  BackendReport,
  BufferRef,
  Compute,
  ComputeBuffer,
  ElementType,
  ErrorCode,
  Kernel,
  KernelInput,
  Operator,
  Plan,
  Planner,
  StepTime,
  Value,
} from '@foldscan/core';
export { ComputeError, f32, i32, ifElse, kernel, loop, operator, u32 } from '@foldscan/core';
export { type ComputeOptions, createCompute } from './create.js';
