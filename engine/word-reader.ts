import { InputError, quoted } from './input-error.ts';
import type { Bounds } from './vocabulary.ts';

const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const DIGIT_ZERO = 48;

/** Also the no-break and zero-width spaces, the byte-order mark and the Ctrl-Z that editors leave behind. */
function isSpace(code: number): boolean {
  if (code <= 32) return code === 32 || (code >= 9 && code <= 13) || code === 26;
  return code >= 0xa0 && (code === 0xa0 || code === 0xfeff || code === 0x200b || code === 0x3000);
}

/** Reads text a line of words at a time, skipping blank lines. It cuts out only the words that are asked for. */
export class WordReader {
  /** Of the line last read; past the last line once the text has ended. */
  line = 0;
  /** Words on that line. */
  count = 0;
  private at = 0;
  private readonly bounds: number[] = [];

  constructor(private readonly text: string) {}

  /** False at the end of the text. */
  advance(): boolean {
    const { text, bounds } = this;
    let { at } = this;
    let marks = 0;
    while (marks === 0) {
      this.line++;
      if (at >= text.length) break;
      let inWord = false;
      let code = 0;
      while (code !== LINE_FEED && code !== CARRIAGE_RETURN) {
        code = at < text.length ? text.charCodeAt(at) : LINE_FEED;
        if (isSpace(code) === inWord) {
          bounds[marks++] = at;
          inWord = !inWord;
        }
        at++;
      }
      if (code === CARRIAGE_RETURN && text.charCodeAt(at) === LINE_FEED) at++;
    }
    this.at = at;
    this.count = marks / 2;
    return marks > 0;
  }

  /** Moves to the next line, which has to hold `count` words. `what` describes it for an error. */
  expect(count: number, what: string): void {
    if (!this.advance()) this.fail(`the file ends where ${what} should be`);
    if (this.count !== count) this.fail(`expected ${what}, found ${quoted(this.words().join(' '))}`);
  }

  expectEnd(cause: string = 'the case is complete, but more follows'): void {
    if (this.advance()) this.fail(`${cause}: ${quoted(this.words().join(' '))}`);
  }

  word(index: number): string {
    return this.text.slice(this.bounds[2 * index], this.bounds[2 * index + 1]);
  }

  words(): string[] {
    const words: string[] = [];
    for (let index = 0; index < this.count; index++) words.push(this.word(index));
    return words;
  }

  integer(index: number, what: string): number {
    const start = this.bounds[2 * index] as number;
    const end = this.bounds[2 * index + 1] as number;
    let value = 0;
    for (let at = start; at < end; at++) {
      const digit = this.text.charCodeAt(at) - DIGIT_ZERO;
      if (digit < 0 || digit > 9) return this.signedInteger(this.word(index), what);
      value = value * 10 + digit;
    }
    return value;
  }

  within(index: number, what: string, { least, most }: Bounds): number {
    const value = this.integer(index, what);
    if (value < least || value > most)
      this.fail(`${what} must be from ${least} to ${most}, not ${quoted(this.word(index))}`);
    return value;
  }

  among<Word extends string>(index: number, what: string, words: readonly Word[]): Word {
    const word = this.word(index) as Word;
    if (!words.includes(word)) this.fail(`${what} must be one of ${words.join(', ')}, not ${quoted(word)}`);
    return word;
  }

  /** The next line, which holds one number. */
  nextNumber(what: string, bounds: Bounds): number {
    this.expect(1, what);
    return this.within(0, what, bounds);
  }

  /** The next line, which holds one of the words. */
  nextWord<Word extends string>(what: string, words: readonly Word[]): Word {
    this.expect(1, what);
    return this.among(0, what, words);
  }

  /** Refuses the present line unless `row`, which was read from it, fits a grid of these symbols. */
  checkRow(row: string, columns: number, symbols: string): void {
    const stranger = new RegExp(`[^${symbols}]`, 'u').exec(row);
    if (stranger) {
      const known = [...symbols].join(' ');
      this.fail(`unknown symbol ${quoted(stranger[0])} in column ${stranger.index}; use one of ${known}`);
    }
    if (row.length !== columns) this.fail(`the row's length is ${row.length}, but COLUMNS is ${columns}`);
  }

  fail(cause: string): never {
    throw new InputError(this.line, cause);
  }

  private signedInteger(word: string, what: string): number {
    if (!/^[+-]\d+$/.test(word)) this.fail(`${what} must be a whole number, not ${quoted(word)}`);
    // Adding zero turns -0 into 0.
    return Number(word) + 0;
  }
}
