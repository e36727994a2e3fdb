import { type BackendFactory, Compute, checkFlag, checkKeys, Engine, mustBe } from '@foldscan/core';
import { type BackendName, factoryOf } from './factories.js';
import { prefersCpu } from './routes.js';
import { select } from './select.js';

export interface ComputeOptions {
  /**
   * The backend that every call runs on, or several in order of preference. Without it the choice is automatic, and
   * each array call runs on the GPU or the CPU, wherever it ends sooner.
   */
  backend?: BackendName | BackendFactory | readonly (BackendName | BackendFactory)[];
  /** Whether a GPU that is emulated in software will do. By default it will only if `backend` is given. */
  allowSoftware?: boolean;
}

/** Starts the best backend at hand: WebGPU, else WebGL2, else the CPU. */
export async function createCompute(options?: ComputeOptions): Promise<Compute> {
  const given = checkKeys('The options of createCompute()', options, ['backend', 'allowSoftware']);
  const isAutomatic = given.backend === undefined;
  const choices = isAutomatic ? ['webgpu', 'webgl', 'cpu'] : [given.backend].flat();
  if (choices.length === 0) throw mustBe('backend', 'a list of at least one backend', given.backend);
  const allowSoftware =
    given.allowSoftware === undefined ? !isAutomatic : checkFlag('allowSoftware', given.allowSoftware);

  const { engine, report } = await select(choices.map(factoryOf), allowSoftware);
  return new Compute(engine, report, {
    loadCpu: async () => new Engine('cpu', await factoryOf('cpu').create({ allowSoftware })),
    prefersCpu: (call, length) => isAutomatic && prefersCpu(engine.name, engine.maxLength, call, length),
  });
}
