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

/** Only sorts past 2²⁴ have such shaders. Their trial takes several trips to the GPU, each of which timed runs would hold up. */
const TRIAL = { pastExponent: 24, milliseconds: 300 };

export async function lateShadersReady(exponent: number): Promise<void> {
  await Promise.allSettled(pending);
  if (exponent > TRIAL.pastExponent) await new Promise((resolve) => setTimeout(resolve, TRIAL.milliseconds));
}
