/** Runs the real command, and watches it and all below it through /proc. Elsewhere than on Linux, memory reads 0. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { text } from 'node:stream/consumers';
import { sum } from '../../../harness/base/lists.ts';
import { packagePath } from '../../../harness/base/package.ts';

export interface Peaks {
  readonly ownMib: number;
  readonly treeMib: number;
}

/** For a figure that is about the usual cases alone. */
export const NO_SEARCHES = ['--no-guided', '--no-locate'] as const;

/** What time and memory may grow by when the work grows tenfold. */
export const ABOUT_THE_SAME = 1.25;

const SAMPLE_MS = 250;

/** A process may end between any two reads. */
function orNothing(read: () => string[]): string[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function mib(pid: string, field: string): number {
  const [, kib = 0] = orNothing(
    () => readFileSync(`/proc/${pid}/status`, 'utf8').split(field)[1]?.split(/\s+/) ?? [],
  );
  return Number(kib) / 1024;
}

function treeMib(pid: string): number {
  const children = orNothing(() =>
    readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    ),
  );
  return mib(pid, 'VmRSS:') + sum(children.map(treeMib));
}

/** The returned function stops the watch. */
function watchMemory(pid: number): () => Peaks {
  let peaks: Peaks = { ownMib: 0, treeMib: 0 };
  const timer = setInterval(() => {
    peaks = {
      ownMib: Math.max(peaks.ownMib, mib(String(pid), 'VmHWM:')),
      treeMib: Math.max(peaks.treeMib, treeMib(String(pid))),
    };
  }, SAMPLE_MS);
  return () => {
    clearInterval(timer);
    return peaks;
  };
}

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] as number;

export interface Usage extends Peaks {
  readonly seconds: number;
  /** How many of the machine's were busy, on average. */
  readonly cores: number;
  readonly stdout: string;
}

const busyMs = (): number => sum(cpus().map(({ times }) => times.user + times.nice + times.sys));

interface RunOptions {
  readonly env?: NodeJS.ProcessEnv;
  /** The exit code. */
  readonly wanted?: number;
  /** It takes a few hundredths of a core, so a figure of time alone may do without it. */
  readonly watchesMemory?: boolean;
}

export async function runAntlion(
  args: readonly string[],
  { env, wanted = 0, watchesMemory = true }: RunOptions = {},
): Promise<Usage> {
  const [start, busy] = [performance.now(), busyMs()];
  const child = spawn(process.execPath, [packagePath('dist/scripts/antlion.js'), ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const stopWatch = watchesMemory ? watchMemory(child.pid as number) : () => ({ ownMib: 0, treeMib: 0 });
  const [[code], stdout] = await Promise.all([once(child, 'exit'), text(child.stdout)]);
  const ms = performance.now() - start;
  const usage = { seconds: ms / 1000, cores: (busyMs() - busy) / ms, stdout, ...stopWatch() };
  if (code !== wanted) throw new Error(`${args[0]} ended with ${code}`);
  return usage;
}
