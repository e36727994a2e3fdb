import { readFileSync } from 'node:fs';
import { BrowserPage } from '../harness/browser.js';
import { watchForErrors } from '../harness/watch.js';
import { JOBS } from './jobs.js';

type Jobs = typeof JOBS;

/** Where jobs run: a browser, or this process with Dawn. */
export interface Host {
  readonly name: string;
  call<K extends keyof Jobs>(job: K, ...args: Parameters<Jobs[K]>): Promise<Awaited<ReturnType<Jobs[K]>>>;
  close(): Promise<void>;
}

export function besideBundle(name: string): string {
  return readFileSync(new URL(name, import.meta.url), 'utf8');
}

/** Watching for errors slows every call a little, so benchmarks go without. */
export async function openHost(inNode: boolean, isWatched: boolean): Promise<Host> {
  if (inNode) {
    const specifier = 'webgpu';
    if (isWatched) watchForErrors((await import(specifier.toString())).globals);
    const call = (job: keyof Jobs, ...args: unknown[]): unknown =>
      (JOBS[job] as (...all: unknown[]) => unknown)(...args);
    return { name: `Node ${process.version}`, call: call as Host['call'], close: async () => {} };
  }
  const page = await BrowserPage.open({ 'page.js': besideBundle('page.js') });
  if (isWatched) await page.call('watch');
  const name = /Chrome\/\d+/.exec(await page.call<string>('agent'))?.[0].replace('Chrome/', 'Chromium ') ?? 'a browser';
  return { name, call: (job, ...args) => page.call(job, ...args), close: () => page.close() };
}
