/** Guesses at what else has to change for an edited text to be legal. The game's parser says which guess was right. */
import { positionsOf } from '../../base/lists.ts';
import { isNumber, type Layout, type Token } from './layout.ts';
import type { Change, Dials, Tools } from './proposal.ts';
import { ifReachable, listsOf, resized, wayOf } from './resize.ts';

type Setting = readonly [token: Token, value: number];

/** A bound, such as the side of a board, is looked for among so many of the first numbers. */
const BOUNDS = 3;
/** An edit of more numbers than this is about none of them as a count. */
const MAX_COUNTS = 6;

/** The numbers that end a line of several, and so may be a place on a board. */
function placesIn(layout: Layout): Token[] {
  return layout.numbers.filter(({ line, index, fromEnd }) => line > 0 && fromEnd < 2 && index + fromEnd > 0);
}

const leastOf = (tokens: readonly Token[]): number =>
  tokens.reduce((least, { value }) => Math.min(least, value), 1);

/** The pieces are moved back onto the board, and then each of the first numbers is raised to hold them, and two together. */
function* withRoom(
  old: Layout,
  now: Layout,
  fixed: ReadonlySet<number>,
  needed: number,
  { ways }: Tools,
): Generator<string> {
  const [places, least] = [placesIn(now), leastOf(placesIn(old))];
  const shifts = [0, 1].map((axis) =>
    Math.max(0, least - leastOf(places.filter(({ fromEnd }) => fromEnd === axis))),
  );
  const shifted = (token: Token): number => token.value + (shifts[token.fromEnd] as number);
  const moved = places
    .filter(({ fromEnd }) => shifts[fromEnd])
    .map((token): Setting => [token, shifted(token)]);
  // Places may count from 0.
  const side =
    places.reduce((most, token) => Math.max(most, shifted(token)), needed) + 1 - Math.max(0, least);
  const bounds = now.numbers
    .slice(0, BOUNDS)
    .filter(({ value, line }, at) => value < side && line < BOUNDS && !fixed.has(at));
  const sets = [...bounds.map((bound) => [bound]), ...(bounds.length > 1 ? [bounds.slice(0, 2)] : [])];
  for (const some of moved.length > 0 && bounds[0] !== now.numbers[0] ? [[], ...sets] : sets) {
    const raised = some.map((bound): Setting => [bound, side]);
    yield* ways.attempt(`${now.task} room ${some.map((bound) => now.slotOf(bound))}`, () => [
      now.withValues([...moved, ...raised]),
    ]);
  }
}

const isRising = (tokens: readonly Token[]): boolean =>
  tokens.every((token, at) => at === 0 || token.value >= (tokens[at - 1] as Token).value);

function sortedAgain(old: Layout, now: Layout): string | undefined {
  const changes = new Map<Token, string>();
  for (let at = 0; at < Math.min(old.lines.length, now.lines.length); at++) {
    const [was, tokens] = [old.line(at).tokens, now.line(at).tokens];
    if (was === tokens || was.length < 2 || !isRising(was) || !tokens.every(isNumber)) continue;
    for (const [index, sorted] of tokens.toSorted((first, second) => first.value - second.value).entries())
      if (sorted !== tokens[index]) changes.set(tokens[index] as Token, sorted.text);
  }
  return changes.size > 0 ? now.with(changes) : undefined;
}

/** The versions of an edited text beyond itself. `fixed` are numbers to leave alone, and `needed` is the largest new one. */
function* mendings(
  old: Layout,
  text: string,
  tools: Tools,
  fixed: ReadonlySet<number> = new Set(),
  needed: number = 0,
): Generator<string> {
  if (!tools.affords(text.length)) return;
  const now = old.after(text);
  yield* withRoom(old, now, fixed, needed, tools);
  yield* tools.ways.attempt(`${old.task} sorted`, () => [sortedAgain(old, now)]);
}

export function* mended(
  old: Layout,
  text: string,
  tools: Tools,
  fixed?: ReadonlySet<number>,
): Generator<string> {
  yield text;
  yield* mendings(old, text, tools, fixed);
}

/** With a bound lowered, what lay within the old one is folded into the new. */
function folded(layout: Layout, [bound, value]: Setting, changed: readonly Setting[]): string | undefined {
  const isBeyond = (token: Token): boolean =>
    token.line > bound.line && token.value > value && token.value <= bound.value;
  const places = placesIn(layout).filter(isBeyond);
  const some = places.length > 0 ? places : layout.numbers.filter(isBeyond);
  if (value < 1 || some.length === 0) return undefined;
  return layout.withValues([
    ...some.map((token): Setting => [token, 1 + ((token.value - 1) % value)]),
    ...changed,
  ]);
}

/** The lists of a count get its new size, in each way that may suit them. */
function* counted(
  layout: Layout,
  [count, size]: Setting,
  tools: Tools,
  goOn: (longer: string) => Iterable<string>,
): Generator<string> {
  for (const lists of listsOf(layout, count)) {
    for (const style of ['fresh', 'copies'] as const) {
      yield* tools.ways.attempt(`${wayOf(layout, lists)} ${style}`, () => {
        const longer = resized(layout, lists, size, style, tools);
        return longer === undefined ? [] : goOn(longer);
      });
    }
  }
}

/** Counts are changed from the last to the first, so that a list which grows moves none of the other numbers. */
function* turned(layout: Layout, changes: readonly Change[], tools: Tools): Generator<string> {
  const valid = changes.filter(([at, value]) => at < layout.numbers.length && Math.abs(value) < 1e15);
  const changed = valid
    .map(([at, value]): Setting => [layout.numbers[at] as Token, value])
    .filter(([token, value]) => token.value !== value);
  if (changed.length === 0) return;
  const text = layout.withValues(changed);
  yield text;

  const fixed = new Set(valid.map(([at]) => at));
  const [count, size] =
    (changed.length <= MAX_COUNTS &&
      changed.findLast(([token]) => layout.lists.some((list) => list.count === token))) ||
    [];
  const rest = valid.filter(([at]) => layout.numbers[at] !== count);
  const goOn = (longer: string): Iterable<string> =>
    changed.length > 1 ? turned(layout.after(longer), rest, tools) : mended(layout, longer, tools, fixed);
  if (count && size !== undefined)
    yield* ifReachable(layout, count, size, tools, () => counted(layout, [count, size], tools, goOn));
  const lowered = changed.find(
    ([token, value]) => value < token.value && layout.numbers.slice(0, BOUNDS).includes(token),
  );
  if (lowered)
    yield* tools.ways.attempt(`${layout.task} folded ${layout.slotOf(lowered[0])}`, () => [
      folded(layout, lowered, changed),
    ]);
  yield* mendings(
    layout,
    text,
    tools,
    fixed,
    Math.ceil(changed.reduce((most, [, value]) => Math.max(most, value), 0)),
  );
}

export function textDials(layout: Layout, tools: Tools): Dials {
  const { numbers } = layout;
  return {
    values: numbers.map(({ value }) => value),
    turned: (changes) => turned(layout, changes, tools),
    fieldOf: (at) => layout.slotOf(numbers[at] as Token),
    alike(at) {
      const { fromEnd, index, line } = numbers[at] as Token;
      if (line === 0 || index + fromEnd === 0) return [at];
      const isRow = /^n{5,}$/.test(layout.line(line).shape);
      const fits = (token: Token): boolean =>
        isRow
          ? token.line === line
          : token.fromEnd === fromEnd && token.line > 0 && token.index + fromEnd > 0;
      return positionsOf(numbers, fits);
    },
  };
}
