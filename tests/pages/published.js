/** Uses the built package as a page without a bundler would. It is also its own worker. */
async function sortWith(options) {
  const { createCompute } = await import('./index.js');
  const compute = await createCompute(options);
  const sorted = [...(await compute.sort(Float32Array.of(3, 1, 2)))];
  compute.destroy();
  return { backend: compute.backend, sorted };
}

if (typeof document === 'undefined') {
  self.onmessage = ({ data }) => sortWith(data).then(postMessage, ({ message }) => postMessage({ message }));
} else {
  const { serve } = await import('./harness.js');
  const inWorker = (options) =>
    new Promise((resolve) => {
      const worker = new Worker('page.js', { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(options);
    });
  serve({ sortWith, inWorker });
}
