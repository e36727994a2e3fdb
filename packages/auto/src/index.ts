export type {
  BackendReport,
  BufferRef,
  Compute,
  ComputeBuffer,
  ElementType,
  ErrorCode,
  Plan,
  Planner,
  ReduceOptions,
  ScanOptions,
  SortOptions,
} from '@foldscan/core';
export { ComputeError } from '@foldscan/core';
export { type ComputeOptions, createCompute } from './create.js';
