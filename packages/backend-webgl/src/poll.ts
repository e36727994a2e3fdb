/** Most waits are shorter than a timer's, so the first checks ride on messages alone. */
const EAGER_MILLISECONDS = 8;

/** Resolves in a later task, once `isDone` says so. WebGL changes the answers of such queries only between tasks. */
export function pollUntil(isDone: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    const start = performance.now();
    const check = (): void => {
      if (isDone()) {
        port1.close();
        resolve();
      } else if (performance.now() - start < EAGER_MILLISECONDS) port2.postMessage(0);
      // A timer that is set from another would be clamped to 4 ms.
      else setTimeout(() => port2.postMessage(0), 1);
    };
    port1.onmessage = check;
    port2.postMessage(0);
  });
}
