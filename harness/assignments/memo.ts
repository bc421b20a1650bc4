import { LRUCache } from 'lru-cache';

/** Characters kept, so that a long run does not grow. */
const ROOM = 16_000_000;

/** Remembers texts by a case's text, and forgets first what was not asked for longest. */
export class Memo extends LRUCache<string, string> {
  constructor() {
    super({ maxSize: ROOM, sizeCalculation: (value, key) => key.length + value.length + 100 });
  }

  keep(key: string, value: string): string {
    this.set(key, value);
    return value;
  }
}
