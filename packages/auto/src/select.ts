import { type Backend, type BackendFactory, type BackendReport, ComputeError, Engine, messageOf } from '@foldscan/core';

/** Long enough for a download on a slow network and a cold shader compiler. */
const PATIENCE_SECONDS = 15;

/** A driver may never answer. If it does so too late, what it gives is freed. */
function createInTime(factory: BackendFactory, allowSoftware: boolean): Promise<Backend> {
  return new Promise((resolve, reject) => {
    const created = Promise.resolve(factory.create({ allowSoftware }));
    const timer = setTimeout(() => {
      reject(new Error(`it did not answer within ${PATIENCE_SECONDS} s`));
      created.then(
        (backend) => backend.destroy(),
        () => {},
      );
    }, 1000 * PATIENCE_SECONDS);
    created.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The first backend that works, and what became of each one that was tried. */
export async function select(
  factories: readonly BackendFactory[],
  allowSoftware: boolean,
): Promise<{ engine: Engine; report: BackendReport[] }> {
  const report: BackendReport[] = [];
  for (const factory of factories) {
    try {
      const engine = new Engine(factory.name, await createInTime(factory, allowSoftware));
      report.push({ backend: factory.name, selected: true, reason: engine.backend.description });
      return { engine, report };
    } catch (error) {
      report.push({ backend: factory.name, selected: false, reason: messageOf(error) });
    }
  }
  const reasons = report.map(({ backend, reason }) => `\n  ${backend}: ${reason}`).join('');
  throw new ComputeError(
    'no-backend',
    `No backend could be started. Add 'cpu' to the list, which always can.${reasons}`,
  );
}
