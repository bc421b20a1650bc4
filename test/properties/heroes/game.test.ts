import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { propertiesOf } from '../../../harness/verify/properties.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { fromBars } from '../../support/bars.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { shorthandsFor } from '../../support/games.ts';
import { checked, programOf } from '../../support/programs.ts';

const { caseOf } = shorthandsFor(heroes);

testGameLaws(heroes);

const suite = (await buildSuite(heroes, { seed: 1, count: 300 })).map(({ input }) => heroes.parse(input));
const engine = (choice) => (input) => heroes.solve(heroes.parse(input), choice);

test('small thickets find room for both ends, wherever they lie', () => {
  const thicket = heroes.families.find(({ id }) => id === 'dead-in-the-way').cases.at(-1);
  const paths = fc.sample(thicket, { seed: 1, numRuns: 5000 });
  expect(paths.filter(heroes.whyNotAllowed)).toEqual([]);
});

test('whole battles on the field agree with the oracle under every reading, and are kept from programs', async () => {
  const onField = (army) => army.map((unit) => ({ ...unit, aim: 'field' }));
  const battles = suite
    .filter(({ task, player }) => task === 'battle' && player.length > 0)
    .slice(0, 14)
    .map((battle) => ({ ...battle, player: onField(battle.player), computer: onField(battle.computer) }));
  for (const battle of battles) {
    for (const property of propertiesOf(heroes)) expect(await property.check(battle)).toBeUndefined();
    expect(heroes.whyNotAllowed(battle)).toContain('"field"');
  }
  expect(heroes.whyNotAllowed(caseOf('path|1 1|1 1|0'))).toContain('share a cell');
});

test.each(heroes.readings.flatMap(({ id, tasks, values }) => values.map((value) => [id, value.id, tasks])))(
  'a program that keeps to %s=%s passes, and the report says so',
  async (id, value, tasks) => {
    const result = await checked(heroes, programOf(engine({ [id]: value })), { tasks, cases: 300 });
    expect(result).toMatchObject({ verdict: 'accepted', readings: { [id]: value } });
    expect(result.notes).toEqual(value === 'four' ? [expect.stringContaining('four directions only')] : []);
  },
);

test('a program that changes its reading from case to case fails', async () => {
  const wavering = (input) => engine({ turns: input.length % 2 ? 'merged' : 'player-first' })(input);
  const { failures } = await checked(heroes, programOf(wavering), { tasks: ['battle'], cases: 100 });
  expect(failures).toMatchObject([{ rule: 'taking-turns' }]);
});

test('with eight directions pinned, four are a finding of their own', async () => {
  const { failures } = await checked(heroes, programOf(engine({ moves: 'four' })), {
    tasks: ['path'],
    cases: 100,
    readings: { moves: 'eight' },
  });
  expect(failures).toMatchObject([
    { rule: 'shortest', reason: expect.stringContaining('That is right for four directions only.') },
  ]);
});

test.each(
  heroes.tasks.flatMap(({ id }) =>
    ['runtime-error', 'time-limit', 'compile-error'].map((status) => [status, id]),
  ),
)('a %s in %s costs that task alone', async (status, task) => {
  const program = programOf((input) => (input.startsWith(task) ? { status } : engine({})(input)));
  expect(await checked(heroes, program, { cases: 120 })).toMatchObject({
    score: 0.75,
    failures: [{ task, verdict: status }],
  });
});

test('drawings show what a program did beside what is right', () => {
  const overview = (bars, actual) => heroes.draw(caseOf(bars), {}, fromBars(actual)).overview;
  const labels = (bars, actual) =>
    overview(bars, actual)
      .pieces.map(({ label }) => label)
      .join();
  expect(labels('targets|left|3|0 0 alive|1 0 alive|0 1 dead', '1|0 0')).toBe('+,-,x');
  expect(
    labels('preset|2|Archer 1 1 1|Knight 1 1 1|Pikeman 1 1 1|Swordsman 1 1 1', '2|Archer 1 1|Knight 1 1'),
  ).toBe(',2!,2!');
  expect(
    overview('path|0 0|1 0|0', '2|0 0|999 0').trails.map(({ role, cells }) => [role, cells[1].column]),
  ).toEqual([
    ['expected', 1],
    ['actual', 27],
  ]);
  expect(
    overview('battle|1 1|Archer 1 1 24 0 first|Archer 1 1 0 3 first', 'attack C1 P1|end').trails,
  ).toMatchObject([{ role: 'actual', title: 'attack C1 P1' }]);
});

test('a battle is drawn blow by blow, with routes on the field, and a very long one is cut short', () => {
  const { steps } = heroes.draw(caseOf('battle|1 1|Knight 1 1 24 0 field|Archer 1 1 2 0 first'), {});
  expect(steps.map(({ title }) => title)).toEqual(['Round 1: P1 attacks C1', 'The player wins']);
  expect(steps[0].scene.trails[0].cells).toHaveLength(23);
  const long = heroes.draw(caseOf('battle|1 1|Knight 1500 1 24 0 first|Archer 1500 1 2 0 first'), {});
  expect(long.steps.at(-1).reasons[0]).toBe('Not shown: 999 more attacks.');
});
