/** A package's files, from a folder or an archive. Links are followed within the listing, never on the disk. */
import { stat } from 'node:fs/promises';
import { posix } from 'node:path';
import type { z } from 'zod';
import { failingAt, fileError, UsageError } from '../../base/errors.ts';
import { readBytes, textOf } from '../../base/files.ts';
import { conform } from '../../base/stored.ts';
import { plural } from '../../base/text.ts';
import { type Listed, listArchive, listFolder } from '../../programs/archives/listing.ts';
import { TEST_LIMITS } from '../description/tests.ts';

type File = Listed & { readonly kind: 'file' };

const MAX_FILES = 100_000;
const MAX_DEPTH = 32;
const MAX_READ_GIB = 2;
/** Links may lead to links, and a folder's to itself. */
const LINK_ROUNDS = 8;

const byName = (first: string, second: string): number => (first < second ? -1 : 1);

/** Without the lone folders that a zip wraps round a package. */
function unwrapped(items: readonly Listed[]): readonly Listed[] {
  const top = items[0]?.path[0];
  const isWrapped = top !== 'data' && items.every(({ path }) => path.length > 1 && path[0] === top);
  return top && isWrapped ? unwrapped(items.map((item) => ({ ...item, path: item.path.slice(1) }))) : items;
}

export class Tree {
  private readonly files = new Map<string, File>();
  /** Links that lead to nothing in the package. */
  readonly broken: string[] = [];
  private room = MAX_READ_GIB * 2 ** 30;

  private constructor(readonly label: string) {}

  static async with<Result>(path: string, use: (tree: Tree) => Promise<Result>): Promise<Result> {
    const isFolder = (await stat(path).catch(failingAt(path))).isDirectory();
    const listing = await (isFolder ? listFolder(path) : listArchive(path, path));
    try {
      const tree = new Tree(path);
      await tree.index(listing.items.filter(({ kind }) => kind !== 'folder'));
      return await use(tree);
    } finally {
      listing.close();
    }
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  /** The whole paths of the files in a folder and below it, in the order in which judges run tests. */
  under(folder: string): string[] {
    const prefix = folder && `${folder}/`;
    return [...this.files.keys()].filter((path) => path.startsWith(prefix)).sort(byName);
  }

  /** The whole paths of a folder's own files and folders. */
  children(folder: string): string[] {
    const depth = folder.split('/').length + 1;
    return [...new Set(this.under(folder).map((path) => path.split('/', depth).join('/')))];
  }

  async read(path: string): Promise<Buffer> {
    const file = this.files.get(path) ?? this.refuse(`${path} is missing`);
    if (file.bytes > TEST_LIMITS.fileMib * 2 ** 20)
      this.refuse(`${path} is larger than the limit of ${TEST_LIMITS.fileMib} MiB`);
    this.room -= file.bytes;
    if (this.room < 0) this.refuse(`it unpacks to more than ${MAX_READ_GIB} GiB`);
    const stream = await file.open().catch((error) => Promise.reject(fileError(this.placeOf(path), error)));
    return readBytes(stream, this.placeOf(path), TEST_LIMITS.fileMib * 2 ** 20);
  }

  async text(path: string): Promise<string> {
    return textOf(await this.read(path), path).replace(/\r\n?/g, '\n');
  }

  /** A missing file reads as an empty one. */
  async yaml<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
    return conform(this.has(path) ? await this.text(path) : '', this.placeOf(path), schema).value;
  }

  placeOf(path: string): string {
    return posix.join(this.label, path);
  }

  refuse(cause: string): never {
    throw new UsageError(`${this.label}: ${cause}`);
  }

  private add(path: string, file: File): void {
    if (this.files.set(path, file).size > MAX_FILES)
      this.refuse(`it holds more than ${plural(MAX_FILES, 'file')}`);
  }

  private async index(items: readonly Listed[]): Promise<void> {
    const outside = items.find(({ kind }) => kind === 'outside');
    if (outside) this.refuse(`${outside.path.join('/')} points outside the archive`);
    if (items.length > MAX_FILES) this.refuse(`it holds more than ${plural(MAX_FILES, 'file')}`);
    if (items.some(({ path }) => path.length > MAX_DEPTH))
      this.refuse(`its folders are nested more than ${MAX_DEPTH} deep`);
    const links = new Map<string, string>();
    const folders = new Set<string>();
    for (const item of unwrapped(items)) {
      const path = item.path.join('/');
      for (let depth = 1; depth < item.path.length; depth++) folders.add(item.path.slice(0, depth).join('/'));
      if (item.kind === 'unreadable') throw item.error;
      if (item.kind === 'file') this.add(path, item);
      if (item.kind !== 'link') continue;
      const target = (await item.target?.().catch(() => undefined)) ?? '/';
      links.set(path, target.startsWith('/') ? '..' : posix.join(posix.dirname(path), target, '.'));
    }
    this.follow(links, folders);
  }

  private follow(links: Map<string, string>, folders: Set<string>): void {
    for (let round = 0; round < LINK_ROUNDS; round++) {
      for (const [path, target] of links) {
        // A folder waits for the links in it, but one of those may be broken.
        const isFolder = folders.has(target) && round >= LINK_ROUNDS / 2 && !path.startsWith(`${target}/`);
        const found = this.has(target) ? [target] : isFolder ? this.under(target) : [];
        for (const each of found) this.add(path + each.slice(target.length), this.files.get(each) as File);
        if (found.length > 0) links.delete(path);
      }
    }
    for (const path of links.keys()) this.broken.push(path);
  }
}
