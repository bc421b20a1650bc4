/** The folders that a runner keeps on disk for its programs. */

import { randomUUID } from 'node:crypto';
import { chmodSync, mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileError } from '../../base/errors.ts';

/** Contents by relative path, with forward slashes. */
export type ProgramFiles = ReadonlyMap<string, string | Uint8Array>;

/** Another user can enter it but not list it, and so reaches only the folders whose names they are given. */
export function makeRunnerFolder(): string {
  try {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'antlion-run-')));
    chmodSync(root, 0o711);
    return root;
  } catch (error) {
    throw fileError(tmpdir(), error);
  }
}

/** A new folder that the user who runs the programs can read, whatever the umask. */
export function readableFolder(scratch: string, files: ProgramFiles): string {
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
