/** A temporary file for unpacked bytes. It has no name, so nothing is left of it however the process ends. */
import { type FileHandle, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { failingAt } from '../../base/errors.ts';
import { withScratch } from '../../base/scratch.ts';
import type { Content } from './listed.ts';

const CHUNK_BYTES = 2 ** 20;

export function openSpool(): Promise<FileHandle> {
  return withScratch((folder) => open(join(folder, 'spool'), 'a+').catch(failingAt(tmpdir())));
}

export function append(spool: FileHandle, chunk: Buffer): Promise<void> {
  return spool.appendFile(chunk).catch(failingAt(tmpdir()));
}

async function* chunks(spool: FileHandle, start: number, end: number): AsyncGenerator<Buffer> {
  for (let position = start; position < end; position += CHUNK_BYTES) {
    const buffer = Buffer.alloc(Math.min(CHUNK_BYTES, end - position));
    yield (await spool.read({ buffer, position })).buffer;
  }
}

/** The file that is a stretch of a spool, which is asked for when the file is opened. */
export function stretchOf(spool: () => Promise<FileHandle>, start: number, bytes: number): Content {
  return {
    kind: 'file',
    bytes,
    open: async () => Readable.from(chunks(await spool(), start, start + bytes)),
  };
}
