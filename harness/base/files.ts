import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, realpathSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText, encodingOf } from './encoding.ts';
import { fileError, UsageError } from './errors.ts';

/** Far above any real case: the largest take a few MiB, and most under 5 KiB. */
export const MAX_TEXT_BYTES: number = 16 * 1024 * 1024;

/** How a teacher's files are read. */
export interface ReadOptions {
  readonly maxBytes?: number;
  /** The code page of a file that is not Unicode. */
  readonly encoding?: string;
  warn?(message: string): void;
}

/** Stops as soon as the stream passes the limit. @internal */
export async function readBytes(
  stream: AsyncIterable<Uint8Array>,
  source: string,
  maxBytes: number = MAX_TEXT_BYTES,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(source, error);
  }
  if (size > maxBytes) throw new UsageError(`${source}: larger than the limit of ${maxBytes / 2 ** 20} MiB`);
  return Buffer.concat(chunks);
}

/** Nothing records a code page, so the teacher is told of each guess. */
export function textOf(bytes: Uint8Array, source: string, { encoding, warn }: ReadOptions = {}): string {
  const found = encodingOf(bytes);
  if (/^utf/i.test(found)) return decodeText(bytes, found);
  if (encoding === undefined)
    warn?.(`${source}: not Unicode, so it was read as ${found}; if letters look wrong, give --encoding`);
  return decodeText(bytes, encoding ?? found);
}

export async function readText(path: string, options: ReadOptions = {}): Promise<string> {
  return textOf(await readBytes(createReadStream(path), path, options.maxBytes), path, options);
}

/** Whether a file is what `writeAtomically` leaves when it is killed. */
export function isDraft(name: string): boolean {
  return /^\..*\.[\da-f-]{36}\.tmp$/s.test(name);
}

/**
 * A reader sees the old content or the new, never a part, whatever happens to the writer or the disk. Without
 * `flush` a power cut is excepted, which suits a file that is checked when read or is made anew by each run.
 * write-file-atomic does not serve: it takes a short write for a whole one, so a full disk leaves half a file.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  { flush = true }: { readonly flush?: boolean } = {},
): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 40)}.${randomUUID()}.tmp`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content, { flush });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}

/** Follows links in the part of the path that exists. */
export function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) || dirname(full) === full
    ? realpathSync(full)
    : join(realPath(dirname(full)), basename(full));
}

/** Also true of the folder itself. */
export function isInside(path: string, folder: string): boolean {
  const way = relative(realPath(folder), realPath(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}
