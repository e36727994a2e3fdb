import './check.css';
import { createCompute } from 'foldscan';
import { runConformance } from 'foldscan/conformance';
import {
  BACKENDS,
  type BackendName,
  backendSwitch,
  byId,
  describe,
  element,
  setStatus,
  showFailure,
  withCommas,
} from '../page.js';
import { LANES, type Lap, race } from './race.js';
import { type Findings, MAX_FAILURES, reportOf } from './report.js';

/** One call for each kind of shader. */
const QUICK = /^(reduce sum f32|scan sum u32|argmax f32|argsort f32|scatter|compact flags u32|histogram 256 )/;

const chosen = backendSwitch();
const findings: Findings = { backends: [] };
const runButton = byId<HTMLButtonElement>('run');

function updateReport(): void {
  byId('report').textContent = reportOf(findings);
}

async function probe(backend: BackendName): Promise<void> {
  const found = await createCompute({ backend }).then(
    (compute) => {
      compute.destroy();
      return {
        works: true,
        reason: `${compute.report[0].reason}; up to ${withCommas(compute.limits.maxLength)} elements`,
      };
    },
    (error: Error) => ({ works: false, reason: error.message.replace(/^[\s\S]*?\n {2}\w+: /, '') }),
  );
  findings.backends.push({ title: BACKENDS[backend], ...found });
  const verdict = element('span', found.works ? 'good' : 'bad', found.works ? 'Works' : 'Not available');
  byId('backends').append(
    element('li', '', element('b', '', BACKENDS[backend]), verdict, element('span', 'note', found.reason)),
  );
}

function drawLaps(laps: readonly Lap[]): void {
  const rateOf = ({ length }: Lap, milliseconds: number): number => length / milliseconds / 1000;
  const groups = laps.flatMap((lap) => {
    const best = Math.min(...Object.values(lap.milliseconds));
    const lanes = Object.entries(LANES).map(([name, title]) => {
      const time = lap.milliseconds[name as keyof typeof LANES];
      const bar = element('span', 'bar');
      bar.style.width = `calc((100% - 4em) * ${best / time})`;
      const figure = withCommas(Number(rateOf(lap, time).toPrecision(3)));
      return element('div', `lane ${name}`, title, element('span', 'track', bar, figure));
    });
    return [element('h3', '', `${withCommas(lap.length)} keys`), ...lanes];
  });
  byId('chart').replaceChildren(...groups);
}

function showProgress({ done, total, failed }: { done: number; total: number; failed: number }): void {
  byId<HTMLProgressElement>('progress').value = done / total;
  const tally = `${withCommas(done - failed)} of ${withCommas(total)} cases passed, ${withCommas(failed)} failed`;
  byId('tally').replaceChildren(element('b', failed > 0 ? 'bad' : done === total ? 'good' : '', tally));
}

async function runChecks(backend: BackendName): Promise<void> {
  const isFull = byId<HTMLInputElement>('full').checked;
  const run: Findings['run'] = { device: BACKENDS[backend], scope: isFull ? 'every call' : 'quick', laps: [] };
  findings.run = run;
  runButton.disabled = true;
  for (const id of ['failures', 'chart']) byId(id).replaceChildren();
  try {
    using compute = await createCompute({ backend });
    run.device = describe(compute);
    setStatus(`Checking ${run.device}`);
    const filter = (subject: string): boolean => isFull || QUICK.test(subject);
    run.conformance = await runConformance(compute, { filter, onProgress: showProgress });
    const failures = run.conformance.failures.slice(0, MAX_FAILURES);
    byId('failures').append(...failures.map(({ message }) => element('li', '', message.slice(0, 300))));
    updateReport();
    for await (const lap of race(compute)) {
      run.laps.push(lap);
      drawLaps(run.laps);
    }
    setStatus(`Finished on ${run.device}`);
  } catch (error) {
    run.error = String(error);
    showFailure(error);
  }
  runButton.disabled = false;
  updateReport();
}

async function copyReport(): Promise<void> {
  try {
    await navigator.clipboard.writeText(reportOf(findings));
    byId('copy').textContent = 'Copied';
  } catch {
    // There is no clipboard without HTTPS, or without permission.
    getSelection()?.selectAllChildren(byId('report'));
    byId('copy').textContent = 'Selected: copy it yourself';
  }
}

async function main(): Promise<void> {
  byId('copy').onclick = copyReport;
  for (const backend of Object.keys(BACKENDS) as BackendName[]) {
    await probe(backend);
    updateReport();
  }
  using automatic = await createCompute();
  const { report } = automatic;
  const passedOver = report
    .slice(0, -1)
    .map(({ backend, reason }) => ` ${BACKENDS[backend as BackendName]} is passed over: ${reason}.`);
  findings.automatic = `${BACKENDS[automatic.backend as BackendName]}.${passedOver.join('')}`;
  setStatus(`Left to itself, foldscan chooses ${findings.automatic}`);
  updateReport();
  runButton.onclick = () => runChecks(chosen ?? (automatic.backend as BackendName));
  runButton.disabled = false;
}

main().catch(showFailure);
