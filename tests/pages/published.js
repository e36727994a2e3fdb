/** Runs a user's built `main.js`, which calls `finish` when it is done. It is also its own worker. */
function load(backend) {
  const logged = [];
  console.log = (...values) => logged.push(String(values));
  return new Promise((resolve, reject) => {
    Object.assign(globalThis, { backend, finish: () => resolve(logged) });
    addEventListener('unhandledrejection', ({ reason }) => reject(reason));
    import('./main.js').catch(reject);
  });
}

if (typeof document === 'undefined') {
  self.onmessage = ({ data }) => load(data).then(postMessage, ({ message }) => postMessage([message]));
} else {
  const { serve } = await import('./harness.js');
  const loadInWorker = (backend) =>
    new Promise((resolve) => {
      const worker = new Worker('page.js', { type: 'module' });
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage(backend);
    });
  serve({ load, loadInWorker });
}
