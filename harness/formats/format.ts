/** What an input looks like, once its description has been read. docs/descriptions.md gives the language. */

/** The part of a description that speaks of the input, as it is written. */
export interface FormatSource {
  readonly input: string;
  readonly values?: Readonly<Record<string, string | number>>;
  readonly conditions?: readonly string[];
  /** How many invalid values an input may have. With `several`, each line may have one. */
  readonly invalid?: 'one' | 'several';
  readonly ending?: 'newline' | 'none' | 'either';
  /** How an input is written, where that is not as its lines. */
  readonly notation?: Notation;
}

/** Between the text of an input and the texts of its values, in the order of the layout. */
export interface Notation {
  /** A value that the text leaves open is undefined. A text by itself says why the input cannot be read. */
  read(text: string): readonly (string | undefined)[] | string;
  write(texts: readonly string[]): string;
}

/** A place in a `FormatSource`: a key, then a line of `input`, a name, or the position of a condition. */
export type Place = readonly ['input' | 'conditions', number] | readonly ['values', string];

export class FormatError extends Error {
  constructor(
    readonly place: Place,
    cause: string,
  ) {
    super(cause);
  }
}

export type Formula =
  | { readonly kind: 'constant'; readonly value: bigint | number | string }
  | { readonly kind: 'name'; readonly name: string }
  /** Operators are calls too, named by their sign. */
  | { readonly kind: 'call'; readonly name: string; readonly args: readonly Formula[] }
  /** A function of whole lists. */
  | {
      readonly kind: 'list';
      readonly name: string;
      readonly of: readonly string[];
      readonly wanted?: Formula;
    };

/** Both ends belong to it. One formula is at both ends where there is no choice. */
export interface Range {
  readonly low: Formula;
  readonly high: Formula;
}

export type Kind =
  | {
      readonly kind: 'number';
      readonly range: Range;
      readonly places: readonly [least: number, most: number];
      /** It is written with zeros in front, to so many digits. A cell holds it without them. */
      readonly width?: number;
    }
  | { readonly kind: 'choice'; readonly words: readonly string[] }
  | { readonly kind: 'word' | 'line'; readonly characters: readonly string[]; readonly length: Range }
  | { readonly kind: 'pattern'; readonly pattern: RegExp; readonly takesLine: boolean };

export type Field = Kind & {
  readonly excluded: readonly string[];
  readonly invalid: readonly Formula[];
  readonly place: Place;
};

export interface Slot {
  readonly kind: 'value';
  /** That of a fixed word or a command begins with `#`. */
  readonly name: string;
  readonly field: Field;
  /** What stands between it and an earlier value of its line. */
  readonly before: string;
  /** The punctuation of its line, at which a value ends. */
  readonly stops: string;
  readonly place: Place;
}

export interface Repeat {
  readonly kind: 'repeat';
  readonly count: Range;
  readonly body: readonly Part[];
  /** Between the rounds of a row. A loop of whole lines has none. */
  readonly separator?: string;
  /** Where the count is open, it ends when the rest of the line is this; or else with the line, or the input. */
  readonly until?: string;
  /** Or it ends at a line that does not begin with its first value. */
  readonly whileFits?: boolean;
  readonly place: Place;
}

export interface Branch {
  readonly kind: 'branch';
  readonly test: Formula;
  readonly yes: readonly Part[];
  readonly no: readonly Part[];
  readonly place: Place;
}

/** A condition, at the first point where all that it speaks of is known. */
export interface Check {
  readonly kind: 'check';
  readonly formula: Formula;
  readonly text: string;
  /** It holds for every round of these loops, each inside the one before. */
  readonly over: readonly Repeat[];
  readonly place: Place;
}

export type Part = Slot | Repeat | Branch | Check | { readonly kind: 'newline' };

/** Where a name lives. */
export interface Home {
  readonly field: Field;
  /** The rows and loops around it, the outermost first. */
  readonly loops: readonly Repeat[];
  /** How many of those lie around its list. */
  readonly listDepth: number;
  /** A count or a length rests on it. */
  readonly isSize: boolean;
}

export interface Format {
  readonly source: FormatSource;
  readonly parts: readonly Part[];
  readonly homes: ReadonlyMap<string, Home>;
  readonly checks: readonly Check[];
}

export const isOpen = ({ low, high }: Range): boolean => low !== high;
export const isNamed = ({ name }: Slot): boolean => !name.startsWith('#');

export function* partsOf(formula: Formula): Generator<Formula> {
  yield formula;
  if (formula.kind === 'call') for (const each of formula.args) yield* partsOf(each);
  if (formula.kind === 'list' && formula.wanted) yield* partsOf(formula.wanted);
}

/** The names that formulas use, lists included. */
export function namesIn(...formulas: readonly Formula[]): string[] {
  return formulas
    .flatMap((formula) => [...partsOf(formula)])
    .flatMap((each) => (each.kind === 'name' ? each.name : each.kind === 'list' ? each.of : []));
}

/** The bounds of a number, or the length of a text. */
export function rangeOf(field: Kind): Range | undefined {
  return 'range' in field ? field.range : 'length' in field ? field.length : undefined;
}

/** Its small letters, if it has enough of them to be prose. */
export function plainLetters(field: Kind): string[] {
  const letters = 'characters' in field ? field.characters.filter((each) => /\p{Ll}/u.test(each)) : [];
  return letters.length >= 20 ? letters : [];
}
