/** A plan's quickest shaders may still be compiling after `compute.plan` has resolved. Runs are timed once they are ready. */
const pending = new Set<Promise<unknown>>();

export function watchCompiling({ prototype }: typeof GPUDevice): void {
  const compile = prototype.createComputePipelineAsync;
  prototype.createComputePipelineAsync = function (descriptor) {
    const pipeline = compile.call(this, descriptor);
    const forget = (): boolean => pending.delete(pipeline);
    pending.add(pipeline);
    pipeline.then(forget, forget);
    return pipeline;
  };
}

export const allCompiled = (): Promise<unknown> => Promise.allSettled(pending);
