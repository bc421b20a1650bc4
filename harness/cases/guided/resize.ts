/** Makes a list of an input longer or shorter, with its count. */
import { countEach } from '../../base/lists.ts';
import { isNumber, Layout, type Line, type List, lineWith, numeralLike, type Token } from './layout.ts';
import type { Tools } from './proposal.ts';

/** New items repeat one, go on from one in equal steps, or are like the others but differ from all. */
export const STYLES = ['copies', 'steps', 'fresh'] as const;
export type Style = (typeof STYLES)[number];

const MAX_SIZE = 3000;
const MAX_CELLS = 60_000;

/** Where a line ends in two numbers, they are most often a place. */
const placeOf = ({ tokens, shape }: Line): readonly Token[] =>
  shape.endsWith('nn') ? tokens.slice(-2) : tokens.filter(isNumber).slice(-1);

/** Words that no line has together yet, if such can be found. One of them may be held, as with pieces of one colour. */
function renamer(layout: Layout, model: Line, { chance, vocabulary }: Tools): () => [Token, string][] {
  const words = model.tokens.filter((token) => !isNumber(token));
  const choices = words.map((token) => vocabulary.wordsFor(layout, token));
  const taken = new Set(
    layout.lines.map(({ tokens }) => tokens.flatMap((each) => (isNumber(each) ? [] : each.text)).join()),
  );
  const held = chance.between(-1, words.length - 1);
  return () => {
    for (let tries = 0; ; tries++) {
      const picked = words.map(({ text }, at) =>
        at === held && tries < 12 ? text : (chance.pick(choices[at] ?? []) ?? text),
      );
      if (words.length > 0 && tries < 80 && taken.has(picked.join())) continue;
      taken.add(picked.join());
      return words.map((token, at) => [token, picked[at] as string]);
    }
  };
}

function newLines(
  layout: Layout,
  { from, to }: List,
  model: Line,
  amount: number,
  style: Style,
  tools: Tools,
): string[] {
  const { chance } = tools;
  if (style === 'copies') return Array(amount).fill(model.text);
  const place = placeOf(model);
  const taken = new Set(
    layout.lines.map((line) =>
      placeOf(line)
        .map(({ value }) => value)
        .join(),
    ),
  );
  const alike = layout.lines.slice(from, to).filter(({ shape }) => shape === model.shape);
  const placed = layout.lines.filter(
    (line, at) => at > 0 && line.tokens.length > 1 && placeOf(line).length === place.length,
  );
  const origin = placeOf((chance.happens(0.6) && chance.pick(placed)) || model).map(({ value }) => value);
  const stride = chance.pick([1, 1, 2]);
  const step: number[] = place.map(() => stride * chance.between(-1, 1));
  if (!step.some(Boolean)) step[chance.between(0, step.length - 1)] = stride * chance.sign();
  const side = Math.max(
    Math.ceil(Math.sqrt(2 * (layout.lines.length + amount))),
    ...alike.flatMap((line) => placeOf(line).map(({ value }) => value)),
  );
  const rename = renamer(layout, model, tools);
  const lines: string[] = [];
  for (let turn = 1; lines.length < amount; turn++) {
    const values = origin.map((value, at) =>
      style === 'steps' ? value + turn * (step[at] as number) : chance.between(1, side),
    );
    if (place.length > 0 && taken.has(values.join()) && turn < 8 * amount + 20) continue;
    taken.add(values.join());
    const changes = new Map<Token, string>(rename());
    if (style === 'fresh')
      for (const token of model.tokens.filter(isNumber))
        changes.set(token, chance.pick(alike)?.tokens[token.index]?.text ?? token.text);
    for (const [at, token] of place.entries()) changes.set(token, numeralLike(token, values[at] as number));
    lines.push(lineWith(model, changes));
  }
  return lines;
}

/** What a map has only once or twice, such as its start, must not be copied. */
function plainer(layout: Layout, { from, to }: List): (text: string) => string {
  const times = countEach(layout.lines.slice(from, to).flatMap(({ text }) => [...text]));
  const common = [...times].filter(([, count]) => count > 2).map(([character]) => character);
  const floor = common.find((character) => character === '.') ?? common.at(-1);
  return (text) =>
    floor && to - from > 1 ? [...text].map((each) => (common.includes(each) ? each : floor)).join('') : text;
}

