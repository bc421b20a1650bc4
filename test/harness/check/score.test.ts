import { describe, expect, test } from 'vitest';
import { hypothesisOf } from '../../../harness/check/diagnosis/hypothesis.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { insects } from '../../../properties/insects/game.ts';
import { program } from '../../../properties/insects/mistakes/models/play.ts';
import { RIGHT } from '../../../properties/insects/mistakes/models/steps.ts';
import { shorthandsFor } from '../../support/games.ts';
import { checked, programOf } from '../../support/programs.ts';

const answerWith = (game, ...ids) => {
  const { whole } = hypothesisOf(game, ids.map(shorthandsFor(game).known), {});
  return (input) => (whole ? whole.answer(game.parse(input), {}) : game.solve(game.parse(input), {}));
};
const right = answerWith(insects);
const withColon = (answer) => (input) => answer(input).replace(/ (\d+)$/gm, ': $1');
const yellowSurvives = (input) =>
  program.answer(
    { ...RIGHT, kills: (mover, other) => mover.colour !== 'Yellow' && mover.colour !== other.colour },
    insects.parse(input),
    {},
  );
const lost = ({ rules }) =>
  Object.fromEntries(rules.flatMap(({ id, earned, status }) => (earned < 1 ? [[id, status]] : [])));
const named = ({ failures }) => failures.flatMap(({ mistake }) => mistake ?? []).sort();
const scored = (answer, settings) => checked(insects, programOf(answer), { cases: 500, ...settings });

describe('each rule is judged by itself', () => {
  test.each([
    ['a colon before the amount', withColon(right)],
    ['an underscore in a diagonal', (input) => right(input).replaceAll('h-', 'h_')],
    ['a misspelt type', (input) => right(input).replaceAll('Butterfly', 'Buterfly')],
    ['all on one line', (input) => right(input).replaceAll('\n', ' ')],
    ['a line of its own first', (input) => right(input).replace(/^(?=.*\d)/, 'Results\n')],
  ])('%s costs the form alone', async (_, answer) => {
    const result = await scored(answer);
    expect([result.score, lost(result)]).toEqual([0.9167, { 'output-format': 'broken' }]);
  });

  test('two unknown mistakes cost two rules, and each has its own reason', async () => {
    const { score, failures } = await scored(withColon(yellowSurvives));
    expect(score).toBe(0.8333);
    expect(failures).toMatchObject([
      { rule: 'output-format', diagnosis: null, reason: expect.stringContaining('should read') },
      { rule: 'kill', diagnosis: null, reason: expect.stringContaining('it dies on') },
    ]);
  });

  test('what a program never gets to is not reached, and not broken', async () => {
    const result = await checked(
      { ...insects, mistakes: [] },
      programOf((input) => (/\d/.test(right(input)) ? '' : right(input))),
    );
    expect(result.score).toBe(0.25);
    expect(result.failures).toMatchObject([{ rule: 'output-format' }]);
    expect(lost(result)).toMatchObject({ moves: 'not-reached', kill: 'not-reached' });
  });

  test('a rule that a short run does not test earns as far as the program got', async () => {
    const result = await scored(withColon(right), { cases: 1 });
    expect(result.rules).toContainEqual(
      expect.objectContaining({ id: 'limits', status: 'not-tested', earned: 1 }),
    );
    expect((await scored(() => '', { cases: 1 })).score).toBe(0);
  });
});

