import { createRequire } from 'node:module';
import type * as Caches from 'lru-cache';

/** Characters kept, so that a long run does not grow. */
const ROOM = 16_000_000;

/** Remembers texts by a case's text, and forgets first what was not asked for longest. */
export class Memo {
  // Loaded here, since every command imports this file and few have a use for it.
  private readonly values: Caches.LRUCache<string, string> = new (
    createRequire(import.meta.url)('lru-cache') as typeof Caches
  ).LRUCache({
    maxSize: ROOM,
    sizeCalculation: (value: string, key: string) => key.length + value.length + 100,
  });

  get(key: string): string | undefined {
    return this.values.get(key);
  }

  keep(key: string, value: string): string {
    this.values.set(key, value);
    return value;
  }
}
