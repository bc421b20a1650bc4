/** Tries each of the program's constants in each field. It needs no trace, and finds what no comparison shows, such as the size of an array. */
import { groupBy } from '../../base/lists.ts';
import { isNumber, type Layout, type Token } from './layout.ts';
import { textDials } from './mend.ts';
import { carriedTo, collide, grow, moved, movedBoth, pairsIn, setApart } from './moves.ts';
import { EDGES } from './mutators.ts';
import type { Aiming, Entry, Proposal, Version } from './proposal.ts';
import { respellings } from './reword.ts';

interface Field {
  readonly parent: Entry;
  readonly layout: Layout;
  readonly token: Token;
}

/** The fields of the commonest lines; free text has a shape for every line. */
const MAX_SLOTS = 24;
const COLLISIONS = 8;
/** For a number that is a bound of the assignment, and for one that only the program has. */
const PLACINGS = { bound: 6, own: 30 } as const;
/** Smaller numbers are places and distances that the usual cases have. */
const FAR = 12;
const STRETCHES = 40;
const MAX_GROWTH = 300;
/** A word that was compared and never matched gets more tries: so many words, so often in each field. */
const [MAX_UNMET, UNMET_ROUNDS] = [6, 4];
const HOLDERS = 20;

function fieldsOf(parents: readonly Entry[], tools: Aiming): [string, Field[]][] {
  const fields = parents.flatMap((parent) => {
    const layout = tools.layoutOf(parent);
    return layout?.tokens.map((token) => ({ parent, layout, token })) ?? [];
  });
  const slots = [...groupBy(fields, ({ layout, token }) => layout.slotOf(token)).values()];
  const commonest = slots.sort((first, second) => second.length - first.length).slice(0, MAX_SLOTS);
  return commonest.map((some) => [some[0].layout.slotOf(some[0].token), some]);
}

function* forNumber(
  value: number,
  slots: readonly [string, Field[]][],
  parents: readonly Entry[],
  tools: Aiming,
): Generator<Proposal> {
  const { chance, vocabulary } = tools;
  for (const [slot, fields] of slots) {
    const { parent, layout, token } = chance.pick(fields) as Field;
    if (!isNumber(token) || vocabulary.hasSeen(slot, value)) continue;
    const company = chance.pick(['none', 'equal', 'equal', 'all'] as const);
    yield {
      parent,
      versions: moved(tools.dialsOf(parent), layout.numbers.indexOf(token), value - token.value, company),
    };
  }
  const parent = chance.pick(parents) as Entry;
  const [layout, dials] = [tools.layoutOf(parent), tools.dialsOf(parent)];
  if (layout && value > 2 && value <= MAX_GROWTH)
    yield { parent, versions: grow(layout, tools, Math.ceil(value)) };
  if (!layout)
    yield {
      parent,
      versions: chance.shuffled([...dials.values.keys()]).flatMap((at) => [...dials.turned([[at, value]])]),
    };
}

function* forTuple(tuple: readonly number[], parents: readonly Entry[], tools: Aiming): Generator<Proposal> {
  const { chance } = tools;
  for (const isHeader of tools.isUnmet(Math.max(...tuple))
    ? [true, true, true, false, false]
    : [true, false]) {
    const parent = chance.pick(parents) as Entry;
    const dials = tools.dialsOf(parent);
    const ends =
      tools.layoutOf(parent)?.numbers.flatMap(({ fromEnd }, at) => (fromEnd === 0 ? at + 1 : [])) ?? [];
    const start = isHeader ? 0 : Math.max(0, (chance.pick(ends) ?? dials.values.length) - tuple.length);
    yield { parent, versions: dials.turned(tuple.map((value, index) => [start + index, value])) };
  }
}

/** A few tries of one move, each on another parent. */
function* tries(
  times: number,
  parents: readonly Entry[],
  tools: Aiming,
  move: (layout: Layout) => Iterable<Version>,
): Generator<Proposal> {
  for (let turn = 0; turn < times; turn++) {
    const parent = tools.chance.pick(parents) as Entry;
    const layout = tools.layoutOf(parent);
    if (layout) yield { parent, versions: move(layout) };
  }
}

/** Opens the widest gap between the pieces that the first number, as their bound, has been seen to allow. */
function farApart(layout: Layout, tools: Aiming): Iterable<Version> {
  const { chance, vocabulary } = tools;
  const [bound, at] = [layout.numbers[0], chance.pick(pairsIn(layout))];
  if (!bound || at === undefined) return [];
  const by = Math.floor(
    (vocabulary.largestIn(layout.slotOf(bound)) - bound.value) * Math.min(1, 0.4 + chance.fraction()),
  );
  return by > 0
    ? movedBoth(
        textDials(layout, tools),
        at,
        chance.pick<[number, number]>([
          [by, 0],
          [0, by],
          [by, by],
        ]),
        'beyond',
      )
    : [];
}

