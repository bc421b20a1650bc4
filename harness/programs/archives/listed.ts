/** A folder and an archive, seen alike: a list of files that are read only when asked for. */
import type { Readable } from 'node:stream';
import { errorCode, UsageError } from '../../base/errors.ts';
import { isClutter } from './names.ts';

/** The fault lies in what was handed in, not in this machine. */
export class ArchiveError extends UsageError {
  override readonly name: string = 'ArchiveError';
}

/** `bytes` is the declared size, which the limits rely on: an archive that gives more is unreadable. */
export type Content =
  | { readonly kind: 'file'; readonly bytes: number; open(): Promise<Readable> }
  | { readonly kind: 'link'; target?(): Promise<string> }
  | { readonly kind: 'folder' | 'outside' }
  /** The `.git` of a clone in a class's folder. It is never copied. */
  | { readonly kind: 'history'; readonly place: string }
  | { readonly kind: 'unreadable'; readonly error: UsageError };

export type Listed = { readonly path: readonly string[] } & Content;

export interface Listing {
  readonly items: readonly Listed[];
  close(): void;
}

/** An archive's entry under the name that it gives itself. Nothing, if that is clutter. */
export function entryAt(given: string, content: Content): Listed[] {
  const name = given.replaceAll('\\', '/');
  const path = name.split('/').filter((part) => part !== '' && part !== '.');
  if (/^\/|^[a-z]:\/|\0/i.test(name) || path.includes('..')) {
    return [{ path: name.startsWith('/') ? ['', ...path] : path, kind: 'outside' }];
  }
  if (path.length === 0 || path.some(isClutter)) return [];
  return [name.endsWith('/') ? { path, kind: 'folder' } : { ...content, path }];
}

export function isSystemError(error: unknown): boolean {
  return errorCode(error) !== undefined && 'syscall' in (error as object);
}
