/** Reads an input by its format, and says where it departs from it. Spacing within a line is free. */
import { plural } from '../base/text.ts';
import { boundsOf, countOf, invalidTexts } from './evaluate.ts';
import { hasShape, misfit, quoted } from './fits.ts';
import {
  type Check,
  type Field,
  type Format,
  isNamed,
  isOpen,
  namesIn,
  type Place,
  type Repeat,
  type Slot,
} from './format.ts';
import { cellAt, type Frame, type Input, separatorBefore, writtenAs } from './input.ts';
import { isNumeral, numeralOf, placesIn, unitsOf } from './numbers.ts';
import { type Filler, walk } from './walk.ts';

export class InputError extends Error {
  constructor(
    readonly line: number,
    cause: string,
    /** What in the description it goes against. */
    readonly place: Place,
  ) {
    super(cause);
  }
}

/** Empty rows cost no text, so a count alone could keep the walk going. */
const MAX_MISSING_LINES = 1000;
const spaced = (text: string): string => text.trim().replace(/\s+/g, ' ');

const unpadded = (field: Field, text: string): string =>
  'width' in field ? text.replace(/^0+(?=\d)/, '') : text;

function breachOf({ formula, text, place }: Check, frame: Frame, line: number): InputError {
  const cells = [...new Set(namesIn(formula))].flatMap((name) => cellAt(frame, name) ?? []);
  const values = cells.map((cell) => `${cell.slot.name} is ${cell.text.slice(0, 40)}`).join(' and ');
  return new InputError(line, `${text} does not hold${values && `, since ${values}`}`, place);
}

/** A notation may write a number with other places than its field does. */
function asField(field: Field, text: string): string {
  if (!isNumeral(text)) return text;
  if (field.kind === 'choice' && !field.words.includes(text))
    return field.words.find((word) => isNumeral(word) && Number(word) === Number(text)) ?? text;
  const isRounder = field.kind === 'number' && placesIn(text) < field.places[0];
  return isRounder ? numeralOf(unitsOf(text, field.places[1]), field.places) : text;
}

/** For an input in a notation, which has already told its values apart. */
function fillerOf(texts: readonly (string | undefined)[], onlyShape: boolean): Filler {
  let [at, invalid] = [0, 0];
  return {
    value({ name, field }, frame) {
      const text = asField(field, texts[at++] ?? String(boundsOf(field, frame)?.low ?? 0));
      const isInvalid = invalidTexts(field, frame).includes(text);
      if (isInvalid && (++invalid === 1 || frame.format.source.invalid === 'several')) return text;
      const wanted = misfit(field, text, frame);
      if (wanted === undefined || (onlyShape && (field.kind !== 'number' || hasShape(field, text))))
        return text;
      throw new InputError(1, `${name} must be ${wanted}, not ${quoted(text)}`, field.place);
    },
    rounds(repeat, frame) {
      const { low } = countOf(repeat.count, frame);
      return (done) => done < low;
    },
    broken(check, frame) {
      if (!onlyShape) throw breachOf(check, frame, 1);
    },
  };
}

class Reader implements Filler {
  private line = 0;
  private column = 0;
  private invalid = 0;
  private place: Place = ['input', 0];
  private readonly filled: number;

  constructor(
    private readonly lines: readonly string[],
    private readonly onlyShape: boolean,
    private readonly hasSeveralInvalid: boolean,
  ) {
    this.filled = lines.findLastIndex((line) => line.trim() !== '') + 1;
  }

  value(slot: Slot, frame: Frame): string {
    const { field } = slot;
    const isFirst = this.column === 0;
    this.place = field.place;
    const separator = separatorBefore(slot, frame).trim();
    const name = isNamed(slot) ? slot.name : 'the next word';
    if (!isFirst && separator !== '') {
      this.skipSpaces();
      if (!this.text.startsWith(separator, this.column))
        this.fail(`expected ${quoted(separator)} before ${name}`);
      this.column += separator.length;
    }
    const text = this.take(slot);
    if (invalidTexts(field, frame).includes(text) && ++this.invalid === 1) return text;
    const bare = unpadded(field, text);
    const wanted =
      writtenAs(field, bare) === text ? misfit(field, bare, frame) : `written as ${writtenAs(field, bare)}`;
    if (wanted === undefined || (this.onlyShape && hasShape(field, bare))) return bare;
    if (text !== '') this.fail(`${name} must be ${wanted}, not ${quoted(text)}`);
    return this.fail(`the ${this.line < this.filled ? 'line' : 'input'} ends before ${name}`);
  }

