import { expect, test } from 'vitest';
import { propertiesOf } from '../../../harness/verify/properties.ts';
import { LEVELS } from '../../../properties/dungeon/common/levels.ts';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { fromBars } from '../../support/bars.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { shorthandsFor } from '../../support/games.ts';
import { checked, programOf } from '../../support/programs.ts';

const { caseOf } = shorthandsFor(dungeon);

testGameLaws(dungeon, { cases: 600 });

test('each of the five levels has all three routes, and is an example', () => {
  for (const level of LEVELS) {
    expect(new Set(level.join(''))).toEqual(new Set('01234'));
    expect(dungeon.examples.filter((input) => input.includes(level.join('\n')))).toHaveLength(1);
  }
});

test('a spread of the exhaustive cases agrees with the oracle', async () => {
  const [agreement] = propertiesOf(dungeon);
  const sample = [...dungeon.exhaustive()].filter((_, index) => index % 199 === 0);
  expect(new Set(sample.map(({ task }) => task)).size).toBe(5);
  for (const instance of sample) expect(await agreement.check(instance)).toBeUndefined();
});

test('programs get no map beyond 50 cells a side, and no trail that jumps', () => {
  const why = (lines) => dungeon.whyNotAllowed(caseOf(lines));
  expect(why(`sight|1 51|${'0'.repeat(51)}|0 0|0`)).toBe('the map has more than 50 rows or columns');
  expect(why('breadcrumbs|1 3|000|0 0|0|2|0 0|0 2')).toMatch(/more than one move apart/);
});

test.each([
  { 'sight-directions': 'without-s-n', neighbours: 'four', astar: 'shortest', crossover: 'one-point' },
  { 'sight-directions': 'eight', neighbours: 'eight', astar: 'as-described', crossover: 'any-genes' },
])('a program is credited with the readings %j, and fails once another is pinned', async (choice) => {
  const program = () => programOf((input) => dungeon.solve(dungeon.parse(input), choice));
  expect(await checked(dungeon, program(), { cases: 300 })).toMatchObject({ score: 1, readings: choice });
  for (const { id, values, tasks } of dungeon.readings.filter(
    (each) => each.values[0].id !== choice[each.id],
  )) {
    const pinned = await checked(dungeon, program(), { cases: 100, tasks, readings: { [id]: values[0].id } });
    expect(pinned.verdict, id).toBe('wrong-answer');
  }
});

test.each([
  [
    'sight|1 3|021|0 0|8',
    '1|0 0',
    ['The chuchu looks E from (0, 0)', 'Step 1: (0, 1)'],
    'It stops, because (0, 2) is a wall.',
  ],
  [
    'breadcrumbs|1 2|00|0 0|-1|2|0 0|0 1',
    '0|9 9',
    [
      'This turn: index 0, spectre at (0, 1)',
      'Turn 2, if the player stands still: index 1, spectre at (0, 1)',
    ],
    'On the last entry, the spectre stays.',
  ],
  [
    'backtrack|1 3|200|1|2 0 1',
    '2|0 1|0 2',
    ['Spectre 1 visits (0, 1)', 'Spectre 1 visits (0, 2)', 'Spectre 1 is on route 2 at (0, 0)'],
    'This branch is a dead end, and will be dropped from the path.',
  ],
  [
    'astar|2 3|010|000|0 0|0 2',
    '2|0 0|0 99999|0',
    ['Close (0, 0)', 'Close (1, 1)', 'A path of 2 moves, cost 2.83'],
    'Its neighbours are opened. Closed: 1. Open: 2.',
  ],
  [
    'genetic|0 1 1|0 0 0 0|9 9 9 9|1 2 3 4|0 0 0 0|1 2 3 4',
    '1 2 3 4 10|9 9 9 9 36|1 2 3 4 10',
    ['Spectre 2 is removed', 'Try 1 of 1: the child is 1 2 3 4'],
    'The sums of the genes are 10, 0, 10.',
  ],
])('%s is drawn step by step', (input, wrong, titles, reason) => {
  const { overview, steps } = dungeon.draw(caseOf(input), {}, fromBars(wrong));
  expect(steps.map(({ title }) => title)).toEqual(titles);
  expect(steps.flatMap(({ reasons }) => reasons)).toContain(reason);
  for (const { row, column } of overview.trails.flatMap(({ cells }) => cells))
    expect(row <= overview.rows && column <= overview.columns).toBe(true);
});

test('a population without its fitnesses is still judged', async () => {
  const bare = programOf((input) => dungeon.solve(dungeon.parse(input), {}).replace(/ -?\d+$/gm, ''));
  const { rules } = await checked(dungeon, bare, { tasks: ['genetic'], cases: 100 });
  expect(rules.filter(({ earned }) => earned < 1)).toMatchObject([{ id: 'output-format' }]);
});
