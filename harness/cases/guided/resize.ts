/** Makes a list of an input longer or shorter, with its count. */
import { times } from '../../base/lists.ts';
import type { Chance } from './chance.ts';
import { isNumber, type Layout, type List, lineWith, numeralLike, type Token } from './layout.ts';
import { newLines, type Style } from './new-lines.ts';
import type { Tools } from './proposal.ts';

const MAX_SIZE = 3000;
const MAX_CHARACTERS = 16_000;

/** What a map has only once or twice, such as its start, must not be copied. */
function plainer(layout: Layout, { from, to }: List): (text: string) => string {
  if (to - from < 2) return (text) => text;
  const map = layout.lines
    .slice(from, to)
    .map(({ text }) => text)
    .join('');
  const isRare = (character: string): boolean =>
    map.indexOf(character, map.indexOf(character) + 1) === map.lastIndexOf(character) ||
    map.indexOf(character) === map.lastIndexOf(character);
  const [rare, common] = [true, false].map((wanted) =>
    [...new Set(map)].filter((each) => isRare(each) === wanted),
  ) as [string[], string[]];
  const floor = common.includes('.') ? '.' : common.at(-1);
  return (text) => (floor ? rare.reduce((plain, each) => plain.replaceAll(each, floor), text) : text);
}

const periodUpTo = (most: number, chance: Chance): number => Math.min(most, chance.pick([2, 2, 2, 3, 4]));

/** The places that follow a map keep to their cells, when rows or columns come in after this one. */
function shiftPlaces(
  layout: Layout,
  { to }: List,
  lines: string[],
  fromEnd: number,
  at: number,
  by: number,
): void {
  for (const [index, line] of layout.lines.entries()) {
    const token = index >= to && line.shape.endsWith('nn') ? line.tokens.at(-1 - fromEnd) : undefined;
    if (token && token.value > at) lines[index] = lineWith(line, new Map([[token, `${token.value + by}`]]));
  }
}

function resizeLines(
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
  const { text, shape } = layout.line(at);
  const isMap =
    list.size > 1 &&
    /^(w+|n)$/.test(shape) &&
    layout.lines.slice(list.from, list.to).every((line) => line.text.length === text.length);
  if (isMap && style === 'copies') shiftPlaces(layout, list, lines, 1, at - list.from, amount);
  if (style === 'cycles') {
    const cycle = lines.slice(at + 1 - periodUpTo(at + 1 - list.from, chance), at + 1);
    lines.splice(at + 1, 0, ...times(amount, (turn) => cycle[turn % cycle.length] as string));
  } else if (style === 'copies' || (isMap && (shape !== 'n' || text.length > 9)))
    lines.splice(
      at + 1,
      0,
      ...Array(amount).fill(isMap && shape !== 'n' ? plainer(layout, list)(text) : text),
    );
  else lines.splice(list.to, 0, ...newLines(layout, list, at, amount, style, tools));
}

function resizeColumns(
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
  const [step, period] = [chance.sign(), periodUpTo(at + 1 - list.skip, chance)];
  if (list.of === 'characters' && style === 'copies' && amount > 0)
    shiftPlaces(layout, list, lines, 0, at, amount);
  const separator = list.of === 'tokens' ? ' ' : '';
  for (let line = list.from; line < list.to; line++) {
    const cells = (lines[line] as string).split(separator);
    const model = layout.line(line).tokens[at];
    const made = (turn: number): string | undefined => {
      if (style === 'fresh' && list.to - list.from === 1)
        return cells[chance.between(list.skip, cells.length - 1)];
      if (style === 'copies' || style === 'fresh') return cells[at];
      return style === 'steps' && list.of === 'tokens' && model && isNumber(model)
        ? numeralLike(model, model.value + step * (turn + 1))
        : cells[at + 1 - period + (turn % period)];
    };
    if (amount < 0) cells.splice(at, -amount);
    else cells.splice(at + 1, 0, plain(times(amount, made).join(separator)));
    lines[line] = cells.join(separator);
  }
}

function lengthAfter(layout: Layout, lists: readonly List[], size: number): number {
  const [{ from, to, size: old }] = lists as [List];
  const own = layout.lines.slice(from, to).reduce((total, { text }) => total + text.length + 1, 0);
  return own * (size / old) ** new Set(lists.map(({ of }) => of === 'lines')).size;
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
  if (!Number.isInteger(size) || size < 0 || size > MAX_SIZE || size === old) return undefined;
  const length = lengthAfter(layout, lists, size);
  if (length > MAX_CHARACTERS || !tools.affords(length)) return undefined;
  const lines = layout.linesWith(new Map(count && [[count, numeralLike(count, size)]]));
  for (const list of lists.filter(({ of }) => of !== 'lines'))
    resizeColumns(layout, list, lines, size, style, tools);
  const rows = lists.filter(({ of }) => of === 'lines');
  const widened = rows.length > 0 && rows.length < lists.length ? layout.after(layout.joined(lines)) : layout;
  for (const list of rows.sort((first, second) => second.from - first.from))
    resizeLines(widened, list, lines, size, style, tools);
  return layout.joined(lines);
}

/** Each of a count's lists alone, and then all of them, as in a square or two rows of one length. */
export function listsOf(layout: Layout, count: Token): List[][] {
  const lists = layout.lists.filter((list) => list.count === count);
  const overlap = (one: List, other: List): boolean =>
    (one.of === 'lines') === (other.of === 'lines') && other.from < one.to && one.from < other.to;
  const apart = lists.filter((list, at) => !lists.slice(0, at).some((other) => overlap(list, other)));
  return [...lists.slice(0, 4).map((list) => [list]), ...(apart.length > 1 ? [apart] : [])];
}

/** What kind of lists these are, in words that hold for other inputs too. */
export function wayOf(layout: Layout, lists: readonly List[]): string {
  const [{ count }] = lists as [List];
  return `${layout.task} ${count ? layout.slotOf(count) : ''} ${lists.map(({ of, from }) => of + layout.line(from).shape.slice(0, 5))}`;
}

/** Sizes far beyond those of the seeds are mostly illegal and always costly, so it is learnt apart whether they pay. */
export function ifReachable<Version>(
  layout: Layout,
  count: Token | undefined,
  size: number,
  { vocabulary, ways }: Tools,
  versions: () => Iterable<Version>,
): Iterable<Version> {
  const slot = count && layout.slotOf(count);
  const ratio = slot === undefined ? 0 : size / Math.max(1, vocabulary.largestIn(slot));
  return ratio > 1
    ? ways.attempt(`${slot} beyond ${Math.min(2, Math.floor(Math.log2(ratio)))}`, versions)
    : versions();
}
