import { mkdtempSync, rmSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from '../errors.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const held = new Set<string>();

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
const removeAll = (): void => held.forEach(remove);
const leave = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

function listen(method: 'on' | 'off'): void {
  process[method]('exit', removeAll);
  for (const signal of SIGNALS) process[method](signal, leave);
}

/** A folder that is removed afterwards, also on Ctrl-C. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), 'antlion-intake-'));
  } catch (error) {
    throw fileError(tmpdir(), error);
  }
  if (held.add(folder).size === 1) listen('on');
  try {
    return await use(folder);
  } finally {
    held.delete(folder);
    if (held.size === 0) listen('off');
    remove(folder);
  }
}