describe('a diagnosis', () => {
  test.each([
    [['axes-transposed', 'class-name-in-output', 'north-and-south-swapped'], 0.8333],
    [['direction-not-by-sum', 'no-lower-bound-on-position', 'tie-last-direction-wins'], 0.75],
    [
      ['ant-leaves-food', 'dead-not-printed', 'friends-kill', 'size-4-refused', 'spider-goes-straight'],
      0.5833,
    ],
  ])('names all of %j', async (ids, score) => {
    const result = await scored(answerWith(insects, ...ids));
    expect([named(result), result.score]).toEqual([ids, score]);
  });

  test('shows the largest food on a board where it is not the largest sum', async () => {
    const { failures } = await scored(answerWith(insects, 'direction-not-by-sum', 'tie-last-direction-wins'));
    const [, best, taken] = /sees (\d+) .* and (\d+) /.exec(
      failures.find(({ rule }) => rule === 'most-food').reason,
    );
    expect(Number(best)).toBeGreaterThan(Number(taken));
  });

  test('names a known mistake beside an unknown one', async () => {
    const result = await scored(withColon(answerWith(insects, 'direction-not-by-sum')));
    expect(result.failures).toMatchObject([
      { mistake: 'direction-not-by-sum' },
      { rule: 'output-format', mistake: null },
    ]);
  });

  test('does not name a relative of the real mistake', async () => {
    const mistakes = insects.mistakes.filter(({ id }) => id !== 'butterfly-never-killed');
    const result = await checked(
      { ...insects, mistakes },
      programOf(answerWith(insects, 'ant-never-killed', 'butterfly-never-killed')),
      {
        cases: 500,
      },
    );
    expect(result.failures).toMatchObject([{ rule: 'kill', mistake: null }]);
  });

  test('names two against one rule, and not the one that resembles them', async () => {
    const ids = ['foods-201-accepted', 'foods-no-lower-limit'];
    expect(named(await scored(answerWith(insects, ...ids), { cases: 1000 }))).toEqual(ids);
  });

  test('does not rest on one case', async () => {
    const [input] = insects.examples.filter(
      (each) => answerWith(insects, 'nobody-dies')(each) !== right(each),
    );
    expect(
      named(
        await scored((each) => (each === input ? answerWith(insects, 'nobody-dies')(each) : right(each)), {
          cases: 5,
        }),
      ),
    ).toEqual([]);
  });

  test('gives no reading to a program that never answers', async () => {
    expect((await scored(() => null)).readings).toEqual({});
  });
});

describe('Heroes', () => {
  const hidden = { ...heroes, mistakes: [] };
  const inTask = (task, ...ids) =>
    checked(hidden, programOf(answerWith(heroes, ...ids)), { tasks: [task], cases: 250 });

  test('an army over budget keeps its other rules', async () => {
    expect(lost(await inTask('preset', 'last-unit-overshoots'))).toEqual({ budget: 'broken' });
  });

  test('ten of a type keeps the limit', async () => {
    expect(lost(await inTask('preset', 'ten-of-a-type', 'cost-not-weighed'))).toEqual({
      spending: 'broken',
      'best-value': 'broken',
    });
  });

  test('one army after the other, unsorted, loses two rules, and is not blamed for who opens', async () => {
    const result = await inTask('battle', 'whole-army-first', 'not-sorted');
    expect(lost(result)).toEqual({ 'attack-order': 'broken', 'taking-turns': 'broken' });
    expect(result.failures.find(({ rule }) => rule === 'taking-turns').reason).toMatch(/P2 .* before C1/);
  });

  test('each reason speaks of its own mistake', async () => {
    const { failures } = await checked(
      heroes,
      programOf(answerWith(heroes, 'dead-attack', 'kills-not-logged')),
      { tasks: ['battle'], cases: 250 },
    );
    expect(failures.map(({ reason }) => reason)).toEqual([
      expect.stringContaining('is dead'),
      expect.stringContaining('not logged'),
    ]);
  });
});

describe('a waived rule', () => {
  const waive = ['validation-order'];

  test.each([insects, { ...insects, mistakes: [] }])('fails nobody', async (game) => {
    const result = await checked(game, programOf(answerWith(insects, 'duplicate-check-deferred')), { waive });
    expect(result).toMatchObject({
      verdict: 'accepted',
      score: 1,
      failures: [],
      notes: [expect.stringContaining('waived')],
    });
  });

  test('weighs nothing beside another mistake', async () => {
    const result = await scored(answerWith(insects, 'prints-last-error', 'nobody-dies'), { waive });
    expect(result).toMatchObject({ score: 0.9091, failures: [{ rule: 'kill' }] });
  });

  test('covers neither a crash nor doing nothing', async () => {
    expect(await scored(answerWith(insects, 'errors-thrown'), { waive })).toMatchObject({
      verdict: 'runtime-error',
    });
    const silent = await scored(answerWith(insects, 'no-output-on-valid-input'), {
      waive: ['output-format'],
    });
    expect(silent).toMatchObject({ verdict: 'wrong-answer', score: 0.2727 });
  });
});
