/** Changes that aim to make one comparison a tie, from the operands that it saw. */
import type { Trace } from '../../model/trace.ts';
import type { Sighting } from './feedback.ts';
import { isNumber, type Layout } from './layout.ts';
import { collide, grow, moved, mutated } from './mutators.ts';
import type { Dials, Entry, Proposal, Tools, Version } from './proposal.ts';

export interface Aiming extends Tools {
  /** The ways to turn an entry's numbers. */
  dialsOf(entry: Entry): readonly Dials[];
  /** Undefined where the game lets no text be edited. */
  layoutOf(entry: Entry): Layout | undefined;
}

/** An operand that is `from` and should be `to`. */
export interface Miss {
  readonly entry: Entry;
  readonly site: number;
  readonly from: number;
  readonly to: number;
  /** The sign of left less right, for `to` less `from`. */
  readonly side: 1 | -1;
}

const MATCHES = 3;
const MAX_GROWTH = 300;

export function missOf({ entry, site, left, right }: Sighting, wanted: 'left' | 'right'): Miss {
  return wanted === 'right'
    ? { entry, site, from: left, to: right, side: -1 }
    : { entry, site, from: right, to: left, side: 1 };
}

function matching({ values }: Dials, from: number, { chance }: Tools): number[] {
  const within = (slack: number): number[] =>
    chance.shuffled(values.flatMap((value, at) => (Math.abs(value - from) === slack ? at : [])));
  // A program may count from 0 what the input counts from 1.
  return [...within(0).slice(0, MATCHES), ...within(1).slice(0, MATCHES - 1)];
}

function withCharacter({ text }: Layout, { from, to }: Miss, { chance }: Tools): string[] {
  if (![from, to].every((code) => Number.isInteger(code) && code >= 32 && code < 127)) return [];
  const at = chance.pick([...text.matchAll(new RegExp(`\\x${from.toString(16)}`, 'g'))])?.index;
  return at === undefined ? [] : [text.slice(0, at) + String.fromCharCode(to) + text.slice(at + 1)];
}

/** Where the operand stands in the input as it is, the wanted one takes its place. */
export function* replacements(miss: Miss, tools: Aiming): Generator<Proposal> {
  const { entry: parent, from, to } = miss;
  for (const dials of tools.dialsOf(parent)) {
    for (const [rank, at] of matching(dials, from, tools).entries()) {
      yield { parent, versions: moved(dials, at, to - from, 'one'), insists: rank === 0 };
      yield { parent, versions: moved(dials, at, to - from, tools.chance.pick(['equal', 'all'])) };
    }
  }
  const layout = tools.layoutOf(parent);
  if (layout) yield { parent, versions: withCharacter(layout, miss, tools), insists: true };
}

/** After a number moved by `by`, the line through the two gaps tells how far it has to move. */
function secant(miss: Miss, dials: Dials, at: number, by: number): (trace: Trace) => Proposal | undefined {
  return ({ numbers }) => {
    const seen = numbers.find(({ site }) => site === miss.site);
    const gap = miss.to - miss.from;
    const closed = seen ? gap - miss.side * (seen.left - seen.right) : 0;
    if (closed === 0 || closed === gap) return undefined;
    const exact = (by * gap) / closed;
    return {
      parent: miss.entry,
      versions: moved(dials, at, Number.isInteger(gap) ? Math.round(exact) : exact, 'one'),
    };
  };
}

/** Two numbers whose product is the operand become two whose product is the wanted one. */
function refactored(dials: Dials, { from, to }: Miss, { chance }: Tools): Iterable<Version> {
  const at = chance.pick(
    dials.values.flatMap((value, each) =>
      value * (dials.values[each + 1] ?? Number.NaN) === from ? each : [],
    ),
  );
  if (at === undefined || to < 1 || to > 1e8) return [];
  const divisors = Array.from({ length: Math.sqrt(to) }, (_, each) => each + 1).filter(
    (each) => to % each === 0,
  );
  const divisor = chance.pick(divisors.slice(-3)) ?? 1;
  return dials.turned(chance.shuffled([divisor, to / divisor]).map((value, axis) => [at + axis, value]));
}

