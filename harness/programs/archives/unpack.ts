import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { failingAt } from '../../base/errors.ts';
import { withScratch } from '../../base/scratch.ts';
import { archivesToOpen } from './admit.ts';
import { extract } from './extract.ts';
import { ArchiveError, type Listed, listFolder } from './listing.ts';
import { isArchiveName } from './names.ts';

async function packedItems(path: string): Promise<readonly Listed[] | undefined> {
  const status = await stat(path).catch(failingAt(path));
  if (status.isDirectory()) {
    const { items } = await listFolder(path);
    return archivesToOpen(items).length > 0 ? items : undefined;
  }
  if (!isArchiveName(path)) return undefined;
  return [
    { path: [basename(path)], kind: 'file', bytes: status.size, open: async () => createReadStream(path) },
  ];
}

/**
 * Passes a plain file or folder through. An archive, or a folder with archives in place of source code, is
 * unpacked into a scratch folder while `use` runs. Throws `ArchiveError` if it is unreadable or refused.
 */
export async function withUnpacked<T>(path: string, use: (fileOrFolder: string) => Promise<T>): Promise<T> {
  const items = await packedItems(path);
  if (!items) return use(path);
  return withScratch(async (scratch) => {
    const { folder } = await extract(items, scratch).catch((error: unknown) => {
      throw error instanceof ArchiveError ? new ArchiveError(`${path}: ${error.message}`) : error;
    });
    return use(folder);
  });
}