  rounds(repeat: Repeat, frame: Frame): (done: number) => boolean {
    const { low, high } = countOf(repeat.count, frame);
    if (!isOpen(repeat.count)) return (done) => done < low;
    return (done) => {
      const ends = repeat.whileFits ? !this.fitsNext(repeat, frame, done) : this.endsAt(repeat);
      this.place = repeat.place;
      const what = repeat.separator === undefined ? 'round' : 'value';
      if (this.onlyShape) return !ends;
      if (ends && done < low) this.fail(`expected at least ${plural(Number(low), what)} here, not ${done}`);
      if (!ends && done >= high) this.fail(`expected at most ${plural(Number(high), what)} here`);
      return !ends;
    };
  }

  broken(check: Check, frame: Frame): void {
    const line = frame.cells.at(-1)?.line ?? this.line + Math.sign(this.column);
    if (!this.onlyShape) throw breachOf(check, frame, Math.max(1, line));
  }

  newline(): void {
    const rest = this.text.slice(this.column).trim();
    if (rest !== '') this.fail(`the line should end before ${quoted(rest)}`);
    this.column = 0;
    if (this.hasSeveralInvalid) this.invalid = 0;
    if (++this.line > this.lines.length + MAX_MISSING_LINES) this.fail('the input ends too early');
  }

  finish(): void {
    while (this.line < this.filled && this.text.trim() === '') this.line++;
    if (this.line < this.filled) this.fail(`the input should end before ${quoted(this.text.trim())}`);
  }

  private get text(): string {
    return this.lines[this.line] ?? '';
  }

  private skipSpaces(): void {
    while (/\s/.test(this.text[this.column] ?? '')) this.column++;
  }

  private take({ field, stops }: Slot): string {
    const { text } = this;
    if (field.kind === 'pattern' && field.takesLine && this.column === 0 && field.pattern.test(text)) {
      this.column = text.length;
      return text;
    }
    this.skipSpaces();
    const start = this.column;
    const isEnd = (at: number): boolean =>
      at >= text.length ||
      /\s/.test(text[at] as string) ||
      (at > start && stops.includes(text[at] as string));
    const phrase = (field.kind === 'choice' ? field.words : [])
      .filter((word) => text.startsWith(word, start) && isEnd(start + word.length))
      .reduce((longest, word) => (word.length > longest.length ? word : longest), '');
    if (field.kind === 'line' || (field.kind === 'pattern' && field.takesLine)) this.column = text.length;
    else for (this.column += phrase.length; !isEnd(this.column); ) this.column++;
    return text.slice(start, this.column).trimEnd();
  }

  /** Looks at the first value of another round, without moving on. */
  private fitsNext(loop: Repeat, parent: Frame, done: number): boolean {
    const slot = loop.body[0] as Slot;
    const frame = {
      format: parent.format,
      parent,
      loop,
      index: done + 1,
      depth: parent.depth + 1,
      cells: [],
    };
    const text = this.take(slot);
    this.column = 0;
    return this.line < this.filled && misfit(slot.field, unpadded(slot.field, text), frame) === undefined;
  }

  private endsAt({ separator, until }: Repeat): boolean {
    if (separator === undefined) return this.line >= this.filled || spaced(this.text) === until;
    // A long row must not be copied once for each of its values.
    const rest = this.text.slice(this.column, this.column + 200).trim();
    return rest === '' || (until !== undefined && rest.replace(separator.trim(), '').trim() === until);
  }

  private fail(cause: string): never {
    throw new InputError(Math.min(this.line, this.filled) + 1, cause, this.place);
  }
}

/**
 * Throws `InputError`. With `shape`, bounds and conditions are not checked. Whether the text ends with a line break
 * counts only where the format allows either.
 */
export function parseInput(format: Format, text: string, checks: 'all' | 'shape' = 'all'): Input {
  const texts = format.source.notation?.read(text.replace(/^\uFEFF/, ''));
  if (typeof texts === 'string') throw new InputError(1, texts, ['input', 0]);
  return texts ? walk(format, fillerOf(texts, checks === 'shape'), true) : parseLines(format, text, checks);
}

/** Like `parseInput`, whatever the format's notation. */
export function parseLines(format: Format, text: string, checks: 'all' | 'shape'): Input {
  const { ending = 'newline', invalid } = format.source;
  const reader = new Reader(
    text.replace(/^\uFEFF/, '').split(/\r\n?|\n/),
    checks === 'shape',
    invalid === 'several',
  );
  const input = walk(format, reader, ending === 'either' ? /[\r\n]$/.test(text) : ending === 'newline');
  reader.finish();
  return input;
}

/** The error, in place of throwing it. */
export function tryInput(format: Format, text: string): Input | InputError {
  try {
    return parseInput(format, text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
