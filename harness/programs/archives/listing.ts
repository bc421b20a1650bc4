/** A folder and a zip, seen alike: a list of files that are read only when asked for. */

import { createReadStream } from 'node:fs';
import { lstat, readdir, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { errorCode, failingAt, fileError, messageOf, UsageError } from '../../base/errors.ts';
import { decodeName, isClutter } from './names.ts';

/** The fault lies in what was handed in, not in this machine. */
export class ArchiveError extends UsageError {
  override readonly name: string = 'ArchiveError';
}

export type Listed = { readonly path: readonly string[] } & (
  | { readonly kind: 'file'; open(): Promise<Readable> }
  | { readonly kind: 'folder' | 'link' | 'outside' }
  | { readonly kind: 'unreadable'; readonly error: UsageError }
);

export interface Listing {
  readonly items: readonly Listed[];
  close(): void;
}

const MAX_LISTED = 1_000_000;
const UTF8_FLAG = 0x800;
const UNICODE_PATH_FIELD = 0x7075;

function entryName(entry: yauzl.Entry): string {
  const { generalPurposeBitFlag: flags, fileNameRaw: bytes, extraFields } = entry;
  const declared = (flags & UTF8_FLAG) !== 0 || extraFields.some(({ id }) => id === UNICODE_PATH_FIELD);
  return declared
    ? yauzl.getFileNameLowLevel(flags, bytes, extraFields, false).normalize('NFC')
    : decodeName(bytes);
}

function listEntry(zip: yauzl.ZipFile, entry: yauzl.Entry): Listed {
  const name = entryName(entry).replaceAll('\\', '/');
  const path = name.split('/').filter((part) => part !== '' && part !== '.');
  if (/^\/|^[a-z]:\/|\0/i.test(name) || path.includes('..')) {
    return { path: name.startsWith('/') ? ['', ...path] : path, kind: 'outside' };
  }
  if (name.endsWith('/')) return { path, kind: 'folder' };
  if (entry.externalFileAttributes >>> 28 === 0xa) return { path, kind: 'link' };
  const open = async (): Promise<Readable> => {
    if (entry.isEncrypted()) throw new Error('it is protected by a password');
    return new Promise((resolve, reject) =>
      zip.openReadStream(entry, (error, stream) => (error ? reject(error) : resolve(stream))),
    );
  };
  return { path, kind: 'file', open };
}

/** `label` names the archive in an error. */
export async function listArchive(path: string, label: string): Promise<Listing> {
  let zip: yauzl.ZipFile | undefined;
  try {
    // Names are decoded here, because yauzl gives up on the whole archive at the first bad one.
    const options = { autoClose: false, lazyEntries: true, decodeStrings: false };
    const opened = await promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(path, options);
    zip = opened;
    if (opened.entryCount > MAX_LISTED) throw new Error('it holds more than a million files');
    const items: Listed[] = [];
    await new Promise((resolve, reject) => {
      opened.on('error', reject).on('end', resolve);
      opened.on('entry', (entry: yauzl.Entry) => {
        const item = listEntry(opened, entry);
        if (item.kind === 'outside' || (item.path.length > 0 && !item.path.some(isClutter))) items.push(item);
        opened.readEntry();
      });
      opened.readEntry();
    });
    return { items, close: () => opened.close() };
  } catch (error) {
    zip?.close();
    if (isSystemError(error)) throw fileError(label, error);
    const cause = /central directory/i.test(messageOf(error)) ? 'not a zip, or cut short' : messageOf(error);
    throw new ArchiveError(`${label} cannot be read: ${cause}`);
  }
}

export function isSystemError(error: unknown): boolean {
  return errorCode(error) !== undefined && 'syscall' in (error as object);
}

/**
 * Links are not followed. A class comes with `skip`, which is asked about each path in it, and there a link
 * at the top is followed too, since only the teacher can have made it.
 */
export async function listFolder(root: string, skip?: (path: string) => boolean): Promise<Listing> {
  const items: Listed[] = [];
  async function visit(place: Buffer, path: readonly string[]): Promise<void> {
    if (path.length > 0 && skip?.(place.toString())) return;
    const status = await (path.length <= (skip ? 1 : 0) ? stat : lstat)(place);
    if (status.isFile()) {
      items.push({ path, kind: 'file', open: async () => createReadStream(place) });
    } else if (!status.isDirectory()) {
      items.push({ path, kind: 'link' });
    } else {
      if (path.length > 0) items.push({ path, kind: 'folder' });
      for (const bytes of (await readdir(place, 'buffer')).sort(Buffer.compare)) {
        const inner = [...path, decodeName(bytes)];
        if (isClutter(inner.at(-1) as string)) continue;
        await visit(Buffer.concat([place, Buffer.from('/'), bytes]), inner).catch((error: unknown) => {
          items.push({ path: inner, kind: 'unreadable', error: fileError(inner.join('/'), error) });
        });
      }
    }
  }
  await visit(Buffer.from(root), []).catch(failingAt(root));
  return { items, close: () => undefined };
}
