/** Changes that aim to make one comparison of numbers a tie, from the operands that it saw. */
import { groupBy, positionsOf } from '../../base/lists.ts';
import type { Trace } from '../../model/trace.ts';
import type { Layout } from './layout.ts';
import { grow, moved, movedBoth, setApart } from './moves.ts';
import type { Aiming, Dials, Entry, Proposal, Tools, Version } from './proposal.ts';

/** An operand that is `from` and should be `to`. */
export interface Miss {
  readonly entry: Entry;
  readonly site: number;
  readonly operand: 'left' | 'right';
  readonly from: number;
  readonly to: number;
  /** Runs count through it, and the fault shows only if something happens just then. */
  readonly isPassed: boolean;
  /** How far the operand has been seen to move with each field. It is learnt as the aiming goes on. */
  readonly slopes: Map<string, number>;
  /** How well each method has done lately, up to 1. */
  readonly gains: Map<string, number>;
}

const MATCHES = 3;
const LEAST_GAIN = 0.15;
const MAX_GROWTH = 300;

function matching({ values }: Dials, from: number, { chance }: Tools): number[] {
  const within = (slack: number): number[] =>
    chance.shuffled(positionsOf(values, (value) => Math.abs(value - from) === slack));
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
  const dials = tools.dialsOf(parent);
  for (const [rank, at] of matching(dials, from, tools).entries()) {
    yield { parent, versions: moved(dials, at, to - from), insists: rank === 0 };
    yield { parent, versions: moved(dials, at, to - from, tools.chance.pick(['equal', 'all'])) };
  }
  const layout = tools.layoutOf(parent);
  if (layout) yield { parent, versions: withCharacter(layout, miss, tools), insists: true };
}

function alongSlope({ entry, from, to }: Miss, dials: Dials, at: number, slope: number): Proposal {
  const exact = (to - from) / slope;
  // Short of the goal, a field with a gentler slope can make up the rest.
  return {
    parent: entry,
    versions: moved(
      dials,
      at,
      Number.isInteger(to - from) ? Math.trunc(exact + Math.sign(exact) * 1e-9) : exact,
    ),
  };
}

/** One number moves. If the operand moves with it, the line through the two points tells how far it has to go. */
function probe(miss: Miss, dials: Dials, at: number, by: number): Proposal {
  function follow({ numbers }: Trace): Proposal[] {
    const now = numbers.find(({ site }) => site === miss.site)?.[miss.operand] ?? miss.from;
    if (now === miss.from) return [];
    const slope = (now - miss.from) / by;
    miss.slopes.set(dials.fieldOf(at), slope);
    return [alongSlope(miss, dials, at, slope)];
  }
  return { parent: miss.entry, versions: moved(dials, at, by), follow };
}

/** Two numbers whose product is the operand become two whose product is the wanted one. */
function refactored(dials: Dials, { from, to }: Miss, { chance }: Tools): Iterable<Version> {
  const at = chance.pick(
    positionsOf(dials.values, (value, each) => value * (dials.values[each + 1] ?? Number.NaN) === from),
  );
  if (at === undefined || to < 1 || to > 1e8) return [];
  const divisors = Array.from({ length: Math.sqrt(to) }, (_, each) => each + 1).filter(
    (each) => to % each === 0,
  );
  const divisor = chance.pick(divisors.slice(-3)) ?? 1;
  return dials.turned(chance.shuffled([divisor, to / divisor]).map((value, axis) => [at + axis, value]));
}

/** Every number from this one on grows in proportion, so that values stay within the bounds that the input gives them. */
function scaled({ values, turned }: Dials, first: number, { from, to }: Miss): Iterable<Version> {
  return from * to > 0
    ? turned(
        values.flatMap((value, at) => (at < first ? [] : [[at, Math.floor((value * to) / from)] as const])),
      )
    : [];
}

