/** Drivers can accept all work and do none of it, or do it wrong, so each family of shaders is tried before it is trusted. */
import type { Backend } from '../contract/backend.js';
import { ComputeError } from '../contract/errors.js';
import type { AnyOp } from '../contract/ops.js';
import { allOnceSettled, withinSeconds } from '../support/settle.js';
import { Compute } from './compute.js';
import { loadPasses } from './downloads.js';
import { Engine } from './engine.js';
import { familiesOf, SHORT_SORT } from './families.js';
import { KNOWN_ANSWERS } from './known-answers.js';

/** Less than selection allows a backend, which leaves time to try another tier. */
const PATIENCE_SECONDS = 10;

/** Resolves with the index of the first wrong element, or −1. */
async function tryFamily(backend: Backend, name: string, length: number): Promise<number> {
  const { run, answer } = KNOWN_ANSWERS[name] ?? (await (await loadPasses()).answerFor(name));
  const x = new Uint32Array(length).map((_, i) => Math.imul(i + 1, 0x9e3779b1));
  const compute = new Compute(new Engine('checked', backend), [], undefined, false);
  const result = await run(compute, x).finally(() => compute.destroy());
  const [actual, expected] = [typeof result === 'number' ? [result] : result, answer(x)];
  for (let i = 0; i < Math.max(actual.length, expected.length); i++) if (actual[i] !== expected[i]) return i;
  return -1;
}

/** The backend as a check uses it: `prepare` stays as it is now, and `destroy` does nothing. */
function onLoan(backend: Backend): Backend {
  const replaced: Partial<Backend> = { prepare: backend.prepare, destroy() {} };
  return new Proxy(backend, {
    get(_, key: keyof Backend) {
      const member = replaced[key] ?? backend[key];
      return typeof member === 'function' ? member.bind(backend) : member;
    },
  });
}

/**
 * Rejects unless the backend scans and sorts correctly. From then on, its `prepare` also checks each other family that
 * a program is the first to need, while that program compiles, and rejects if the family gave a wrong answer.
 *
 * `length` should be a few of the backend's tiles. `lengthFor` gives another for an op whose shaders that would miss.
 */
export async function checkKnownAnswers(
  backend: Backend,
  length: number,
  lengthFor: (op: AnyOp<unknown>) => number | undefined,
): Promise<void> {
  const unchecked = onLoan(backend);
  const verdicts = new Map<string, Promise<number>>();

  const check = async (name: string, count: number): Promise<void> => {
    const key = name + count;
    const verdict = verdicts.get(key) ?? tryFamily(unchecked, name, count);
    verdicts.set(key, verdict);
    // A check that could not run, for want of memory say, is tried again.
    verdict.catch(() => verdicts.delete(key));
    const wrong = await verdict;
    if (wrong < 0) return;
    const advice = 'so this device cannot be trusted with it. Use another backend.';
    throw new ComputeError('unsupported', `a known-answer ${name} was wrong at index ${wrong}, ${advice}`);
  };

  const checksOf = (op: AnyOp<unknown>): Promise<void>[] => {
    const count = op.kind === 'sort' && op.capacity <= SHORT_SORT ? SHORT_SORT : (lengthFor(op) ?? length);
    // Only the families of an op's own kind are named after it. Arithmetic is the same at any length.
    return familiesOf(op).map((name) =>
      check(name, name === op.kind || name.startsWith(`${op.kind} of`) ? count : length),
    );
  };

  const atStart = [check('scan', length), check('sort', SHORT_SORT)];
  // In this order, so that the reason given does not depend on which failed sooner.
  await withinSeconds(PATIENCE_SECONDS, allOnceSettled(atStart));

  backend.prepare = async (ops) => {
    const program = unchecked.prepare(ops);
    try {
      await allOnceSettled<unknown>([program, ...ops.flatMap((op) => checksOf(op.ceiling ?? op))]);
    } catch (error) {
      (await program).destroy();
      throw error;
    }
    return program;
  };
}
