import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { loadCorpus } from '../../../harness/cases/corpus/store.ts';
import { lineCount } from '../../../harness/cases/shrink/order.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { insects } from '../../../properties/insects/game.ts';
import { program } from '../../../properties/insects/mistakes/models/play.ts';
import { RIGHT } from '../../../properties/insects/mistakes/models/steps.ts';
import { bothDiagnosed, diagnosed, shorthandsFor, testWitnesses } from '../../support/games.ts';
import { checked, programOf, programWith } from '../../support/programs.ts';

const { known } = shorthandsFor(insects);

/** The fewest lines that can show each mistake. Most need one insect and one food point: 5 lines. */
const SMALLEST = [
  [/^(room-for-199|foods-200)/, 204],
  [/^foods-(201|no-upper)/, 205],
  [/^(room-for-15|insects-16)/, 20],
  [/^(insects-(17|no-upper)|foods-limited)/, 21],
  [/^(direction-not-by-sum|duplicates-only-adjacent|duplicate-check-deferred|insect-cells-checked-late)/, 7],
  [
    /^(food-behind-killer|dead-insect-returns|killer-removed|dead-insect-replaces|passed-friend|dead-stay)/,
    7,
  ],
  [/^(direction-by-(nearest|farthest)|friend-blocks|foe-blocks|insects-block|jumped-food)/, 7],
  [
    /^(priority-swaps|tie|diagonals-win|direction-by-count|first-food|eats-only|total-is-last|two-|invented)/,
    6,
  ],
  [
    /leaves-food|never-|kill|dead-|dies|stay-behind|^moves-|carried|looking|harmless|duplicates-|adjacent|sorted|last-line/,
    6,
  ],
];

test('the model with no mistake in it is the engine', async () => {
  for (const { input, expected } of await buildSuite(insects, { seed: 9, count: 1000 })) {
    expect(program.answer(RIGHT, insects.parse(input), {})).toBe(expected);
  }
});

test.each(insects.mistakes)(
  '$id is caught with the corpus off, named, and shown on a small board',
  async (mistake) => {
    const { failures, score } = await diagnosed(insects, mistake);
    const smallest = SMALLEST.find(([ids]) => ids.test(mistake.id))?.[1] ?? 5;
    expect(lineCount(failures[0].input)).toBeLessThanOrEqual(smallest + 1);
    if (mistake.sweeping) expect(score).toBeLessThanOrEqual(mistake.id === 'errors-thrown' ? 0.85 : 1 / 3);
    else expect(score).toBe(0.9167);
  },
);

test('the shipped corpus lets even the short run of a slow program catch every known mistake', async () => {
  const { entries } = await loadCorpus(insects, [packagePath('corpus')]);
  const inputs = [...entries, ...(await buildSuite(insects, { seed: 77, count: 200 }))].map(
    ({ input }) => input,
  );
  const boards = inputs.map(insects.parse);
  const passes = (mistake) => (board) =>
    insects.judge(board, mistake.answer(board, {}) ?? '', { 'line-errors': 'any' }, '').right;
  expect(insects.mistakes.filter((mistake) => boards.every(passes(mistake))).map(({ id }) => id)).toEqual([]);
});

describe('two mistakes in one program', () => {
  test.each([
    ['axes-transposed', 'continues-after-shared-cell'],
    ['tie-last-direction-wins', 'no-food-skips-offboard-direction'],
    ['grasshopper-never-killed', 'class-name-in-output'],
    ['size-4-refused', 'direction-in-capitals'],
    ['no-lower-bound-on-position', 'duplicate-check-deferred'],
    ['food-never-removed', 'friends-kill'],
  ])('%s and %s are both named, each with its own board', async (...ids) => {
    const { failures } = await bothDiagnosed(insects, ids);
    expect(failures[0].input).not.toBe(failures[1].input);
  });
});

test('a program that throws in place of each error is told that, and loses the rules about errors', async () => {
  const thrower = programOf((input) => {
    const answer = insects.solve(insects.parse(input), {});
    return /\d/.test(answer) ? answer : null;
  });
  const { failures, rules } = await checked(insects, thrower);
  expect(failures).toMatchObject([{ mistake: 'errors-thrown', verdict: 'runtime-error' }]);
  expect(rules.filter(({ earned }) => earned < 1).map(({ id }) => id)).toEqual([
    'limits',
    'entity-checks',
    'validation-order',
  ]);
});

test('a mistake is named under the reading that the program keeps to', async () => {
  const result = await checked(
    insects,
    programWith(insects, known('nobody-dies'), { 'line-errors': 'cell-first' }),
  );
  expect(result).toMatchObject({
    readings: { 'line-errors': 'cell-first' },
    failures: [{ mistake: 'nobody-dies' }],
  });
});

test('a mistake that is not on the list gets no diagnosis, but its rule', async () => {
  const yellowSurvives = {
    ...RIGHT,
    kills: (mover, other) => mover.colour !== 'Yellow' && mover.colour !== other.colour,
  };
  const result = await checked(
    insects,
    programOf((input) => program.answer(yellowSurvives, insects.parse(input), {})),
  );
  expect(result.failures).toMatchObject([{ diagnosis: null, rule: 'kill' }]);
  expect(lineCount(result.failures[0].input)).toBe(6);
});

testWitnesses(insects, 10);