function byNumbers(miss: Miss, dials: Dials, tools: Aiming): Proposal {
  const { chance } = tools;
  const { entry: parent, slopes } = miss;
  const fields = [...groupBy(dials.values.keys(), dials.fieldOf)];
  const known = chance.happens(0.4) ? chance.pick(fields.filter(([field]) => slopes.has(field))) : undefined;
  const [field, members] = known ?? chance.pick(fields) ?? ['', [0]];
  const at = chance.pick(members);
  if (chance.happens(0.08)) return { parent, versions: scaled(dials, at, miss) };
  if (known && chance.happens(0.7)) return alongSlope(miss, dials, at, slopes.get(field) as number);
  const gap = miss.to - miss.from;
  const past =
    gap + Math.sign(gap) * chance.pick([0, 0, 0, 1, chance.between(2, 6), Math.ceil(Math.abs(gap) / 16)]);
  const company = chance.pick(['equal', 'beyond', 'beyond', 'all'] as const);
  const plain = (versions: Iterable<Version>): Proposal => ({ parent, versions });
  return chance.pick([
    () => probe(miss, dials, at, gap),
    () => probe(miss, dials, at, past * chance.pick([1, -1, 2])),
    () => probe(miss, dials, at, chance.pick([1, 1, -1, 2])),
    () => plain(moved(dials, at, past * chance.pick([1, 1, 2, -1]), company)),
    () => plain(moved(dials, at, past * chance.pick([1, 1, 2]), company)),
    () => plain(movedBoth(dials, at, [past, past * chance.pick([1, 1, -1])], chance.pick(['none', company]))),
    () =>
      plain(
        chance.happens(0.5)
          ? refactored(dials, miss, tools)
          : moved(dials, at, Math.trunc(gap / members.length), 'all'),
      ),
  ])();
}

type Method = keyof typeof METHODS;

const METHODS = {
  numbers: (miss: Miss, tools: Aiming): Proposal => byNumbers(miss, tools.dialsOf(miss.entry), tools),
  chance: (miss: Miss, tools: Aiming): Proposal => tools.stirred(miss.entry),
  steering: (miss: Miss, tools: Aiming): Proposal => tools.steered(miss.entry),
  growth({ entry: parent, from, to }: Miss, tools: Aiming): Proposal {
    const { chance } = tools;
    const amount =
      Math.min(Math.abs(chance.happens(0.7) ? to - from : to), MAX_GROWTH) * chance.pick([1, 1, 1, 0.5, 2]);
    return { parent, versions: grow(parent.layout, tools, Math.ceil(amount) + chance.pick([0, 0, 1, 2])) };
  },
  distance({ entry: parent, to }: Miss, tools: Aiming): Proposal {
    const distance = Math.abs(to) * tools.chance.pick([1, 1, 2]) + tools.chance.pick([0, 0, 0, 1, -1]);
    return { parent, versions: setApart(parent.layout, tools, distance) };
  },
};

function promiseOf({ entry, from, to, isPassed }: Miss, tools: Aiming): Record<Method, number> {
  // Most of a generator's choices pick one of a few things, and no slope leads through those.
  if (!tools.layoutOf(entry)) return { numbers: 1, chance: 0, steering: 3, growth: 0, distance: 0 };
  return {
    numbers: 5,
    chance: 2,
    steering: entry.test.draw ? 3 : 0,
    growth: to > from && to - from <= MAX_GROWTH ? 3.5 : 0.3,
    distance: isPassed ? 12 : 0.5,
  };
}

/**
 * For an operand that is computed, such as a total, a distance or a number of events. A method that has brought it
 * closer is used more. `ran` is called if the proposal comes to a run.
 */
export function approach(miss: Miss, tools: Aiming, ran: () => void): Proposal {
  const { gains, site, operand, from, to } = miss;
  const promise = promiseOf(miss, tools);
  const method = tools.chance.weighted(
    Object.keys(promise) as Method[],
    (each) => promise[each] * (gains.get(each) ?? 1),
  ) as Method;
  const proposal = METHODS[method](miss, tools);
  gains.set(method, Math.max(LEAST_GAIN, 0.97 * (gains.get(method) ?? 1)));
  function follow(trace: Trace): readonly Proposal[] {
    const now = trace.numbers.find((each) => each.site === site)?.[operand] ?? from;
    if (Math.abs(to - now) < Math.abs(to - from))
      gains.set(method, Math.min(1, 0.25 + (gains.get(method) ?? 1)));
    ran();
    return proposal.follow?.(trace) ?? [];
  }
  return { ...proposal, follow };
}
