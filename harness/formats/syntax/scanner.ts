/** A position in one line of a description. */
import { FormatError, type Place } from '../format.ts';

export const NAME = /[\p{L}_][\p{L}\p{N}_]*/uy;
const QUOTED = /"(?:[^"\\]|\\["\\t])*"/y;

export class Scanner {
  at = 0;

  constructor(
    readonly text: string,
    readonly place: Place,
  ) {}

  get rest(): string {
    return this.text.slice(this.at).trim();
  }

  /** Moves past spaces and the match, if a sticky pattern matches there. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    while (/\s/.test(this.text[pattern.lastIndex] ?? '')) pattern.lastIndex++;
    const found = pattern.exec(this.text)?.[0];
    if (found !== undefined) this.at = pattern.lastIndex;
    return found;
  }

  expect(pattern: RegExp, what: string): string {
    return this.take(pattern) ?? this.expected(what);
  }

  quoted(): string | undefined {
    if (this.rest[0] !== '"') return undefined;
    const found = this.take(QUOTED) ?? this.fail('a quote is not closed');
    return found.slice(1, -1).replace(/\\(.)/g, (_, each) => (each === 't' ? '\t' : each));
  }

  expectEnd(): void {
    if (this.rest !== '') this.expected('the end of the line');
  }

  expected(what: string): never {
    return this.fail(
      `expected ${what}${this.rest === '' ? ' at the end' : `, not ${JSON.stringify(this.rest)}`}`,
    );
  }

  fail(cause: string): never {
    throw new FormatError(this.place, cause);
  }
}