function resizedLines(
  layout: Layout,
  list: List,
  lines: string[],
  size: number,
  style: Style,
  tools: Tools,
): void {
  const { chance } = tools;
  const amount = size - list.size;
  if (amount < 0) {
    lines.splice(
      chance.happens(0.5) ? list.to + amount : chance.between(list.from, list.to + amount),
      -amount,
    );
    return;
  }
  const at = chance.between(list.from, list.to - 1);
  const isMap =
    list.size > 1 &&
    layout.lists.some(({ of, from, to }) => of === 'characters' && from <= at && at < to && to - from > 1);
  const added = isMap
    ? Array(amount).fill(plainer(layout, list)(layout.line(at).text))
    : newLines(layout, list, layout.line(at), amount, style, tools);
  lines.splice(isMap || style === 'copies' ? at + 1 : list.to, 0, ...added);
}

function resizedColumns(
  layout: Layout,
  list: List,
  lines: string[],
  size: number,
  style: Style,
  { chance }: Tools,
): void {
  const amount = size - list.size;
  const at = list.skip + chance.between(0, list.size - Math.max(1, -amount));
  const plain = list.of === 'characters' ? plainer(layout, list) : (text: string): string => text;
  const [step, period] = [chance.sign(), chance.between(1, Math.min(4, at + 1 - list.skip))];
  const separator = list.of === 'tokens' ? ' ' : '';
  for (let line = list.from; line < list.to; line++) {
    const cells = (lines[line] as string).split(separator);
    const model = layout.line(line).tokens[at];
    const made = (turn: number): string | undefined => {
      if (style === 'fresh' && list.to - list.from === 1)
        return cells[chance.between(list.skip, cells.length - 1)];
      if (style !== 'steps') return cells[at];
      return list.of === 'tokens' && model && isNumber(model)
        ? numeralLike(model, model.value + step * (turn + 1))
        : cells[at + 1 - period + (turn % period)];
    };
    if (amount < 0) cells.splice(at, -amount);
    else cells.splice(at + 1, 0, ...Array.from({ length: amount }, (_, turn) => plain(made(turn) ?? '')));
    lines[line] = cells.join(separator);
  }
}

/** All of `lists` have one count, or none. Undefined for a size that cannot be had. */
export function resized(
  layout: Layout,
  lists: readonly List[],
  size: number,
  style: Style,
  tools: Tools,
): string | undefined {
  const [{ count, size: old }] = lists as [List];
  const cells = (layout.text.length * size) / Math.max(1, old);
  if (
    !Number.isInteger(size) ||
    size < 0 ||
    size > MAX_SIZE ||
    size === old ||
    (old > 2 && cells > 4 * MAX_CELLS)
  )
    return undefined;
  const lines = layout.linesWith(new Map(count && [[count, numeralLike(count, size)]]));
  for (const list of lists.filter(({ of }) => of !== 'lines'))
    resizedColumns(layout, list, lines, size, style, tools);
  const rows = lists.filter(({ of }) => of === 'lines');
  const widened = rows.length < lists.length ? new Layout(layout.joined(lines)) : layout;
  // A square grows with the square of its count, and making one only to drop it takes seconds.
  const widths = rows.map(({ from }) => widened.lines[from]?.text.length ?? 0);
  if (size * Math.max(0, ...widths) > 4 * MAX_CELLS) return undefined;
  for (const list of rows.sort((first, second) => second.from - first.from))
    resizedLines(widened, list, lines, size, style, tools);
  const text = layout.joined(lines);
  return text.length > MAX_CELLS ? undefined : text;
}

/** The ways to give a count another value: each of its lists alone, and then all of them, as in a square or two rows of one length. */
export function* recounted(layout: Layout, count: Token, size: number, tools: Tools): Generator<string> {
  const lists = tools.chance.shuffled(layout.lists.filter((list) => list.count === count));
  const apart = lists.filter(
    (list, at) =>
      !lists
        .slice(0, at)
        .some((other) => other.of === list.of && other.from < list.to && list.from < other.to),
  );
  for (const some of [...lists.slice(0, 4).map((list) => [list]), ...(apart.length > 1 ? [apart] : [])]) {
    for (const style of ['fresh', 'copies'] as const) {
      const text = resized(layout, some, size, style, tools);
      if (text !== undefined) yield text;
    }
  }
}
