/** Temporary folders, and whatever else has to go when Antlion exits or is stopped with Ctrl-C. */

import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as SignalExit from 'signal-exit';
import { failingAt } from './errors.ts';

/** Runs `cleanUp` once: when the returned function is called, or as the process ends. */
export function beforeExit(cleanUp: () => void): () => void {
  let isDone = false;
  const once = (): void => {
    if (isDone) return;
    isDone = true;
    cleanUp();
  };
  // Loaded here, so that a command with nothing to clean up starts sooner.
  const { onExit } = createRequire(import.meta.url)('signal-exit') as typeof SignalExit;
  const forget = onExit(once);
  return () => {
    once();
    forget();
  };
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
