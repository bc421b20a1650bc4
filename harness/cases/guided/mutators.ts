/** Changes to an input's text that aim at nothing in particular. Each gives its versions, or none where it does not apply. */
import type { Layout } from './layout.ts';
import { textDials } from './mend.ts';
import { collide, grow, moved, movedBoth, pairsIn, toEdge } from './moves.ts';
import type { Dials, Tools, Version } from './proposal.ts';

type Mutator = (layout: Layout, tools: Tools) => Iterable<Version>;

/** Where narrow types end. */
export const EDGES: readonly number[] = [7, 8, 15, 16, 24, 31].flatMap((bits) => [2 ** bits - 1, 2 ** bits]);

function amountOf({ chance, constants }: Tools, most: number): number {
  const constant = chance.pick(constants.numbers.filter((value) => value > 2 && value <= most));
  return constant !== undefined && chance.happens(0.4)
    ? Math.round(constant) + chance.between(0, 2)
    : chance.size(most);
}

function otherValue(values: readonly number[], value: number, tools: Tools): number {
  const { chance, constants } = tools;
  const ways = [
    () => value + chance.sign() * chance.size(3),
    () => value + chance.sign() * amountOf(tools, 1000),
    () => (chance.pick(values) ?? 0) + chance.pick([0, 0, 1, -1]),
    () => (chance.pick(constants.numbers) ?? 0) + chance.pick([0, 0, 1, -1]),
    () => chance.pick([2 * value, Math.floor(value / 2), -value, 10 * value, 0, 1]),
    () => (chance.happens(0.5) ? (chance.pick(EDGES) as number) : chance.size(1e9)),
  ] as const;
  return chance.pick(ways)();
}

const onNumber =
  (change: (dials: Dials, at: number, tools: Tools) => Iterable<Version>): Mutator =>
  (layout, tools) =>
    layout.numbers.length === 0
      ? []
      : change(textDials(layout, tools), tools.chance.between(0, layout.numbers.length - 1), tools);

const changeNumber = onNumber((dials, at, tools) => {
  const value = dials.values[at] as number;
  return moved(
    dials,
    at,
    otherValue(dials.values, value, tools) - value,
    tools.chance.pick(['none', 'none', 'none', 'equal', 'all']),
  );
});

const changeHeader: Mutator = (layout, tools) => {
  const dials = textDials(layout, tools);
  const at = tools.chance.size(3) - 1;
  return dials.turned([[at, otherValue(dials.values, dials.values[at] ?? 0, tools)]]);
};

const fillAlike = onNumber((dials, at, tools) => {
  const value = otherValue(dials.values, dials.values[at] as number, tools);
  return dials.turned(dials.alike(at).map((each) => [each, value]));
});

const stretch = onNumber((dials, at, tools) => {
  const by = amountOf(tools, 1000);
  return tools.chance.happens(0.4)
    ? movedBoth(dials, at, [by, by], 'beyond')
    : moved(dials, at, by, 'beyond');
});

/** Puts a pair on another's row, column or diagonal. */
const lineUp: Mutator = (layout, tools) => {
  const { chance } = tools;
  const [pairs, dials] = [pairsIn(layout), textDials(layout, tools)];
  const [at, other, distance] = [
    chance.pick(pairs),
    chance.pick(pairs),
    chance.happens(0.7) ? chance.size(4) : amountOf(tools, 1000),
  ];
  if (at === undefined || other === undefined) return [];
  return dials.turned(
    [0, 1].map((axis) => [
      at + axis,
      (dials.values[other + axis] as number) + distance * chance.between(-1, 1),
    ]),
  );
};

function changeWord(layout: Layout, { chance, constants, vocabulary }: Tools): string[] {
  const token = chance.pick(layout.words);
  const word =
    token && chance.pick(chance.happens(0.75) ? vocabulary.wordsFor(layout, token) : constants.words);
  return token && word !== undefined ? [layout.with(new Map([[token, word]]))] : [];
}

function lengthenWord(layout: Layout, tools: Tools): string[] {
  const token = tools.chance.pick(layout.words);
  return token
    ? [
        layout.with(
          new Map([[token, token.text.padEnd(token.text.length + amountOf(tools, 100), token.text)]]),
        ),
      ]
    : [];
}

/** In a map or a text: a stretch of one character, across or down, or two that change places. */
function changeCharacters(layout: Layout, { chance, constants }: Tools): string[] {
  const list = chance.weighted(layout.lists, ({ of, size, from, to }) =>
    of === 'characters'
      ? Math.sqrt(size * (to - from)) * Number(to - from > 1 || layout.line(from).tokens.length === 1)
      : 0,
  );
  if (!list) return [];
  const rows = layout.lines.map(({ text }) => text.split(''));
  const cell = (): [string[], number] => [
    rows[chance.between(list.from, list.to - 1)] as string[],
    chance.between(0, list.size - 1),
  ];
  const [[row, column], [otherRow, otherColumn]] = [cell(), cell()];
  const copied = otherRow[otherColumn] as string;
  const character =
    (chance.happens(0.15) && chance.pick(constants.words.filter(({ length }) => length === 1))) || copied;
  const length = chance.happens(0.5) ? 1 : chance.size(list.size);
  if (chance.happens(0.25)) [row[column], otherRow[otherColumn]] = [copied, row[column] as string];
  else if (chance.happens(0.5)) row.fill(character, column, column + length);
  else for (const each of rows.slice(rows.indexOf(row), list.to).slice(0, length)) each[column] = character;
  return [layout.joined(rows.map((each) => each.join('')))];
}

function swapLines(layout: Layout, { chance }: Tools): string[] {
  const list = chance.pick(layout.lists.filter(({ of, size }) => of === 'lines' && size > 1));
  if (!list) return [];
  const lines = layout.lines.map(({ text }) => text);
  const [one, other] = [chance.between(list.from, list.to - 1), chance.between(list.from, list.to - 1)];
  lines.splice(other, 0, ...lines.splice(one, 1));
  return [layout.joined(lines)];
}

const MUTATORS: readonly (readonly [weight: number, mutator: Mutator])[] = [
  [5, changeNumber],
  [1.5, changeHeader],
  [0.7, fillAlike],
  [2, stretch],
  [3, lineUp],
  [2, toEdge],
  [
    1,
    (layout, tools) =>
      collide(layout, tools, tools.chance.pick([...tools.constants.factors.slice(0, 12), undefined])),
  ],
  [3, (layout, tools) => grow(layout, tools, tools.chance.size(3))],
  [3, (layout, tools) => grow(layout, tools, amountOf(tools, 250))],
  [1.5, (layout, tools) => grow(layout, tools, -tools.chance.size(Math.max(1, layout.lines.length / 2)))],
  [2, changeWord],
  [0.4, lengthenWord],
  [5, changeCharacters],
  [1, swapLines],
];

/** Where one mutator gives nothing legal, another is tried. */
export function* mutated(layout: Layout, tools: Tools): Generator<Version> {
  for (let tries = 0; tries < 3; tries++) {
    const at = tools.chance.weighted([...MUTATORS.keys()], (each) => MUTATORS[each]?.[0] ?? 0) ?? 0;
    yield* tools.ways.attempt(`${layout.task} mutator ${at}`, () => MUTATORS[at]?.[1](layout, tools) ?? []);
  }
}