/** For an operand that is computed, such as a total, a distance or a number of events: some part of the input moves by the gap. */
export function approach(miss: Miss, tools: Aiming): Proposal {
  const { chance } = tools;
  const { entry: parent, from, to } = miss;
  const [dials, layout] = [chance.pick(tools.dialsOf(parent)), tools.layoutOf(parent)];
  const gap = to - from;
  const roll = chance.fraction();
  if (layout && roll < (gap > 0 && gap <= MAX_GROWTH ? 0.4 : 0.03))
    return {
      parent,
      versions: grow(
        layout,
        tools,
        Math.max(
          1,
          Math.ceil(Math.min(gap, MAX_GROWTH) * chance.pick([1, 1, 0.5, 2]) + chance.between(0, 2)),
        ),
      ),
    };
  if (layout && roll > 0.85)
    return {
      parent,
      versions:
        roll > 0.98 ? collide(layout, tools, chance.pick(tools.constants.factors)) : mutated(layout, tools),
    };
  if (!dials || dials.values.length === 0) return { parent, versions: [] };

  const at = chance.between(0, dials.values.length - 1);
  const past = gap + Math.sign(gap) * chance.pick([0, 0, 1, 2, Math.ceil(Math.abs(gap) / 4)]);
  const single = (by: number): Proposal => ({
    parent,
    versions: moved(dials, at, by, 'one'),
    follow: secant(miss, dials, at, by),
  });
  const both = (): Iterable<Version> =>
    dials.turned(
      [at, at + 1].map((each) => [each, (dials.values[each] ?? 0) + past * chance.pick([1, 1, -1])]),
    );
  const spread = dials.alike(at);
  return chance.pick([
    () => single(gap),
    () => single(gap),
    () => single(past * chance.pick([1, -1, 2])),
    () => single(chance.sign()),
    () => ({
      parent,
      versions: moved(dials, at, past * chance.pick([1, 1, 2, -1]), chance.pick(['equal', 'all'])),
    }),
    () => ({
      parent,
      versions: chance.happens(0.5) ? both() : moved(dials, at, Math.trunc(gap / spread.length), 'all'),
    }),
    () => (Math.abs(gap) > 1 ? { parent, versions: refactored(dials, miss, tools) } : single(-gap)),
  ])();
}

const NUMERALS = /-?\d+/g;

/** `left` is the input's text and `right` the program's. Texts that differ only in their numbers, such as keys, were made of numbers. */
export function* rewordings(
  { entry: parent, left, right }: Sighting<string>,
  tools: Aiming,
): Generator<Proposal> {
  const [had, wanted] = [left, right].map((text) => text.match(NUMERALS)?.map(Number) ?? []) as [
    number[],
    number[],
  ];
  if (had.length > 0 && left.replace(NUMERALS, '0') === right.replace(NUMERALS, '0')) {
    for (const dials of tools.dialsOf(parent)) {
      for (const slack of [0, 1]) {
        const starts = dials.values.flatMap((_, at) =>
          had.every((value, index) => dials.values[at + index] === value + slack) ? at : [],
        );
        for (const at of starts.slice(0, MATCHES))
          yield {
            parent,
            versions: dials.turned(wanted.map((value, index) => [at + index, value + slack])),
            insists: true,
          };
      }
    }
  }
  const layout = tools.layoutOf(parent);
  if (!layout || /[^\P{C}\n]/u.test(right)) return;
  const token = tools.chance.pick(
    layout.tokens.filter((each) => !isNumber(each) && each.text.toLowerCase() === left.toLowerCase()),
  );
  // The program may have changed the case of its letters before it compared them.
  const spellings =
    token?.text === left
      ? [right]
      : [right.replace(/./, (first) => first.toUpperCase()), right.toUpperCase(), right];
  const versions = token
    ? spellings.map((word) => layout.with(new Map([[token, word]])))
    : [layout.text.replace(left, () => right)];
  if (left !== '') yield { parent, versions, insists: true };
}
