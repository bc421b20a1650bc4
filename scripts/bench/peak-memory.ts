/** Watches a process and all below it through /proc. Elsewhere than on Linux it reads 0. */
import { readdirSync, readFileSync } from 'node:fs';

export interface Peaks {
  readonly ownMib: number;
  readonly treeMib: number;
}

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
  return children.reduce((sum, child) => sum + treeMib(child), mib(pid, 'VmRSS:'));
}

/** The returned function stops the watch. */
export function watchMemory(pid: number): () => Peaks {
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
