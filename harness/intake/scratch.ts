import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileError } from '../errors.ts';
import { beforeExit, removeFolder } from '../run/scratch.ts';

/** A private folder that is removed afterwards, also on Ctrl-C. */
export async function withScratch<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'antlion-intake-')).catch((error: unknown) => {
    throw fileError(tmpdir(), error);
  });
  const remove = beforeExit(() => removeFolder(folder));
  return use(folder).finally(remove);
}
