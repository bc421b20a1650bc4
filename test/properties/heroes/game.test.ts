import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { propertiesOf } from '../../../harness/verify/properties.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { checked, programOf } from '../../support/programs.ts';
import { caseOf, known, text } from './support.ts';

testGameLaws(heroes);

const suite = (await buildSuite(heroes, { seed: 1, count: 300 })).map(({ input }) => heroes.parse(input));
const engine = (choice) => (input) => heroes.solve(heroes.parse(input), choice);

test('small thickets find room for both ends, wherever they lie', () => {
  const thicket = heroes.families.find(({ id }) => id === 'dead-in-the-way').cases.at(-1);
  const paths = fc.sample(thicket, { seed: 1, numRuns: 5000 });
  expect(paths.filter(heroes.whyNotAllowed)).toEqual([]);
});

/** A wrong engine that each invariant has to notice: a known mistake, or other readings. */
const PLANTED = {
  'within-budget': 'last-unit-overshoots',
  'eleven-at-most': 'twelve-of-a-type',
  'own-cells-in-the-zone': 'y-beyond-the-field',
  'nothing-more-affordable': 'stops-at-a-dear-type',
  'better-types-first': 'types-not-ranked',
  'optimum-is-a-bound': 'budget-always-1500',
  'living-units-once': 'dead-are-targets',
  'somebody-is-open': 'front-column-only',
  'list-order-is-nothing': (army) => heroes.solve({ ...army, units: army.units.slice(0, 1) }, {}),
  'dead-are-absent': 'dead-give-cover',
  'mirror-image': 'side-ignored',
  'right-ends': 'target-left-out',
  'step-by-step': 'jump-points-only',
  'round-the-living': 'obstacles-ignored',
  'dead-are-no-obstacle': 'dead-block',
  'as-short-as-a-flood': 'estimate-too-high',
  'empty-when-unreachable': 'one-cell-for-no-route',
  'straight-on-an-empty-field': (path) => heroes.solve(path, { moves: 'four' }),
  'same-length-back': 'any-route-will-do',
  'fewer-obstacles-no-longer': (path) => (path.units.length % 2 ? heroes.solve(path, {}) : '0\n'),
  'only-the-living-act': 'dead-attack',
  'once-each-per-round': 'champions-only',
  'attacks-never-rise': 'not-sorted',
  'armies-alternate': 'dead-cost-a-turn',
  'one-log-per-attack': 'kills-not-logged',
  'only-attacks-hurt': 'damage-of-its-own',
  'fought-to-the-end': 'ends-without-a-death',
  'no-fight-without-an-enemy': 'fights-on',
};

test.each(heroes.invariants)('the invariant $id fails on a planted fault', async (invariant) => {
  const planted = PLANTED[invariant.id];
  const solve = async (subject) => (known(planted) ? known(planted).answer(subject, {}) : planted(subject));
  const reasons = await Promise.all(suite.map((subject) => invariant.check(subject, solve)));
  expect(reasons).toContain(`This does not hold: ${invariant.sentence}`);
});

test('an answer that cannot be read breaks the invariants of its task', async () => {
  const [, ...laws] = propertiesOf({ ...heroes, solve: () => 'attack X9 P1\n' });
  const found = await Promise.all(laws.map((law) => law.check(caseOf('battle|0 0'))));
  expect(found.filter(Boolean)).toHaveLength(8);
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
  expect(failures.map(({ reason }) => reason)).toContain(
    'The route has 3 cells, and the shortest has 2 cells. That is right for four directions only.',
  );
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

test('the gap to the optimum is reported, and costs nothing', () => {
  const preset = caseOf('preset|10|Archer 7 7 6|Knight 9 5 5|Pikeman 1 1 99|Swordsman 1 1 99');
  const answers = ['1|Archer 0 0', '2|Knight 0 0|Knight 0 1'].map((bars) => ({
    case: preset,
    output: text(bars),
  }));
  expect(heroes.noteRun(answers)).toEqual([
    'The highest possible total attack is reached by 1 of 2 accepted armies. The gap is 15.0% on average and 30.0% at most, and costs no points.',
  ]);
  expect(heroes.noteRun(answers.slice(1))).toEqual([
    'The highest possible total attack is reached by 1 of 1 accepted army.',
  ]);
});

test('drawings show what a program did beside what is right', () => {
  const overview = (bars, actual) => heroes.draw(caseOf(bars), {}, text(actual)).overview;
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
