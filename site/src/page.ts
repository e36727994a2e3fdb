/** What every page uses. */
import type { Compute } from 'foldscan';

export const BACKENDS = { webgpu: 'WebGPU', webgl: 'WebGL2', cpu: 'CPU' } as const;
export type BackendName = keyof typeof BACKENDS;

export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
  return document.getElementById(id) as E;
}

export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export const withCommas = (count: number): string => count.toLocaleString('en-US');

/** Fills in the switch, which is a link for each backend. Gives the one that the address names, if any. */
export function backendSwitch(): BackendName | undefined {
  const asked = new URLSearchParams(location.search).get('backend') ?? '';
  const chosen = Object.hasOwn(BACKENDS, asked) ? (asked as BackendName) : undefined;
  for (const [name, title] of Object.entries({ '': 'Automatic', ...BACKENDS })) {
    const link = element('a', '', title);
    link.setAttribute('href', name ? `?backend=${name}` : '?');
    if (name === (chosen ?? '')) link.setAttribute('aria-current', 'true');
    byId('backend').append(link);
  }
  return chosen;
}

export function describe({ backend, report }: Compute): string {
  return backend === 'cpu' ? 'the CPU' : `${BACKENDS[backend as BackendName]}: ${report[report.length - 1].reason}`;
}

export function setStatus(text: string, isBad = false): void {
  byId('status').replaceChildren(element('span', isBad ? 'bad' : '', text));
}

export function showFailure(error: unknown): void {
  setStatus(error instanceof Error ? error.message : String(error), true);
}
