/** Writes an export as a folder or a zip. Nothing is replaced unless the user asked for it. */

import { chmod, lstat, rm, rmdir, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { failingAt, UsageError } from '../../base/errors.ts';
import { isInside, writeAtomically } from '../../base/files.ts';
import { NewerFormat, readStored } from '../../base/stored.ts';
import { type Bundle, isScript, under, zipped } from './bundle.ts';

export const MANIFEST = 'manifest.json';
const MAX_MANIFEST_BYTES = 256 * 2 ** 20;
const listedFiles = z.object({
  schema: z.literal(1),
  generator: z.literal('antlion'),
  files: z.array(z.string()),
});

export interface Destination {
  readonly path: string;
  readonly force: boolean;
}

export function isZip(path: string): boolean {
  return /\.(zip|kpp)$/i.test(path);
}

/** The name that a judge takes for the problem's. */
export function packageName(path: string): string {
  return basename(resolve(path)).replace(/\.(zip|kpp)$/i, '');
}

/** Call it before slow work too, so that the usual refusal comes at once. */
export async function checkDestination(
  { path, force }: Destination,
  names: readonly string[] = [MANIFEST],
): Promise<void> {
  if (path === '') throw new UsageError('--out needs a path');
  const found = await stat(path).catch(() => undefined);
  if (found && found.isDirectory() === isZip(path)) {
    throw new UsageError(`${path}: is ${isZip(path) ? 'a folder, not a zip' : 'a file, not a folder'}`);
  }
  for (const target of isZip(path) ? [path] : names.map((name) => join(path, name))) {
    const existing = await lstat(target).catch(() => undefined);
    if (existing?.isDirectory()) throw new UsageError(`${target}: is a folder, not a file`);
    if (existing && !force) throw new UsageError(`${target}: already exists; --force replaces it`);
  }
}

/** What an earlier export wrote here. Left in place, its tests would mix with the new ones. */
async function earlierFiles(folder: string): Promise<string[]> {
  const manifest = await readStored(join(folder, MANIFEST), listedFiles, {
    maxBytes: MAX_MANIFEST_BYTES,
  }).catch((error: unknown) => {
    if (error instanceof NewerFormat) throw error;
  });
  return (manifest?.files ?? []).filter((name) => isInside(dirname(join(folder, name)), folder));
}

async function removeFile(folder: string, name: string): Promise<void> {
  await rm(join(folder, name), { force: true }).catch(failingAt(join(folder, name)));
  // Only empty folders go; a failure means that something else is kept there.
  for (let parent = dirname(name); parent !== dirname(parent); parent = dirname(parent)) {
    await rmdir(join(folder, parent)).catch(() => undefined);
  }
}

export async function writeBundle(destination: Destination, { files, wrapped }: Bundle): Promise<void> {
  const { path } = destination;
  await checkDestination(destination, Object.keys(files));
  if (isZip(path))
    return writeAtomically(path, await zipped(wrapped ? under(packageName(path), files) : files));
  const stale = (await earlierFiles(path)).filter((name) => !Object.hasOwn(files, name));
  // The old manifest goes last, so that a run cut short still knows which files are stale.
  const { [MANIFEST]: manifest, ...rest } = files;
  for (const [name, content] of Object.entries(rest)) {
    await writeAtomically(join(path, name), content);
    if (isScript(content)) await chmod(join(path, name), 0o755);
  }
  if (manifest === undefined) return;
  for (const name of stale) await removeFile(path, name);
  await writeAtomically(join(path, MANIFEST), manifest);
}
