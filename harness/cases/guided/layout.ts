/** The structure that an input's text shows by itself: lines, the values in them, and lists with their counts. */

export interface Token {
  readonly text: string;
  readonly line: number;
  /** Its offset in the line. */
  readonly start: number;
  /** Among the tokens of its line, from the first and from the last. */
  readonly index: number;
  readonly fromEnd: number;
  /** NaN for a word. */
  readonly value: number;
}

export interface Line {
  readonly text: string;
  readonly tokens: readonly Token[];
  /** A letter for each token: `n` for a number, `w` for a word. */
  readonly shape: string;
}

/** The lines `from` up to `to`; or in each of them, the tokens after the first `skip`, or the characters. */
export interface List {
  readonly of: 'lines' | 'tokens' | 'characters';
  readonly from: number;
  readonly to: number;
  readonly skip: number;
  readonly size: number;
  /** An earlier number that equals its size. That may be chance, so a list is also given without one. */
  readonly count?: Token;
}

const NUMERAL = /^-?\d{1,15}(\.\d{1,9})?$/;
/** Such as `12:30` or `(3,4)`. */
const JOINED = /^[-(]*\d+([-,:;/.()]+\d+)+[,;)]*$|^\(?-?\d+[,;:)]$|^\(-?\d+$/;
const JOINER = /[-,:;/.()]/;
/** Counts are looked for among so many of the first numbers, and just before their lists. */
const HEADER = 6;
/** A longer line of numbers and words is no record. */
const MAX_FIELDS = 10;

/** With spaces for what joins its numbers, so that each keeps its offset. */
const parted = (field: string): string =>
  NUMERAL.test(field) || !JOINED.test(field) ? field : field.replace(/(?<=\d)-|-(?!\d)|[^-\d]/g, ' ');

function lineOf(text: string, line: number): Line {
  const spaced = JOINER.test(text) ? text.replace(/\S+/g, parted) : text;
  const parts = spaced.match(/\S+/g) ?? [];
  let shape = '';
  let end = 0;
  const tokens = parts.map((own, index): Token => {
    const start = spaced.indexOf(own, end);
    const isNumeral = NUMERAL.test(own);
    end = start + own.length;
    shape += isNumeral ? 'n' : 'w';
    return {
      text: own,
      line,
      start,
      index,
      fromEnd: parts.length - 1 - index,
      value: isNumeral ? Number(own) : Number.NaN,
    };
  });
  return { text, tokens, shape };
}

export function isNumber({ value }: Token): boolean {
  return !Number.isNaN(value);
}

/** With the old one's decimal places, or its zeros in front. */
export function numeralLike({ text }: Token, value: number): string {
  const point = text.indexOf('.');
  const numeral =
    point < 0
      ? String(Math.round(value))
      : value.toFixed(text.length - point - 1).replace(/^-(?=[0.]+$)/, '');
  return text[0] === '0' && point !== 1 && value >= 0 ? numeral.padStart(text.length, '0') : numeral;
}

export function lineWith({ text, tokens }: Line, changes: ReadonlyMap<Token, string>): string {
  let line = '';
  let end = 0;
  for (const token of tokens) {
    const change = changes.get(token);
    if (change === undefined) continue;
    line += text.slice(end, token.start) + change;
    end = token.start + token.text.length;
  }
  return line + text.slice(end);
}

export class Layout {
  readonly lines: readonly Line[];
  readonly numbers: readonly Token[];
  private readonly ending: string;
  private known: readonly List[] | undefined;

  /** Lines that `before` has in the same place are not read again. */
  constructor(
    readonly text: string,
    readonly task: string = '',
    before: readonly Line[] = [],
  ) {
    this.ending = text.endsWith('\n') ? '\n' : '';
    const texts = text.slice(0, text.length - this.ending.length).split('\n');
    this.lines = texts.map((own, at) => (before[at]?.text === own ? before[at] : lineOf(own, at)));
    this.numbers = this.tokensWhere(isNumber);
  }

  get tokens(): readonly Token[] {
    return this.tokensWhere(() => true);
  }

  get words(): readonly Token[] {
    return this.tokensWhere((token) => !isNumber(token));
  }

  after(edited: string): Layout {
    return new Layout(edited, this.task, this.lines);
  }

  get lists(): readonly List[] {
    this.known ??= this.runs().flatMap(([from, to]) => this.listsIn(from, to));
    return this.known;
  }

  line(at: number): Line {
    return this.lines[at] as Line;
  }

  linesWith(changes: ReadonlyMap<Token, string>): string[] {
    const changed = new Set<number>();
    for (const { line } of changes.keys()) changed.add(line);
    return this.lines.map((line, at) => (changed.has(at) ? lineWith(line, changes) : line.text));
  }

  joined(lines: readonly string[]): string {
    return lines.join('\n') + this.ending;
  }

  with(changes: ReadonlyMap<Token, string>): string {
    return this.joined(this.linesWith(changes));
  }

  withValues(changes: Iterable<readonly [Token, number]>): string {
    const numerals = new Map<Token, string>();
    for (const [token, value] of changes) numerals.set(token, numeralLike(token, value));
    return this.with(numerals);
  }

  /** The name of its place, which the same field of another input shares. */
  slotOf({ line, index }: Token): string {
    const { shape } = this.line(line);
    const isRow = shape.length > (/^(n+|w+)$/.test(shape) ? HEADER : MAX_FIELDS);
    const place = isRow ? shape[index] : `${shape}${index}`;
    return `${this.task} ${line === 0 || (line < 3 && shape.length === 1) ? line : ''} ${place}`;
  }

  private tokensWhere(fits: (token: Token) => boolean): Token[] {
    const tokens: Token[] = [];
    for (const line of this.lines) for (const token of line.tokens) if (fits(token)) tokens.push(token);
    return tokens;
  }

  /** Lines of one shape that follow each other; those without the first, which may be their header; and all after a header. */
  private runs(): [number, number][] {
    const end = this.lines.length;
    const runs = new Map<number, [number, number]>();
    const add = (from: number, to: number): unknown => runs.set(from * (end + 1) + to, [from, to]);
    for (let from = 0, to = 1; to <= end; to++) {
      if (this.lines[to]?.shape === this.line(from).shape) continue;
      add(from, to);
      if (to - from > 1) add(from + 1, to);
      if (to - from > 2) add(from, to - 1);
      from = to;
    }
    for (let from = 1; from < Math.min(4, end); from++) add(from, end);
    return [...runs.values()];
  }

  private listsIn(from: number, to: number): List[] {
    const lines = this.lines.slice(from, to);
    const { tokens, text, shape } = this.line(from);
    const header = this.numbers.slice(0, HEADER).filter(({ line }) => line < from);
    const before = this.lines[from - 1]?.tokens.slice(-3).filter((token) => !header.includes(token));
    const near = header.concat(before ?? []);
    const lists: List[] = [];
    const add = (of: List['of'], size: number, alsoWithoutCount: boolean): void => {
      for (const count of near) if (count.value === size) lists.push({ of, from, to, skip: 0, size, count });
      if (alsoWithoutCount) lists.push({ of, from, to, skip: 0, size, count: undefined });
    };

    add('lines', to - from, from > 0 || to > 1);
    if (lines.every((line) => line.shape === shape) && /^(n+|w+)$/.test(shape))
      add('tokens', shape.length, shape.length > 4);
    const [first] = tokens;
    if (to - from === 1 && first?.value === tokens.length - 1 && first.value > 0)
      lists.push({ of: 'tokens', from, to, skip: 1, size: first.value, count: first });
    if (text !== '' && lines.every((line) => line.text.length === text.length) && /^(w+|n)$/.test(shape))
      add('characters', text.length, shape !== 'n');
    return lists;
  }
}
