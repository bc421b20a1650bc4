/** The simplest shape of one line that fits it wherever it comes in the samples. */
import { groupBy, sum } from '../../base/lists.ts';
import { counterFor, doubtOf, extremes, isCount, type Known, type Scope, withUsed } from './counts.ts';
import { type Block, type Column, type Item, spanText } from './layout.ts';

export interface Line {
  readonly text: string;
  readonly words: readonly string[];
}

/** The same place in each sample, or in each round of a loop. */
export interface Places {
  readonly known: Known;
  readonly scopes: readonly (Scope | undefined)[];
}

export interface Fit<Shape> extends Places {
  readonly shape: Shape;
  readonly cost: number;
  /** Something in it has a length that nothing explains. */
  readonly isLoose?: boolean;
}

type Rows = readonly (readonly string[])[];

const COST = {
  line: 0.6,
  value: 0.4,
  row: 0.5,
  group: 0.8,
  mixed: 3,
  listed: 7,
  open: 5,
  text: 5.5,
  commands: 3,
};
/** More values than this in a line are a row, even if no count says so. */
const MAX_VALUES = 8;
const MAX_LEADING = 4;
const MAX_GROUP = 3;
const MAX_COMMANDS = 12;
const SEPARATORS = [', ', ',', '; ', ';', '|'];

export const isNumeric = (text: string): boolean => /^[-+]?\d+(\.\d+)?$/.test(text);

export function cheapest<Each extends { cost: number }>(
  all: readonly (Each | undefined)[],
): Each | undefined {
  return all.reduce((best, each) => (each && (!best || each.cost < best.cost) ? each : best), undefined);
}

/** Numbers among words, or a list within a word, speak of a wrong shape. */
function mixing({ texts }: Column): number {
  if (texts.every(isNumeric)) return 0;
  return texts.some((text) => /\d[,;|]-?\d/.test(text))
    ? COST.listed
    : texts.some(isNumeric)
      ? COST.mixed
      : 0;
}

/** A whole number may count something later. */
function withValue(fit: Fit<Item[]>, texts: readonly string[], before: string): Fit<Item[]> {
  const column = { texts };
  const counts = texts.every(isCount);
  return {
    ...fit,
    shape: [...fit.shape, { kind: 'value', column, before }],
    cost: fit.cost + COST.value + mixing(column),
    known: counts ? { ...fit.known, columns: [...fit.known.columns, column] } : fit.known,
    scopes: counts
      ? fit.scopes.map((outer, at) => ({ column, value: Number(texts[at]), outer }))
      : fit.scopes,
  };
}

function withValues(fit: Fit<Item[]>, rows: Rows, count: number, before: string): Fit<Item[]> {
  const columns = Array.from({ length: count }, (_, at) => rows.map((row) => row[at] as string));
  return columns.reduce((sofar, texts) => withValue(sofar, texts, before), fit);
}

/** The rows hold nothing but what repeats. */
function withRow(fit: Fit<Item[]>, rows: Rows, width: number, separator: string): Fit<Item[]> | undefined {
  const counts = rows.map(({ length }) => length / width);
  const [least, most] = extremes(counts);
  if (!counts.every(Number.isInteger) || most === 0) return undefined;
  const counter = counterFor(fit.known, fit.scopes, counts);
  if (!counter && least === most && most * width <= MAX_VALUES) return undefined;
  const group = Array.from({ length: width }, (_, at) => ({
    texts: rows.flatMap((row) => row.filter((_word, place) => place % width === at)),
  }));
  const count = counter?.count ?? [spanText(least, most)];
  const isLoose = !counter && least < most;
  const unexplained = isLoose ? COST.open + Math.log2(rows.length) + (least === 0 ? 2 : 0) : 2.5;
  // A few values that always come together are more often a record than a list.
  const isSuspect = fit.shape.length > 0 || (fit.known.inLoop && most <= MAX_LEADING);
  const luck = least === most && isSuspect && !fit.known.trustsCounts ? COST.value * most * width : 0;
  const doubt = counter ? doubtOf(counts, counter, fit.known) + luck : unexplained;
  return {
    ...{ ...fit, isLoose, known: withUsed(fit.known, count) },
    shape: [...fit.shape, { kind: 'row', group, count, before: separator, separator }],
    cost: fit.cost + COST.row + doubt + COST.group * (width - 1) + sum(group.map(mixing)),
  };
}

function* endings(fit: Fit<Item[]>, rows: Rows, separator: string): Generator<Fit<Item[]> | undefined> {
  const [least, most] = extremes(rows.map(({ length }) => length));
  for (let width = 1; width <= MAX_GROUP; width++) yield withRow(fit, rows, width, separator);
  for (let after = 1; after <= Math.min(2, least) && least < most; after++) {
    const [heads, tails] = [rows.map((row) => row.slice(0, -after)), rows.map((row) => row.slice(-after))];
    const row = withRow(fit, heads, 1, separator);
    const text = tails[0]?.[0] as string;
    if (row && !row.isLoose) yield withValues({ ...row, cost: row.cost + 1 }, tails, after, separator);
    else if (row && after === 1 && tails.every(([each]) => each === text) && !heads.flat().includes(text))
      yield { ...row, shape: [...row.shape, { kind: 'word', text, before: separator }], cost: row.cost - 3 };
  }
}

