import { describe, expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { insects } from '../../../properties/insects/game.ts';
import { testGameLaws } from '../../support/game-laws.ts';

const board = (lines) => insects.parse(`${lines.split('|').join('\n')}\n`);

testGameLaws(insects);

test('the exhaustive run has as many boards as counting gives', () => {
  const menus = (free) => 2 * free + 4 * ((free * (free - 1)) / 2);
  let count = 0;
  for (const _ of insects.exhaustive()) count++;
  expect(count).toBe(4 * 16 * menus(15) + (12 + 16) * 16 * 15 * menus(14));
});

test('one default case in twenty has a side above 100, and none hangs on letter case', async () => {
  const boards = (await buildSuite(insects, { seed: 1, count: 1000 })).map(({ input }) =>
    insects.parse(input),
  );
  expect(boards.filter(({ size }) => size > 100 && size <= 1000).length).toBeGreaterThanOrEqual(50);
  expect(boards.flatMap(insects.openPoints)).not.toContain('letter-case');
  const pinned = await buildSuite(insects, { seed: 1, count: 200, pins: { 'letter-case': 'exact' } });
  expect(pinned.map(({ source }) => source)).toContain('letter-case');
});

describe('the judge names the rule that a case turns on', () => {
  test.each([
    ['4|1|1|Red Spider 1 1|1 1 2', 'Red Spider East 1', 'moves'],
    ['4|1|1|Red Grasshopper 1 1|1 3 3', 'Red Grasshopper South-East 1', 'grasshopper-jump'],
    ['4|1|1|Red Grasshopper 1 1|1 1 2', 'Red Grasshopper East 1', 'grasshopper-jump'],
    [
      '4|2|1|Red Grasshopper 1 1|Blue Ant 1 2|1 1 3',
      'Red Grasshopper East 0|Blue Ant East 1',
      'grasshopper-jump',
    ],
    ['4|1|2|Red Ant 1 1|1 1 2|2 2 1', 'Red Ant East 1', 'most-food'],
    ['4|1|2|Red Ant 1 1|1 1 2|1 2 1', 'Red Ant South 1', 'direction-priority'],
    ['4|2|1|Red Ant 1 1|Red Spider 2 1|1 1 2', 'Red Ant East 2|Red Spider North-East 0', 'eating'],
    ['4|2|1|Red Ant 1 1|Blue Ant 2 1|1 1 2', 'Red Ant East 1|Blue Ant North-East 1', 'eating'],
    ['4|2|1|Red Ant 1 1|Blue Ant 1 2|1 1 3', 'Red Ant East 1|Blue Ant North 0', 'kill'],
    ['4|2|1|Red Ant 1 1|Red Spider 1 2|1 1 3', 'Red Ant East 0|Red Spider North-East 0', 'same-colour'],
    ['4|2|1|Red Spider 1 2|Blue Ant 1 1|1 1 3', 'Red Spider North-East 0|Blue Ant East 0', 'turn-order'],
    ['3|1|1|Red Ant 1 1|1 1 2', 'Red Ant East 1', 'limits'],
    ['4|1|1|Red Ant 1 1|1 1 2', 'Invalid board size', 'limits'],
    ['4|1|1|Red Ant 0 1|1 1 2', '', 'entity-checks'],
    ['4|1|1|Pink Ant 1 1|1 0 2', 'Invalid entity position', 'validation-order'],
    ['4|1|1|Pink Ant 1 1|1 1 2', 'Invalid insect color|Pink Ant East 1', 'validation-order'],
    ['4|1|1|Red Ant 1 1|1 1 2', 'Red Ant east 1', 'output-format'],
    ['4|1|1|Red Ant 1 1|1 1 2', 'Red Ant East 01', 'output-format'],
    ['4|1|1|Red Ant 1 1|1 1 2', '|Red Ant East 1', 'output-format'],
  ])('%s answered with %s', (lines, output, rule) => {
    expect(insects.judge(board(lines), output.replaceAll('|', '\n'), {}, '')).toMatchObject({
      right: false,
      rule,
    });
  });

  test('line ends and trailing spaces are no fault', () => {
    expect(insects.judge(board('4|1|1|Red Ant 1 1|1 1 2'), 'Red Ant East 1 \r\n\r\n', {}, '').right).toBe(
      true,
    );
  });

  test('any error of a line is right only under that reading', () => {
    const twice = board('4|1|1|Pink Bug 1 1|1 1 2');
    expect(insects.judge(twice, 'Invalid insect type', { 'line-errors': 'any' }, '').right).toBe(true);
    expect(insects.judge(twice, 'Invalid insect type', {}, '').right).toBe(false);
  });
});

test.each([
  ['4|17|1', /outside the rules/],
  ['4|1|2|Red Ant 1 1|2147483647 1 2|1 1 3', /more than 32 bits/],
  ['4|1|1|Red Ant 1 2147483648|1 1 2', /does not fit 32 bits/],
])('%s is not given to programs', (lines, cause) =>
  expect(insects.whyNotAllowed(board(lines))).toMatch(cause),
);

describe('each invariant fails on a program with a fitting mistake', () => {
  const CULPRITS = {
    'one-line-each': 'lines-sorted',
    'own-direction': 'spider-goes-straight',
    'no-richer-direction': 'direction-by-count',
    'direction-priority': 'tie-last-direction-wins',
    'eats-what-it-reaches': 'nobody-dies',
    'food-is-conserved': 'food-never-removed',
    'one-colour-nobody-dies': 'friends-kill',
    'same-colour-ignore': 'friends-kill-spider',
    'grasshopper-jump-immunity': 'grasshopper-dies-mid-jump',
    'insects-are-unseen': 'foe-blocks-sight',
    'movers-are-gone': 'movers-stay-behind',
    scaling: 'total-counts-points',
    shifting: 'stops-before-top-row',
    turning: 'blind-to-the-west',
    mirroring: 'blind-to-the-east',
    'validation-order': 'prints-last-error',
  };
  const plain = (subject) => insects.solve(subject, {});
  const SOLVERS = {
    ...Object.fromEntries(
      Object.entries(CULPRITS).map(([id, culprit]) => [
        id,
        (subject) => insects.mistakes.find((each) => each.id === culprit).answer(subject, {}),
      ]),
    ),
    'colour-names': (subject) => plain(subject).replace(/^(Red .*) \d+$/m, '$1 0'),
    'food-line-order': (subject) => plain({ ...subject, foods: subject.foods.slice(0, 1) }),
    'parse-and-print': (subject) => `${plain(subject)}${subject.mark ?? ''}`,
  };
  const suite = buildSuite(insects, { seed: 1, count: 400 });

  test.each(insects.invariants)('$id', async (invariant) => {
    const complaints = [];
    for (const { input } of await suite) {
      const subject = { ...insects.parse(input), mark: 'lost in printing' };
      complaints.push(await invariant.check(subject, async (each) => SOLVERS[invariant.id](each)));
    }
    expect(complaints.filter(Boolean)).not.toEqual([]);
  });
});
