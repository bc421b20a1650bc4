/** Guesses the format of an input from samples. A guess must fail no right program, so it allows nothing that they do not show. */
import type { Format, FormatSource } from '../format.ts';
import { InputError, parseInput } from '../parse.ts';
import { type Ask, followsCount, needsLineBreak, poolAlike } from './ask.ts';
import { type Condition, Draft, formatOf } from './draft.ts';
import { keepLaws } from './laws.ts';
import { columnsOf, sizesOf } from './layout.ts';
import { namesFor } from './names.ts';
import { type State, searchLayouts } from './search.ts';
import { type Widening, wideningsOf } from './wider.ts';

export interface Sample {
  readonly name: string;
  readonly text: string;
}

/** What is known of the solution. */
export interface Hints {
  /** The variables that it reads into, in the order of its source. */
  readonly names?: readonly string[];
  /** The words that it has in quotes. */
  readonly keywords?: readonly string[];
  readonly readsToEnd?: boolean;
  /** It reads a line as it is, spaces and all. */
  readonly readsLines?: boolean;
  readonly ask?: Ask;
}

export interface Defeat {
  readonly sample: string;
  readonly line: number;
  readonly cause: string;
}

export interface Inferred {
  /** After a defeat, it is as much as was understood, if anything was. */
  readonly source?: FormatSource;
  readonly defeat?: Defeat;
  /** Why a value is as it is, by its name. */
  readonly notes: Readonly<Record<string, string>>;
  readonly conditions: readonly Condition[];
  readonly wider: readonly Widening[];
}

/** A sample that is the odd one out is looked for among so many. */
const MAX_ODD = 12;

function draftsOf(layouts: readonly State[], texts: readonly string[], { names, keywords }: Hints): Draft[] {
  const drafts = layouts.map(({ shape }) => Draft.of(shape, namesFor(shape, names), texts, keywords));
  return drafts.filter((draft) => draft.values.length > 0 && draft.holds());
}

/** Where a count fits every sample but one, that one is more likely mistyped than the count is chance. */
function oddOneOut(samples: readonly Sample[], hints: Hints, isLost: boolean): [Draft, Defeat] | undefined {
  for (const odd of samples.length > 2 ? samples.slice(0, MAX_ODD).reverse() : []) {
    const texts = samples.filter((each) => each !== odd).map(({ text }) => text);
    const [best] = searchLayouts(texts).layouts;
    if (!best || best.isLoose) continue;
    const isPlain = columnsOf(best.shape).every(({ counts }) => counts.every(({ length }) => length === 1));
    const isCounted = isPlain && [...sizesOf(best.shape)].some((size) => new Set(size.texts).size > 1);
    const [draft] = isCounted || isLost ? draftsOf([best], texts, hints) : [];
    try {
      if (draft) parseInput(formatOf(draft.source) as Format, odd.text, 'shape');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const cause = `it is not laid out like the other samples: ${error.message}`;
      return [draft as Draft, { sample: odd.name, line: error.line, cause }];
    }
  }
  return undefined;
}

function lostAt(samples: readonly Sample[], hints: Hints, { shape, read }: State): Inferred {
  const left = samples.map(({ text }, at) => text.trimEnd().split('\n').length - (read[at] as number));
  const at = left.indexOf(Math.max(...left));
  const cause = samples.some(({ text }) => text.trim())
    ? 'no layout was found that fits all the samples from this line on'
    : 'the samples are empty';
  const defeat = { sample: samples[at]?.name ?? '', line: (read[at] as number) + 1, cause };
  const source = shape.length > 0 ? Draft.of(shape, namesFor(shape, hints.names), []).source : undefined;
  return { source, defeat, notes: {}, conditions: [], wider: [] };
}

/** `3 1 2 3` is four values or a count and its list. If every sample begins with 3, only the solution knows. */
async function likeliest(simplest: Draft, texts: readonly string[], hints: Hints): Promise<Draft> {
  if (!hints.ask) return simplest;
  const [counted] = draftsOf(searchLayouts(texts, { ...hints, trustsCounts: true }).layouts, texts, hints);
  const sizes = ({ values }: Draft): number => values.filter(({ isSize }) => isSize).length;
  return counted && sizes(counted) > sizes(simplest) && (await followsCount(counted, hints.ask))
    ? counted
    : simplest;
}

/** A word alone on its line generates the same inputs as a line, which also reads a teacher's other tests. */
function takeLines({ values, source }: Draft): void {
  for (const value of values)
    if (
      value.guess.kind === 'word' &&
      value.guess.length !== '1' &&
      source.input.split('\n').includes(value.name)
    )
      value.guess = { ...value.guess, kind: 'line' };
}

export function resultOf(draft: Draft): Inferred {
  const noted = draft.values.map(({ name, notes, column, peers, guess }) => {
    if ('note' in guess) return [name, guess.note];
    const isConstant = !peers && new Set(column.texts).size === 1;
    return [name, [...(isConstant ? ['the same in every sample'] : []), ...notes].join('; ')];
  });
  const notes = Object.fromEntries(noted.filter(([, note]) => note !== ''));
  return { source: draft.source, notes, conditions: draft.conditions, wider: wideningsOf(draft) };
}

/** The source that it gives without a defeat can be read, and takes every sample. */
export async function inferFormat(given: readonly Sample[], hints: Hints = {}): Promise<Inferred> {
  const samples = given.map(({ name, text }) => ({
    name,
    text: text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'),
  }));
  const texts = samples.map(({ text }) => text);
  const { layouts, furthest } = searchLayouts(texts, hints);
  const drafts = draftsOf(layouts, texts, hints);
  const isDoubtful = drafts.length === 0 || (layouts[0]?.isLoose && !hints.readsToEnd);
  const odd = isDoubtful ? oddOneOut(samples, hints, drafts.length === 0) : undefined;
  if (odd) return { ...resultOf(odd[0]), defeat: odd[1] };
  if (drafts.length === 0) return lostAt(samples, hints, furthest);

  const draft = await likeliest(drafts[0] as Draft, texts, hints);
  if (hints.ask) await poolAlike(draft, hints.ask);
  if (hints.ask && draft.ending === 'either' && (await needsLineBreak(draft, hints.ask)))
    draft.ending = undefined;
  keepLaws(draft);
  if (hints.readsLines) takeLines(draft);
  return resultOf(draft);
}
