/** Compiled programs, kept by the hash of all that went into them. Any trouble here only costs a compile. */
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeAtomically } from '../../base/files.ts';
import { MIB } from '../sandbox/protocol.ts';

export type Products = Map<string, Buffer>;

const MAX_BYTES = 512 * MIB;
const DIGEST_BYTES = 32;

const digest = (content: string | Uint8Array): Buffer => createHash('sha256').update(content).digest();

export class Cache {
  private readonly folder: string;
  private pruned = false;

  constructor() {
    const { XDG_CACHE_HOME = '' } = process.env;
    const root = isAbsolute(XDG_CACHE_HOME) ? XDG_CACHE_HOME : join(homedir(), '.cache');
    this.folder = join(root, 'antlion', 'compiled-v1');
  }

  private pathOf(key: unknown): string {
    return join(this.folder, digest(JSON.stringify(key)).toString('hex'));
  }

  async read(key: unknown): Promise<Products | undefined> {
    try {
      const path = this.pathOf(key);
      const stored = await readFile(path);
      const body = stored.subarray(DIGEST_BYTES);
      if (!digest(body).equals(stored.subarray(0, DIGEST_BYTES))) return undefined;
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return deserialize(body);
    } catch {
      return undefined;
    }
  }

  async write(key: unknown, products: Products): Promise<void> {
    try {
      const body = serialize(products);
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeAtomically(this.pathOf(key), Buffer.concat([digest(body), body]), { flush: false });
      if (!this.pruned) await this.prune();
    } catch {
      // A read-only or full disk leaves the cache as it was.
    }
  }

  private async prune(): Promise<void> {
    this.pruned = true;
    const paths = (await readdir(this.folder)).map((name) => join(this.folder, name));
    const entries = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
    let total = 0;
    for (const { path, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      total += stats.size;
      if (total > MAX_BYTES) await rm(path, { force: true });
    }
  }
}
