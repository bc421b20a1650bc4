/** A description while it is being narrowed. Nothing goes into it that a sample breaks. */
import fc from 'fast-check';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { type Format, FormatError, type FormatSource } from '../format.ts';
import { generateInput } from '../generate/generate.ts';
import type { Cell, Input } from '../input.ts';
import { InputError, parseInput, tryInput } from '../parse.ts';
import { readFormat } from '../syntax/read-format.ts';
import { type Guess, guessOf, guessText } from './fields.ts';
import { type Block, columnsOf, layoutLines, type Names, type Placed, sizesOf } from './layout.ts';

export interface Value extends Placed {
  readonly name: string;
  isSize: boolean;
  guess: Guess;
  /** What follows the kind, such as `sorted`. */
  readonly laws: string[];
  readonly notes: string[];
  /** The values that the solution treats like this one, itself included. */
  peers?: readonly Value[];
}

export interface Condition {
  readonly text: string;
  readonly note: string;
}

export const isWhole = ({ guess }: Value): boolean => guess.kind === 'number' && guess.places[1] === 0;

export function formatOf(source: FormatSource): Format | undefined {
  try {
    return readFormat(source);
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** Up to `count` small inputs. The same format always gives the same. */
export function someInputs(format: Format, count: number): string[] {
  const random = new fc.Random(xoroshiro128plus(1));
  return Array.from({ length: count }, (_, at) =>
    generateInput(format, random, { values: at % 2 ? 'any' : 'apart', room: 2 + (at % 5) }),
  ).filter((each) => typeof each === 'string');
}

export class Draft {
  readonly conditions: Condition[] = [];
  ending: FormatSource['ending'];
  /** The shortest first, which refute a guess soonest. */
  readonly texts: readonly string[];
  private parsed: readonly Input[] | undefined;

  /** `laidOut` adds the layout to the other parts of a format. */
  constructor(
    readonly values: readonly Value[],
    texts: readonly string[],
    readonly keywords: readonly string[],
    private readonly laidOut: (parts: Omit<FormatSource, 'input'>) => FormatSource,
  ) {
    this.texts = texts.toSorted((one, other) => one.length - other.length);
  }

  static of(
    blocks: readonly Block[],
    names: Names,
    texts: readonly string[],
    keywords: readonly string[] = [],
  ): Draft {
    const sizes = sizesOf(blocks);
    const input = `${layoutLines(blocks, names).join('\n')}\n`;
    const values = columnsOf(blocks).map((placed) => ({
      ...{ ...placed, name: names.get(placed.column) as string, laws: [], notes: [] },
      isSize: sizes.has(placed.column),
      guess: guessOf(placed.column, keywords),
    }));
    const draft = new Draft(values, texts, keywords, (parts) => ({ input, ...parts }));
    const ends = texts.filter(Boolean).map((text) => text.endsWith('\n'));
    if (ends.includes(false)) draft.ending = ends.includes(true) ? 'either' : 'none';
    return draft;
  }

  get source(): FormatSource {
    return this.laidOut(this.parts);
  }

  get parts(): Omit<FormatSource, 'input'> {
    const lines = this.values.map(({ name, guess, laws }) => [name, [guessText(guess), ...laws].join(', ')]);
    return {
      values: Object.fromEntries(lines),
      ...(this.conditions.length > 0 && { conditions: this.conditions.map(({ text }) => text) }),
      ...(this.ending && { ending: this.ending }),
    };
  }

  /** Whether it takes every sample, with this condition too. */
  holds(...conditions: string[]): boolean {
    return this.fits({ ...this.source, conditions });
  }

  fits(source: FormatSource): boolean {
    const format = formatOf(source);
    return !!format && this.texts.every((text) => !(tryInput(format, text) instanceof InputError));
  }

  /** Adds the first of these that holds, and says whether one did. */
  require(note: string, ...conditions: string[]): boolean {
    const text = conditions.find((each) => this.holds(each));
    return text !== undefined && this.conditions.push({ text, note }) > 0;
  }

  /** The same for what may follow the kind of a value. */
  restrict(value: Value, ...laws: string[]): boolean {
    return laws.some((law) => {
      value.laws.push(law);
      return this.holds() || !value.laws.pop();
    });
  }

  /** In all samples. */
  cellsOf({ name }: Value): Cell[] {
    const format = this.parsed ? undefined : readFormat(this.source);
    this.parsed ??= this.texts.map((text) => parseInput(format as Format, text));
    return this.parsed.flatMap(({ cells }) => cells.filter(({ slot }) => slot.name === name));
  }
}
