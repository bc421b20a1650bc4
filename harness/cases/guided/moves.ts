/** The changes that both the aimed and the random parts of the search make. */
import { positionsOf } from '../../base/lists.ts';
import type { Layout, List } from './layout.ts';
import { mended, textDials } from './mend.ts';
import { STYLES, type Style } from './new-lines.ts';
import type { Change, Dials, Tools, Version } from './proposal.ts';
import { ifReachable, listsOf, resized, wayOf } from './resize.ts';

/**
 * Which numbers go with the one that moves, of those that measure the same thing: none; those that equal it, which
 * keeps pieces in line; those beyond it, which opens a gap; or all.
 */
export type Company = 'none' | 'equal' | 'beyond' | 'all';

function changesFor({ values, alike }: Dials, at: number, by: number, company: Company): Change[] {
  const own = values[at];
  if (own === undefined) return [];
  const goes = (value: number): boolean =>
    company === 'all' || value === own || (company === 'beyond' && value > own);
  const some = company === 'none' ? [at] : alike(at).filter((other) => goes(values[other] as number));
  return some.map((each) => [each, (values[each] as number) + by]);
}

export function moved(dials: Dials, at: number, by: number, company: Company = 'none'): Iterable<Version> {
  return dials.turned(changesFor(dials, at, by, company));
}

/** The same for a number and the next, as along a diagonal. */
export function movedBoth(
  dials: Dials,
  at: number,
  by: readonly [number, number],
  company: Company,
): Iterable<Version> {
  return dials.turned(by.flatMap((each, axis) => changesFor(dials, at + axis, each, company)));
}

/** The positions among the numbers of each two that stand side by side. Those that end a line are likelier a place. */
export function pairsIn({ numbers }: Layout): number[] {
  const pairs = positionsOf(
    numbers,
    ({ line, index }, at) => numbers[at + 1]?.line === line && numbers[at + 1]?.index === index + 1,
  );
  const last = pairs.filter((at) => numbers[at + 1]?.fromEnd === 0);
  return pairs.concat(last, last, last);
}

/** Two pairs with one key under `x * factor + y`, or under a remainder; without a factor, when their digits are joined. */
function twins(x: number, y: number, factor: number | undefined, { chance }: Tools): readonly number[] {
  if (factor === undefined) {
    const [digit, more] = [chance.between(1, 9), chance.pick([0, 10])];
    return [Number(`${x + more}${digit}`), y + more, x + more, Number(`${digit}${y + more}`)];
  }
  // On a board that is hardly larger than the factor, only the first few columns wrap.
  const [row, column] = chance.happens(0.3) ? [chance.between(1, 2), chance.between(1, 2)] : [x, y];
  return chance.pick([
    [x + 1, column, x, column + factor],
    [row, y + 1, row + factor, y],
    [x, y, x - 1, y + factor],
    [x, y, x + factor, y - 1],
    chance.pick([
      [x, y, x, y + factor],
      [x, y, x + factor, y],
    ]),
  ]);
}

/** Gives a pair the key that it had, or that another has. */
export function collide(layout: Layout, tools: Tools, factor: number | undefined): Iterable<Version> {
  const { chance } = tools;
  const [pairs, dials] = [pairsIn(layout), textDials(layout, tools)];
  const at = chance.pick(pairs);
  if (at === undefined) return [];
  const other = chance.happens(0.25) ? at : (chance.pick(pairs) as number);
  const [x = 0, y = 0] = dials.values.slice(other, other + 2);
  const changes = twins(x, y, factor, tools).map(
    (value, index): Change => [(index < 2 ? other : at) + (index % 2), value],
  );
  return dials.turned(other === at ? changes.slice(2) : changes);
}

/** Two pieces on one row, column or diagonal get this far apart, and all else stays in line. */
export function setApart(layout: Layout, tools: Tools, distance: number): Iterable<Version> {
  const { chance } = tools;
  const [pairs, dials] = [pairsIn(layout), textDials(layout, tools)];
  const shapeAt = (at: number): string => layout.line(layout.numbers[at]?.line ?? 0).shape;
  for (let tries = 0; tries < 40 && pairs.length > 1; tries++) {
    const [one, other] = [chance.pick(pairs), chance.pick(pairs)] as [number, number];
    const gaps = [0, 1].map(
      (axis) => (dials.values[other + axis] as number) - (dials.values[one + axis] as number),
    );
    const span = Math.max(...gaps.map(Math.abs));
    // Pieces of two kinds are likelier to have to do with each other.
    if (span === 0 || gaps.some((gap) => gap % span !== 0) || (tries < 25 && shapeAt(one) === shapeAt(other)))
      continue;
    return dials.turned(
      gaps.flatMap((gap, axis) =>
        gap === 0 ? [] : changesFor(dials, (gap > 0 ? other : one) + axis, distance - span, 'beyond'),
      ),
    );
  }
  return [];
}

/** The whole board moves, so that one of its pieces comes to this place. */
export function carriedTo(layout: Layout, tools: Tools, x: number, y: number): Iterable<Version> {
  const [at, dials] = [tools.chance.pick(pairsIn(layout)), textDials(layout, tools)];
  return at === undefined
    ? []
    : movedBoth(dials, at, [x - (dials.values[at] as number), y - (dials.values[at + 1] as number)], 'all');
}

/** The pieces move as one until the farthest lies on the bound that the first number sets, on one axis or on both. */
export function toEdge(layout: Layout, tools: Tools): Iterable<Version> {
  const [at, dials] = [pairsIn(layout).at(-1), textDials(layout, tools)];
  if (at === undefined) return [];
  const [x, y] = [at, at + 1].map(
    (each) =>
      (dials.values[0] as number) - Math.max(...dials.alike(each).map((one) => dials.values[one] as number)),
  ) as [number, number];
  return movedBoth(
    dials,
    at,
    tools.chance.pick<[number, number]>([
      [x, 0],
      [0, y],
      [x, y],
    ]),
    'all',
  );
}

export function anyList(layout: Layout, { chance }: Tools): List | undefined {
  // A list with a count is more likely a list at all.
  return chance.weighted(layout.lists, ({ count }) => (count ? 12 : 1));
}

export function anyStyle({ chance }: Tools): Style {
  return chance.weighted(STYLES, (style) => (style === 'steps' ? 3 : style === 'fresh' ? 1 : 1.5)) ?? 'steps';
}

/** The list alone, and then with the others of its count. */
function* withSize(layout: Layout, list: List, size: number, style: Style, tools: Tools): Generator<string> {
  const sets = list.count ? listsOf(layout, list.count).filter(({ length }) => length > 1) : [];
  for (const lists of [[list], ...sets]) {
    yield* tools.ways.attempt(`${wayOf(layout, lists)} ${size > list.size ? style : 'fewer'}`, () => {
      const text = resized(layout, lists, size, style, tools);
      return text === undefined ? [] : mended(layout, text, tools);
    });
  }
}

export function grown(
  layout: Layout,
  list: List | undefined,
  amount: number,
  style: Style,
  tools: Tools,
): Iterable<string> {
  if (!list) return [];
  const size = Math.max(0, list.size + amount);
  return ifReachable(layout, list.count, size, tools, () => withSize(layout, list, size, style, tools));
}

/** Some list, by so many items. */
export function grow(layout: Layout, tools: Tools, amount: number): Iterable<Version> {
  return grown(layout, anyList(layout, tools), amount, anyStyle(tools), tools);
}
