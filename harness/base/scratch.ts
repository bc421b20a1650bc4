/** Temporary folders, and whatever else has to go when Antlion exits or is stopped with Ctrl-C. */

import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { failingAt } from './errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const cleanUps = new Set<() => void>();

function cleanUpAll(): void {
  for (const cleanUp of [...cleanUps]) cleanUp();
}

function onSignal(signal: NodeJS.Signals): void {
  // Whoever else listens decides whether the process ends; if it does, `exit` cleans up.
  if (process.listenerCount(signal) > 1) return;
  cleanUpAll();
  process.kill(process.pid, signal);
}

/** Runs `cleanUp` once: when the returned function is called, or as the process ends. */
export function beforeExit(cleanUp: () => void): () => void {
  const once = (): void => {
    if (!cleanUps.delete(once)) return;
    cleanUp();
    if (cleanUps.size > 0) return;
    process.off('exit', cleanUpAll);
    for (const signal of SIGNALS) process.off(signal, onSignal);
  };
  if (cleanUps.size === 0) {
    process.on('exit', cleanUpAll);
    for (const signal of SIGNALS) process.on(signal, onSignal);
  }
  cleanUps.add(once);
  return once;
}

export function removeFolder(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5, retryDelay: 20 });
  } catch {
    // A leftover in the temporary folder is no reason to lose a result.
  }
}

/** Removed afterwards, also on Ctrl-C. Only its owner can enter it. */
export async function withScratch<Result>(use: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'antlion-scratch-')).catch(failingAt(tmpdir()));
  return use(folder).finally(beforeExit(() => removeFolder(folder)));
}
