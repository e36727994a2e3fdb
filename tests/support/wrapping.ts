export const ones = (length) => new Uint32Array(length).fill(1);
export const outcomeOf = (work) =>
  (async () => work())().then(
    (value) => ({ value }),
    ({ code, message }) => ({ code, message }),
  );

/** Runs `work` with some methods replaced. Each wrapper gets the bound original and then the arguments. */
export async function wrapped(wrappers, work) {
  const originals = wrappers.map(([owner, name]) => owner[name]);
  for (const [k, [owner, name, wrapper]] of wrappers.entries()) {
    owner[name] = function (...args) {
      return wrapper.call(this, originals[k].bind(this), ...args);
    };
  }
  try {
    return await work();
  } finally {
    for (const [k, [owner, name]] of wrappers.entries()) owner[name] = originals[k];
  }
}
