/** Reads a submission's files, whatever their encoding, without ever leaving it through a link. */

import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { decodeText } from '../../base/encoding.ts';
import { failingAt, fileError } from '../../base/errors.ts';
import { sum } from '../../base/lists.ts';
import type { Source } from '../../source/source.ts';
import { isWithin } from '../sandbox/executables.ts';
import { MIB } from '../sandbox/protocol.ts';

export interface SubmittedFile {
  /** Relative to the submission, with forward slashes. */
  readonly name: string;
  readonly path: string | Buffer;
  readonly bytes: number;
}

export const MAX_ENTRIES = 20_000;
export const MAX_SUBMISSION_BYTES: number = 64 * MIB;
const HEADER = /\.h(pp|h|xx)?$/i;
const LITTER = /^(\._.*|__MACOSX|\.git|\.DS_Store|__pycache__)$/;
const NOT_SOURCES = /^(\..*|node_modules|venv|site-packages|cmake-build-.*|CMakeFiles|nbproject)$/;

async function walk(
  root: string,
  folder: Buffer,
  prefix: string,
  everything: boolean,
  found: SubmittedFile[],
): Promise<void> {
  for (const child of (await readdir(folder, { encoding: 'buffer', withFileTypes: true })).sort((a, b) =>
    Buffer.compare(Buffer.from(a.name), Buffer.from(b.name)),
  )) {
    const name = String(child.name);
    if (found.length > MAX_ENTRIES) return;
    if (LITTER.test(name) || (!everything && NOT_SOURCES.test(name))) continue;
    const path = Buffer.concat([folder, Buffer.from('/'), Buffer.from(child.name)]);
    if (child.isDirectory()) await walk(root, path, `${prefix}${name}/`, everything, found);
    else if (child.isFile() || isWithin(await realpath(path).catch(() => ''), root)) {
      const stats = await stat(path);
      if (stats.isFile()) found.push({ name: prefix + name, path, bytes: stats.size });
    }
  }
}

/** Without `everything`, hidden folders and those of IDEs and package managers are left out. */
export async function listSubmission(path: string, everything: boolean): Promise<SubmittedFile[]> {
  try {
    const root = await realpath(path);
    const stats = await stat(root);
    if (stats.isFile()) return [{ name: basename(path), path: root, bytes: stats.size }];
    const found: SubmittedFile[] = [];
    await walk(root, Buffer.from(root), '', everything, found);
    return found;
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A single file comes with the headers beside it. */
export async function listWithHeaders(path: string): Promise<SubmittedFile[]> {
  const own = await listSubmission(path, false);
  if ((await stat(path)).isDirectory()) return own;
  const folder = dirname(path);
  const headers = (await readdir(folder, { withFileTypes: true }).catch(failingAt(folder)))
    .filter((entry) => entry.isFile() && HEADER.test(entry.name))
    .map(({ name }) => join(folder, name))
    .sort();
  return [own, ...(await Promise.all(headers.map((each) => listSubmission(each, false))))].flat();
}

export function readEntry(entry: SubmittedFile): Promise<Buffer> {
  return readFile(entry.path).catch(failingAt(String(entry.path)));
}

export async function readSource(entry: SubmittedFile): Promise<Source> {
  return { name: entry.name, text: decodeText(await readEntry(entry)).replace(/\r\n?/g, '\n') };
}

function isTooLarge(entries: readonly SubmittedFile[]): boolean {
  return entries.length > MAX_ENTRIES || sum(entries.map(({ bytes }) => bytes)) > MAX_SUBMISSION_BYTES;
}

/** All that was handed in, for a command to run in; or why that is too much. */
export async function readEverything(path: string): Promise<Map<string, Buffer> | string> {
  const everything = await listSubmission(path, true);
  // Installed packages come along only while they fit.
  const entries = isTooLarge(everything) ? await listSubmission(path, false) : everything;
  if (isTooLarge(entries)) {
    return `The submission is too large to copy: more than ${MAX_ENTRIES} files or ${MAX_SUBMISSION_BYTES / MIB} MiB.`;
  }
  const files = new Map<string, Buffer>();
  for (const entry of entries) files.set(entry.name, await readEntry(entry));
  return files;
}
