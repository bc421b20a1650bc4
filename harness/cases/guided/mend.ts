/** Guesses at what else has to change for an edited text to be legal. The game's parser says which guess was right. */
import { isNumber, Layout, type Token } from './layout.ts';
import type { Change, Dials, Tools } from './proposal.ts';
import { recounted } from './resize.ts';

/** A bound, such as the side of a board, is looked for among so many of the first numbers. */
const BOUNDS = 3;

/** The numbers that end a line of several, and so may be a place on a board. */
function placesIn(layout: Layout): Token[] {
  return layout.numbers.filter(({ line, index, fromEnd }) => line > 0 && fromEnd < 2 && index + fromEnd > 0);
}

const extreme = (tokens: readonly Token[], pick: (first: number, second: number) => number): number =>
  tokens.reduce((sofar, { value }) => pick(sofar, value), tokens[0]?.value ?? 0);

/** Each of the first numbers raised to `needed`, and then two together. */
function* withRoom(
  layout: Layout,
  needed: number,
  moved: readonly [Token, number][],
  fixed: ReadonlySet<number>,
): Generator<string> {
  const bounds = layout.numbers
    .slice(0, BOUNDS)
    .filter(({ value, line }, at) => value < needed && line < BOUNDS && !fixed.has(at));
  if (moved.length > 0 && bounds[0] !== layout.numbers[0]) yield layout.withValues(moved);
  for (const some of [...bounds.map((bound) => [bound]), ...(bounds.length > 1 ? [bounds.slice(0, 2)] : [])])
    yield layout.withValues([...moved, ...some.map((bound) => [bound, needed] as const)]);
}

function sortedAgain(old: Layout, now: Layout): string | undefined {
  const changes = now.lines.flatMap(({ tokens }, at) => {
    const was = old.lines[at]?.tokens ?? [];
    if (
      was.length < 2 ||
      !was.every((token, index) => index === 0 || token.value >= (was[index - 1] as Token).value)
    )
      return [];
    const texts = tokens.toSorted((first, second) => first.value - second.value);
    return tokens.flatMap((token, index) =>
      texts[index] === token || !isNumber(token) ? [] : [[token, (texts[index] as Token).text] as const],
    );
  });
  return changes.length > 0 ? now.with(new Map(changes)) : undefined;
}

/** The text itself; with the board moved and grown to hold its pieces; and with sorted rows sorted again. `fixed` are numbers to leave alone. */
export function* mended(
  old: Layout,
  text: string,
  fixed: ReadonlySet<number> = new Set(),
  needed: number = 0,
): Generator<string> {
  yield text;
  const now = new Layout(text);
  const places = placesIn(now);
  const least = Math.min(1, extreme(placesIn(old), Math.min));
  const shifts = [0, 1].map((axis) =>
    Math.max(
      0,
      least -
        extreme(
          places.filter(({ fromEnd }) => fromEnd === axis),
          Math.min,
        ),
    ),
  );
  const placed = places.map((token): [Token, number] => [
    token,
    token.value + (shifts[token.fromEnd] as number),
  ]);
  const most = placed.reduce((sofar, [, value]) => Math.max(sofar, value), needed);
  // Places may count from 0.
  yield* withRoom(
    now,
    most + 1 - Math.max(0, least),
    placed.filter(([token, value]) => token.value !== value),
    fixed,
  );
  const sorted = sortedAgain(old, now);
  if (sorted !== undefined) yield sorted;
}

/** With a bound lowered, what lay within the old one is folded into the new. */
function folded(layout: Layout, bound: Token, value: number): [Token, number][] {
  const beyond = layout.numbers.filter(
    (token) => token.line > bound.line && token.value > value && token.value <= bound.value,
  );
  const places = new Set(placesIn(layout));
  const some = beyond.some((token) => places.has(token))
    ? beyond.filter((token) => places.has(token))
    : beyond;
  return value < 1 ? [] : some.map((token) => [token, 1 + ((token.value - 1) % value)]);
}

/** Counts are changed from the last to the first, so that a list which grows moves none of the other numbers. */
function* turned(layout: Layout, changes: readonly Change[], tools: Tools): Generator<string> {
  const valid = changes.filter(([at, value]) => at < layout.numbers.length && Math.abs(value) < 1e15);
  const tokens = valid.map(([at, value]) => [layout.numbers[at] as Token, value] as const);
  const changed = tokens.filter(([token, value]) => token.value !== value);
  if (changed.length === 0) return;
  const fixed = new Set(valid.map(([at]) => at));
  const counts =
    changed.length > 6 ? [] : changed.filter(([token]) => layout.lists.some(({ count }) => count === token));
  const needed = Math.ceil(Math.max(0, ...changed.slice(0, 50).map(([, value]) => value)));
  const plain = mended(layout, layout.withValues(changed), fixed, needed);
  yield plain.next().value as string;
  for (const [count, size] of counts.slice(-1)) {
    const rest = valid.filter(([at]) => layout.numbers[at] !== count);
    for (const each of recounted(layout, count, size, tools)) {
      const next = new Layout(each);
      const further = rest.some(([at, value]) => next.numbers[at]?.value !== value);
      yield* further ? turned(next, rest, tools) : mended(layout, each, fixed);
    }
  }
  const lowered = changed.find(
    ([token, value]) => layout.numbers.indexOf(token) < BOUNDS && value < token.value,
  );
  if (lowered) yield layout.withValues([...folded(layout, ...lowered), ...changed]);
  yield* plain;
}

export function textDials(layout: Layout, tools: Tools): Dials {
  return {
    values: layout.numbers.map(({ value }) => value),
    turned: (changes) => turned(layout, changes, tools),
    fieldOf: (at) => layout.slotOf(layout.numbers[at] as Token),
    alike(at) {
      const { fromEnd, index, line } = layout.numbers[at] as Token;
      const isRow = layout.line(line).tokens.length > 4 && /^n+$/.test(layout.line(line).shape);
      const fits = (token: Token): boolean =>
        isRow
          ? token.line === line
          : token.fromEnd === fromEnd && token.line > 0 && token.index + fromEnd > 0;
      return layout.numbers.flatMap((token, other) =>
        other === at || (index + fromEnd > 0 && line > 0 && fits(token)) ? other : [],
      );
    },
  };
}
