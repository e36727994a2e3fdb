/** Builds and runs the files of cuda/, where there are nvcc and an NVIDIA GPU. */
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { EFFORTS } from './measure.js';
import type { Figure, Heat } from './trial.js';

const run = promisify(execFile);

const SOURCES = new URL('cuda/', import.meta.url);
const FLAGS = ['-O3', '-std=c++17', '-arch=native'];

/** CUDA's events leave the final wait out, so its batches can be a third as long as a browser's. */
const batchFor = ({ effort }: Heat): number => EFFORTS[effort].milliseconds / 3;

/** Gives the program's folder. Its files compile side by side. */
async function compile(): Promise<string | undefined> {
  const hasTools = await Promise.all([run('nvidia-smi'), run('nvcc', ['--version'])]).catch(() => false);
  if (!hasTools) return undefined;
  const cwd = await mkdtemp(join(tmpdir(), 'foldscan-cub-'));
  const names = (await readdir(SOURCES)).filter((name) => name.endsWith('.cu'));
  await Promise.all(
    names.map((name) =>
      run('nvcc', [...FLAGS, '-c', fileURLToPath(new URL(name, SOURCES)), '-o', `${name}.o`], { cwd }),
    ),
  );
  await run('nvcc', [...FLAGS, ...names.map((name) => `${name}.o`), '-o', 'cub'], { cwd });
  return cwd;
}

/** Starts to compile. The result times the heats, and gives no figures where CUB cannot run. */
export function prepareCub(heats: readonly Heat[]): () => Promise<Figure[]> {
  const compiled = heats.length > 0 ? compile() : undefined;
  compiled?.catch(() => {});

  /** A heat that has no line gets the `failure`. */
  const figuresOf = (output: string, failure?: unknown): Figure[] =>
    heats.map(({ work, exponent }, k) => {
      const line = output.split('\n')[k] || String(failure).slice(-300);
      return {
        contender: 'CUB',
        work,
        exponent,
        ...(Number(line) > 0 ? { milliseconds: Number(line) } : { error: line }),
      };
    });

  return async () => {
    try {
      const folder = await compiled;
      if (!folder) return [];
      const args = [String(batchFor(heats[0])), ...heats.map(({ work, exponent }) => `${work}:${exponent}`)];
      const { stdout } = await run(join(folder, 'cub'), args).finally(() => rm(folder, { recursive: true }));
      return figuresOf(stdout);
    } catch (error) {
      return figuresOf((error as { stdout?: string }).stdout ?? '', error);
    }
  };
}
