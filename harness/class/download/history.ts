/**
 * Reads a student's git history. A repository's settings and hooks can name commands, so git never sees them: it works
 * on a copy of the objects and the branches alone, under settings of ours.
 */
import { execFile } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { errorCode, UsageError } from '../../base/errors.ts';
import { readBytes } from '../../base/files.ts';
import { sum } from '../../base/lists.ts';
import { withScratch } from '../../base/scratch.ts';
import { entryAt, type Listed } from '../../programs/archives/listed.ts';
import { listFolder } from '../../programs/archives/listing.ts';

export interface Commit {
  readonly hash: string;
  /** Milliseconds since 1970, by the committer's own clock. */
  readonly time: number;
}

export interface History {
  /** Those of the branch that is checked out, the last first. */
  readonly commits: readonly Commit[];
  filesAt(hash: string): Promise<Listed[]>;
}

const DATA =
  /^(HEAD|packed-refs|shallow|refs\/heads\/.+|reftable\/.+|objects\/([\da-f]{2}\/[\da-f]+|pack\/[\w-]+\.(pack|idx)))$/s;
const [MAX_HISTORY_BYTES, MAX_REPLY_BYTES] = [2 ** 30, 2 ** 27];

/** Where the hand-in is a clone: the folder of its history. */
export function historyIn(items: readonly Listed[]): string | undefined {
  return items.flatMap((item) => (item.kind === 'history' && item.path.length === 1 ? item.place : []))[0];
}

async function copyData(from: string, to: string): Promise<void> {
  const files = (await listFolder(from)).items.filter((item) => item.kind === 'file');
  const data = files.filter(({ path }) => DATA.test(path.join('/')));
  if (sum(data.map(({ bytes }) => bytes)) > MAX_HISTORY_BYTES)
    throw new UsageError(`${from}: the history is larger than 1 GiB`);
  for (const folder of ['objects', 'refs']) await mkdir(join(to, folder));
  for (const { path, open } of data) {
    await mkdir(dirname(join(to, ...path)), { recursive: true });
    await pipeline(await open(), createWriteStream(join(to, ...path)));
  }
  const config = files.find(({ path }) => path.join('/') === 'config');
  const theirs = config ? String(await readBytes(await config.open(), `${from}/config`)) : '';
  const formats = theirs.match(/\b(objectformat = sha256|refstorage = reftable)$/gim) ?? [];
  await writeFile(
    join(to, 'config'),
    ['[core]', 'repositoryformatversion = 1', '[extensions]', ...formats, ''].join('\n'),
  );
}

/** Throws `UsageError` where git is missing or cannot read the history. */
export function withHistory<Result>(
  place: string,
  use: (history: History) => Promise<Result>,
): Promise<Result> {
  return withScratch(async (copy) => {
    await copyData(place, copy);
    const env = {
      PATH: process.env.PATH,
      GIT_DIR: copy,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_CONFIG_GLOBAL: devNull,
    };
    const git = (...args: string[]): Promise<Buffer> =>
      promisify(execFile)('git', args, {
        cwd: copy,
        env,
        encoding: 'buffer',
        maxBuffer: MAX_REPLY_BYTES,
        timeout: 60_000,
      }).then(
        ({ stdout }) => stdout,
        (error) => {
          const said =
            String(error.stderr ?? '')
              .trim()
              .split('\n')[0] || error.message;
          throw new UsageError(
            `${place}: its history cannot be read: ${errorCode(error) === 'ENOENT' ? 'git is not installed' : said}`,
          );
        },
      );
    const log = String(await git('rev-list', '--first-parent', '--timestamp', 'HEAD', '--'));
    return use({
      commits: [...log.matchAll(/^(\d+) (\w+)$/gm)].map(([, seconds, hash = '']) => ({
        hash,
        time: Math.min(1000 * Number(seconds), 2 ** 47),
      })),
      async filesAt(commit) {
        const tree = String(await git('ls-tree', '-r', '-l', '-z', '--end-of-options', commit));
        return [...tree.matchAll(/(\d+) (\w+) (\w+) +(\S+)\t([^\0]*)\0/g)].flatMap(
          ([, mode, , hash = '', size, name = '']) =>
            entryAt(
              name,
              mode?.startsWith('100')
                ? {
                    kind: 'file',
                    bytes: Number(size),
                    open: async () => Readable.from([await git('cat-file', 'blob', hash)]),
                  }
                : { kind: 'link' },
            ),
        );
      },
    });
  });
}
