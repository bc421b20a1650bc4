/** Reads the lines of `input`. Fixed words and commands become values with a choice of words. */
import { type Field, FormatError, isOpen, type Part, type Place, type Repeat, type Slot } from '../format.ts';
import { call, constant, readFormula, readRange } from './formula.ts';
import { NAME, Scanner } from './scanner.ts';

interface Line {
  readonly scanner: Scanner;
  readonly indent: number;
  readonly under: Line[];
}

const NEWLINE: Part = { kind: 'newline' };
const PUNCTUATION = /^\s*[,:;/|-]\s*/;
const MAX_DEPTH = 20;

function linesOf(input: string): Line[] {
  const top: Line[] = [];
  const open: Line[] = [];
  for (const [at, raw] of input.split('\n').entries()) {
    const text = raw.replace(/(^|\s)#[^"]*$/, '').trimEnd();
    if (text === '') continue;
    const line = { scanner: new Scanner(text, ['input', at]), indent: text.search(/\S/), under: [] };
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    const siblings = open.at(-1)?.under ?? top;
    if (siblings[0] && siblings[0].indent !== line.indent)
      line.scanner.fail('this line is indented like none above it');
    siblings.push(line);
    if (open.push(line) > MAX_DEPTH) line.scanner.fail(`lines may be nested ${MAX_DEPTH} deep`);
  }
  return top;
}

const takesLine = (part: Part | undefined): boolean =>
  part?.kind === 'value' &&
  (part.field.kind === 'line' || (part.field.kind === 'pattern' && part.field.takesLine));

class LayoutReader {
  private unnamed = 0;

  constructor(private readonly fields: ReadonlyMap<string, Field>) {}

  block(lines: readonly Line[]): Part[] {
    const parts: Part[] = [];
    for (let at = 0; at < lines.length; at++) {
      const line = lines[at] as Line;
      const { scanner, under } = line;
      const isHeading = scanner.text.endsWith(':');
      if (isHeading && under.length === 0) scanner.fail('indent the lines that belong under this one');
      if (/^else\s*:$/.test(scanner.rest)) scanner.fail('"else" needs an "if" before it');
      if (!isHeading) {
        if (/\stimes\b|^(if|one of)\b/.test(scanner.rest) || under.length > 0)
          scanner.fail('a line with others under it ends in a colon, as in "n times:"');
        parts.push(...this.row(scanner), NEWLINE);
      } else if (scanner.take(/one of\s*:$/y)) parts.push(...this.commands(line));
      else if (scanner.take(/if\b/y)) {
        const test = readFormula(scanner);
        scanner.expect(/:$/y, '":"');
        const other = /^else\s*:$/.test(lines[at + 1]?.scanner.rest ?? '') ? lines[++at] : undefined;
        const [yes, no] = [this.block(under), this.block(other?.under ?? [])];
        parts.push({ kind: 'branch', test, yes, no, place: scanner.place });
      } else parts.push(...this.loop(line));
    }
    return parts;
  }

  private words(words: readonly string[], place: Place, before: string = ' ', stops: string = ''): Slot {
    const field = { kind: 'choice', words, excluded: [], invalid: [], place } as const;
    return { kind: 'value', name: `#${++this.unnamed}`, field, before, stops, place };
  }

  private loop({ scanner, under }: Line): Part[] {
    const { place } = scanner;
    if (/^until\b/.test(scanner.rest))
      scanner.fail(`say how often first, as in: 1..10 times, ${scanner.rest}`);
    const count = readRange(scanner);
    scanner.expect(/times\b/y, '"times:"');
    const whileFits = scanner.take(/,?\s*while it fits\b/y) !== undefined;
    const ends = !whileFits && scanner.take(/,?\s*until\b/y) !== undefined;
    const until =
      ends && !scanner.take(/the end\b/y)
        ? (scanner.quoted() ?? scanner.expected('"the end", or a line in quotes')).trim().replace(/\s+/g, ' ')
        : undefined;
    scanner.expect(/:$/y, '":"');
    if (isOpen(count) && !ends && !whileFits)
      scanner.fail('say where it ends: add ", until the end", or a line such as , until "0"');
    const loop: Repeat = { kind: 'repeat', count, body: this.block(under), until, whileFits, place };
    if (whileFits && loop.body[0]?.kind !== 'value')
      scanner.fail('"while it fits" needs a single value first under it');
    return until === undefined ? [loop] : [loop, this.words([until], place), NEWLINE];
  }

  private commands({ scanner: { place }, under }: Line): Part[] {
    const words = under.map(({ scanner }) => scanner.quoted() || scanner.expected('a command in quotes'));
    const slot = this.words(words, place);
    const branches = under.map(({ scanner, under: lines }, at): Part => {
      const word = words[at] as string;
      if (words.indexOf(word) < at) scanner.fail(`the command "${word}" comes twice`);
      const test = call('=', { kind: 'name', name: slot.name }, constant(word));
      const yes = [...this.row(scanner), NEWLINE, ...this.block(lines)];
      return { kind: 'branch', test, yes, no: [], place: scanner.place };
    });
    return [slot, ...branches];
  }

  private slot(scanner: Scanner, before: string, stops: string): Slot {
    const { place } = scanner;
    const word = scanner.quoted();
    if (word !== undefined) return this.words([word.trim()], place, before, stops);
    const name = scanner.expect(NAME, 'a name, or a word in quotes');
    const field =
      this.fields.get(name) ?? scanner.fail(`${name} needs a line under values, such as "${name}: 1..100"`);
    return { kind: 'value', name, field, before, stops, place };
  }

  private separator(scanner: Scanner): string {
    const found = PUNCTUATION.exec(scanner.text.slice(scanner.at))?.[0] ?? '';
    scanner.at += found.length;
    return found || ' ';
  }

  private item(scanner: Scanner, before: string, stops: string): Slot | Repeat {
    const isGroup = scanner.take(/\(/y) !== undefined;
    const body = [this.slot(scanner, before, stops)];
    while (isGroup && !scanner.take(/\)/y)) body.push(this.slot(scanner, this.separator(scanner), stops));
    if (!scanner.take(/\[/y)) return isGroup ? scanner.expected('a count, such as [n]') : (body[0] as Slot);
    const count = readRange(scanner);
    scanner.expect(/\]/y, '"]"');
    const separator = scanner.take(/separated by\b/y)
      ? scanner.quoted() || scanner.expected('text in quotes')
      : ' ';
    if (body.some(takesLine)) scanner.fail('a value that takes the rest of the line cannot repeat within it');
    return { kind: 'repeat', count, body, separator, place: scanner.place };
  }

  private row(scanner: Scanner): Part[] {
    const between = scanner.rest.replace(/separated by\s*"(.*?)"|"(?:[^"\\]|\\.)*"|\[.*?\]/g, '$1');
    const stops = between.replace(/[\p{L}\p{N}_\s()]/gu, '');
    const parts: (Slot | Repeat)[] = [];
    while (scanner.rest !== '') {
      const last = parts.at(-1);
      if (takesLine(last)) scanner.fail('nothing can follow a value that takes the rest of the line');
      const next = this.item(scanner, this.separator(scanner), stops);
      if (last?.kind === 'repeat' && isOpen(last.count)) {
        const words = next.kind === 'value' && next.field.kind === 'choice' ? next.field.words : [];
        if (words.length !== 1 || scanner.rest !== '')
          scanner.fail('only one word in quotes can follow a row whose length is open');
        parts[parts.length - 1] = { ...last, until: words[0] };
      }
      parts.push(next);
    }
    return parts;
  }
}

export function readLayout(input: string, fields: ReadonlyMap<string, Field>): Part[] {
  const lines = linesOf(input);
  if (lines.length === 0) throw new FormatError(['input', 0], 'it has no lines');
  return new LayoutReader(fields).block(lines);
}
