/** Lists a folder, or an archive of any format. */
import { createReadStream } from 'node:fs';
import { lstat, open, readdir, readlink, stat } from 'node:fs/promises';
import { failingAt, fileError } from '../../base/errors.ts';
import { listCompressed } from './compressed.ts';
import { formatOf, holdsOneFile } from './formats.ts';
import { type Budget, downloadBudget } from './limits.ts';
import { type Content, isSystemError, type Listed, type Listing } from './listed.ts';
import { isClutter, nameReader } from './names.ts';
import { listSolid } from './solid.ts';
import { listZip } from './zip.ts';

export { ArchiveError, type Listed, type Listing } from './listed.ts';

/** Damage to a class's download must stop the run, and not be taken for damage to every student's files. */
async function proven(listing: Listing): Promise<Listing> {
  try {
    (await listing.items.find((item) => item.kind === 'file')?.open())?.destroy();
    return listing;
  } catch (error) {
    listing.close();
    throw error;
  }
}

/** `label` names the archive in an error. Without a submission's `budget`, it is taken for a whole class. */
export async function listArchive(path: string, label: string, budget?: Budget): Promise<Listing> {
  const file = await open(path).catch(failingAt(label));
  try {
    const format = await formatOf(file, label);
    if (format === 'zip') return await file.close().then(() => listZip(path, label));
    const packed = { file, format, label, budget: budget ?? downloadBudget((await file.stat()).size) };
    packed.budget.spend('archives', 1);
    const listing = await (holdsOneFile(format) ? listCompressed : listSolid)(packed);
    return budget ? listing : await proven(listing);
  } catch (error) {
    await file.close();
    throw isSystemError(error) ? fileError(label, error) : error;
  }
}

/**
 * Links are not followed. A class comes with `skip`, which is asked about each path in it, and there a link
 * at the top is followed too, since only the teacher can have made it.
 */
export async function listFolder(root: string, skip?: (path: string) => boolean): Promise<Listing> {
  const found: { names: readonly Buffer[]; content?: Content; error?: unknown }[] = [];
  async function visit(place: Buffer, names: readonly Buffer[]): Promise<void> {
    if (names.length > 0 && skip?.(place.toString())) return;
    const status = await (names.length <= (skip ? 1 : 0) ? stat : lstat)(place);
    if (status.isFile()) {
      found.push({
        names,
        content: { kind: 'file', bytes: status.size, open: async () => createReadStream(place) },
      });
    } else if (!status.isDirectory()) {
      found.push({ names, content: { kind: 'link', target: () => readlink(place) } });
    } else {
      if (names.length > 0) found.push({ names, content: { kind: 'folder' } });
      for (const name of (await readdir(place, 'buffer')).sort(Buffer.compare)) {
        const [inner, path] = [[...names, name], Buffer.concat([place, Buffer.from('/'), name])];
        if (skip && name.toString() === '.git' && (await lstat(path)).isDirectory())
          found.push({ names: inner, content: { kind: 'history', place: path.toString() } });
        if (isClutter(name.toString())) continue;
        await visit(path, inner).catch((error: unknown) => {
          found.push({ names: inner, error });
        });
      }
    }
  }
  await visit(Buffer.from(root), []).catch(failingAt(root));
  const read = nameReader(found.flatMap(({ names }) => names.slice(-1)));
  const items = found.map(({ names, content, error }): Listed => {
    const path = names.map(read);
    return { path, ...(content ?? { kind: 'unreadable', error: fileError(path.join('/'), error) }) };
  });
  return { items, close: () => undefined };
}
