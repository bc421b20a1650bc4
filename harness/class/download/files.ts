/** One student's files on disk, for as long as they are judged. */

import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { withScratch } from '../../base/scratch.ts';
import { extract } from '../../programs/archives/extract.ts';
import type { Listed } from '../../programs/archives/listed.ts';
import { ArchiveError } from '../../programs/archives/listed.ts';

export type HandedIn =
  | {
      readonly status: 'unpacked';
      readonly folder: string;
      readonly files: readonly string[];
      readonly content: string;
      readonly notes: readonly string[];
    }
  | { readonly status: 'refused'; readonly reason: string };

async function filesIn(folder: string): Promise<string[]> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true });
  return found
    .flatMap((each) => (each.isFile() ? relative(folder, join(each.parentPath, each.name)) : []))
    .sort();
}

/** Of names and bytes alone, so that a new download of the same work is not judged again. */
async function hashFiles(folder: string, files: readonly string[]): Promise<string> {
  const whole = createHash('sha256');
  for (const file of files) {
    const part = createHash('sha256');
    for await (const chunk of createReadStream(join(folder, file))) part.update(chunk);
    whole.update(`${file}\0${part.digest('hex')}\0`);
  }
  return whole.digest('hex').slice(0, 32);
}

/** Unpacks one student's files for as long as `use` runs. */
export function withHandedIn<T>(
  items: readonly Listed[],
  use: (handedIn: HandedIn) => Promise<T>,
): Promise<T> {
  return withScratch(async (scratch) => {
    let handedIn: HandedIn;
    try {
      const { folder, notes } = await extract(items, scratch);
      const files = await filesIn(folder);
      handedIn = { status: 'unpacked', folder, files, notes, content: await hashFiles(folder, files) };
    } catch (error) {
      if (!(error instanceof ArchiveError)) throw error;
      handedIn = { status: 'refused', reason: `${error.message}.` };
    }
    return use(handedIn);
  });
}
