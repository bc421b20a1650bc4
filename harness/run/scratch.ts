/** A runner's folder on disk. It goes when the runner closes, when Antlion exits, and on Ctrl-C. */
import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileError } from '../errors.ts';

/** Contents by relative path, with forward slashes. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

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

/** Another user can enter it but not list it, and so reaches only the folders whose names they are given. */
export function makeScratch(): string {
  try {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'antlion-run-')));
    chmodSync(root, 0o711);
    return root;
  } catch (error) {
    throw fileError(tmpdir(), error);
  }
}

/** A new folder that the user who runs the programs can read, whatever the umask. */
export function publish(scratch: string, files: Files): string {
  const root = join(scratch, randomUUID());
  const made = new Set([scratch]);
  const makeFolder = (folder: string): void => {
    if (made.has(folder)) return;
    makeFolder(dirname(folder));
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
    made.add(folder);
  };
  try {
    makeFolder(root);
    for (const [name, content] of files) {
      const path = join(root, name);
      makeFolder(dirname(path));
      writeFileSync(path, content);
      chmodSync(path, 0o755);
    }
  } catch (error) {
    throw fileError(root, error);
  }
  return root;
}