/** The constants as places, as distances, and as the factor of a key. */
function* onBoards(parents: readonly Entry[], tools: Aiming): Generator<Proposal> {
  const { chance, constants, vocabulary } = tools;
  const placings = (...values: number[]): number =>
    values.some((each) => each <= FAR || vocabulary.isBound(each)) ? PLACINGS.bound : PLACINGS.own;
  const slack = (): number => chance.pick([0, 0, 1]);
  for (const factor of [...constants.factors.slice(0, 12), 256, undefined])
    yield* tries(COLLISIONS, parents, tools, (layout) => collide(layout, tools, factor));
  const places = constants.tuples.flatMap((tuple) =>
    tuple.slice(1).map((y, at) => [tuple[at] as number, y] as const),
  );
  for (const [x, y] of places
    .filter((place) => Math.min(...place) > 0 && Math.max(...place) > FAR)
    .slice(0, 20)) {
    yield* tries(placings(x, y), parents, tools, (layout) => {
      const origin = slack();
      return carriedTo(layout, tools, x + origin, y + origin);
    });
  }
  for (const distance of constants.numbers.filter((value) => value > FAR).slice(0, 20))
    yield* tries(placings(distance), parents, tools, (layout) =>
      setApart(layout, tools, distance + chance.pick([0, 0, 1, 1, 2, 5])),
    );
  yield* tries(STRETCHES, parents, tools, (layout) => farApart(layout, tools));
}

/** A word may be looked for within a longer text, as by a replacement, which no comparison shows. */
function* withinTexts(word: string, parents: readonly Entry[], tools: Aiming): Generator<Proposal> {
  const { chance } = tools;
  const letters = [...word];
  const holders = parents.flatMap((entry) =>
    entry.layout.tokens.flatMap((token) =>
      letters.every((each) => token.text.includes(each)) && token.text !== word ? { entry, token } : [],
    ),
  );
  for (const { entry, token } of chance.shuffled(holders).slice(0, HOLDERS)) {
    const at = chance.pick([0, chance.between(0, token.text.length)]);
    const text = token.text.slice(0, at) + word + token.text.slice(at + word.length);
    if (tools.layoutOf(entry))
      yield { parent: entry, versions: [entry.layout.with(new Map([[token, text]]))] };
    else yield* respellings({ entry, left: token.text, right: word }, tools);
  }
}

function* forWord(
  word: string,
  times: number,
  slots: readonly [string, Field[]][],
  { chance, vocabulary }: Aiming,
): Generator<Proposal> {
  for (const [slot, fields] of slots) {
    const fits = /^\d+$/.test(word) || !isNumber((fields[0] as Field).token);
    for (let turn = 0; turn < times && fits && !vocabulary.hasSeen(slot, word); turn++) {
      const { parent, layout, token } = chance.pick(fields) as Field;
      yield { parent, versions: [layout.with(new Map([[token, word]]))], insists: true };
    }
  }
}

/** One round, the likeliest first. `parents` are small and ordinary cases. */
export function* sweep(parents: readonly Entry[], tools: Aiming): Generator<Proposal> {
  const { constants, vocabulary } = tools;
  if (parents.length === 0) return;
  const slots = fieldsOf(parents, tools);
  // A word that the answers use is there to be printed.
  const words = constants.words.filter((each) => !vocabulary.isPrinted(each));
  for (const word of constants.words
    .filter(tools.isUnmet)
    .sort((one, other) => other.length - one.length)
    .slice(0, MAX_UNMET))
    yield* forWord(word, UNMET_ROUNDS, slots, tools);
  const large = constants.numbers.filter((value) => Math.abs(value) > 2);
  for (const value of large) yield* forNumber(value, slots, parents, tools);
  for (const tuple of constants.tuples) yield* forTuple(tuple, parents, tools);
  yield* onBoards(parents, tools);
  for (const word of words) {
    yield* forWord(word, 1, slots, tools);
    if (word.length > 3 && !slots.some(([slot]) => vocabulary.hasSeen(slot, word)))
      yield* withinTexts(word, parents, tools);
  }
  for (const value of [...large.map((each) => each + 1), ...EDGES, ...large.map((each) => each - 1)])
    yield* forNumber(value, slots, parents, tools);
}