function shapeOf(start: Fit<Item[]>, rows: Rows, separator: string): Fit<Item[]> | undefined {
  const [least, most] = extremes(rows.map(({ length }) => length));
  const fits = [least === most && most <= MAX_VALUES ? withValues(start, rows, most, separator) : undefined];
  for (let leading = 0; leading <= Math.min(least, MAX_LEADING) && leading < most; leading++) {
    const fit = withValues(start, rows, leading, separator);
    const rest = rows.map((row) => row.slice(leading));
    fits.push(...endings(fit, rest, separator));
    // A second row may follow the first, as when a whole input is on one line.
    const last = fit.shape.at(-1);
    if (least === most || last?.kind !== 'value' || start.shape.length > 1 + MAX_LEADING) continue;
    const counts = last.column.texts.map(Number);
    if (leading === 0 || !rest.every(({ length }, at) => length > (counts[at] as number))) continue;
    const heads = rest.map((row, at) => row.slice(0, counts[at]));
    const row = withRow({ ...fit, cost: fit.cost + 1 }, heads, 1, separator);
    const tails = rest.map((each, at) => each.slice(counts[at]));
    const whole = row && !row.isLoose ? shapeOf(row, tails, separator) : undefined;
    if (!whole?.isLoose) fits.push(whole);
  }
  return cheapest(fits);
}

/** A few values, perhaps, and then text. */
function textOf(start: Fit<Item[]>, lines: readonly Line[]): Fit<Item[]> | undefined {
  const [least] = extremes(lines.map(({ words }) => words.length));
  let leading = 0;
  while (leading < least - 1 && lines.every(({ words }) => isNumeric(words[leading] as string))) leading++;
  const rows = lines.map(({ words }) => words);
  if (leading > MAX_LEADING || rows.every((row) => row.every(isNumeric))) return undefined;
  const fit = withValues(start, rows, leading, ' ');
  const head = new RegExp(`^(\\S+\\s+){${leading}}`);
  const column = { texts: lines.map(({ text }) => text.replace(head, '')), isLine: true };
  // Many numbers among the words speak of a structure that was not understood.
  const words = rows.flatMap((row) => row.slice(leading));
  const numeric = words.filter(isNumeric).length / words.length;
  const isListed = lines.every(({ text }) => /^[-\d.,;| ]*$/.test(text));
  const cost =
    fit.cost +
    (isListed ? COST.listed : COST.text) +
    (numeric > 0.4 ? 3 * numeric + Math.log2(lines.length) + 2 : 0);
  return { ...fit, shape: [...fit.shape, { kind: 'value', column, before: ' ' }], cost };
}

function itemsOf(lines: readonly Line[], places: Places): Fit<Item[]> | undefined {
  const start = { known: places.known, scopes: places.scopes, shape: [], cost: COST.line };
  const separated = SEPARATORS.filter((each) => lines.some(({ text }) => text.includes(each))).map((each) => {
    const rows = lines.map(({ text }) => (text === '' ? [] : text.split(each)));
    const isPlain = rows.every((row) => row.every((word) => /^[^\s,;|]+$/.test(word)));
    return isPlain ? shapeOf({ ...start, cost: COST.line - 2 }, rows, each) : undefined;
  });
  const rows = lines.map(({ words }) => words);
  const best = cheapest([...separated, shapeOf(start, rows, ' '), textOf(start, lines)]);
  return best && { ...best, cost: Math.max(COST.line, best.cost) };
}

/** Lines whose first word says what follows it. */
function commandsOf(lines: readonly Line[], places: Places): Fit<Block> | undefined {
  const groups = [...groupBy(lines.keys(), (at) => lines[at]?.words[0] ?? '')];
  const isCommand = ([word]: (typeof groups)[number]): boolean => /^(\D\S*|\d)$/.test(word);
  const takesNumbers = lines.every(({ words }) => words.every((word, at) => isNumeric(word) === at > 0));
  const recur = places.known.inLoop && groups.length <= lines.length * 0.6;
  if (groups.length < 2 || groups.length > MAX_COMMANDS || !groups.every(isCommand)) return undefined;
  if (!recur && !(takesNumbers && lines.some(({ words }) => words.length > 1))) return undefined;
  const fits = groups.sort().map(([text, all]) => {
    const rest = all.map((at) => lines[at] as Line);
    const fit = itemsOf(
      rest.map((line) => ({ text: line.text.slice(text.length).trim(), words: line.words.slice(1) })),
      { ...places, scopes: all.map((at) => places.scopes[at]) },
    );
    const items: Item[] = [{ kind: 'word', text, before: ' ' }];
    const following = fit?.shape.map((item, at) => (at === 0 ? { ...item, before: ' ' } : item)) ?? [];
    return { items: [...items, ...following], cost: fit && !fit.isLoose ? fit.cost : Infinity };
  });
  const cost = COST.commands + sum(fits.map((fit) => fit.cost)) / 2;
  const shape: Block = { kind: 'commands', lines: fits.map(({ items }) => items) };
  return cost < Infinity ? { known: places.known, scopes: places.scopes, shape, cost } : undefined;
}

export function fitLine(lines: readonly Line[], places: Places): Fit<Block> | undefined {
  const items = itemsOf(lines, places);
  const line: Fit<Block> | undefined = items && { ...items, shape: { kind: 'line', items: items.shape } };
  const mayCommand = (line?.cost ?? Infinity) > COST.commands + 2;
  return cheapest([line, mayCommand ? commandsOf(lines, places) : undefined]);
}
