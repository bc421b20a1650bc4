import { expect, test } from 'vitest';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { Fights, independent, surprise } from '../../../properties/huluwa/judge/chance.ts';
import { ALARM } from '../../../properties/huluwa/judge/run.ts';
import { WRONG_ODDS } from '../../../properties/huluwa/judge/wrong-odds.ts';
import { program } from '../../../properties/huluwa/mistakes/models/log.ts';
import { RIGHT } from '../../../properties/huluwa/mistakes/models/steps.ts';
import { product, range, sum } from '../../../properties/shared/lists.ts';

/** Brother against frog: neither, only the brother, only the frog, both. */
const TABLE = [0.17, 0.03, 0.68, 0.12];
const factorial = (count) => range(1, count).reduce((total, each) => total * each, 1);

function battles(count, model = RIGHT, seedOf = (index) => index) {
  return range(1, count).map((index) => {
    const subject = huluwa.parse(`battle ${seedOf(index)}\n0 3\n`);
    return { case: subject, output: program.answer(model, subject) };
  });
}

test('the ratio has mean 1 under the table, which is what bounds the false alarms', () => {
  for (const fights of [1, 5, 20]) {
    const all = range(0, fights);
    const terms = product(product(all, all), all)
      .map((cell) => [...cell.flat(), fights - sum(cell.flat())])
      .filter((counts) => counts[3] >= 0)
      .map((counts) => {
        const chance = counts.reduce(
          (total, count, index) => (total * TABLE[index] ** count) / factorial(count),
          factorial(fights),
        );
        return chance * Math.exp(surprise({ pairing: 'cf', attacker: undefined, counts }));
      });
    expect(sum(terms)).toBeCloseTo(1, 9);
  }
});

test('all the tests together raise a false alarm less than once in a million runs', () => {
  const tests = new Fights().tests(WRONG_ODDS.map(({ odds }) => odds));
  expect(tests).toHaveLength(25);
  expect(tests.length / ALARM).toBeLessThan(1e-6);
  for (const [{ odds }, pairing] of product(WRONG_ODDS, ['cS', 'cs', 'cf', 'gS', 'gs', 'gf'])) {
    for (const side of ['good', 'evil']) expect(sum(odds(pairing, side))).toBeCloseTo(1, 12);
  }
});

test('a seed that comes again is no further evidence', () => {
  const [first] = battles(1);
  expect(huluwa.judgeRun(Array(100).fill(first), {})).toEqual([]);
  const canned = range(1, 100).map((seed) => ({ ...first, case: { ...first.case, seed } }));
  expect(huluwa.judgeRun(canned, {})).toHaveLength(1);
});

test('fights in the given log are not held against the program', () => {
  const given = battles(40, { ...RIGHT, odds: () => [0, 0, 1, 0] }).map(({ case: { seed }, output }) => ({
    case: huluwa.parse(`battle ${seed}\n${output}`),
    output,
  }));
  expect(huluwa.judgeRun(given, {})).toEqual([]);
});

test('chances that no known mistake gives are reported with their counts, and without a name', () => {
  const answers = battles(60, { ...RIGHT, odds: () => independent(0.5, 0.5) });
  const [fault] = huluwa.judgeRun(answers, {});
  expect(fault).toMatchObject({ rule: 'death-chances', mistake: undefined, cases: [0, 1, 2] });
  expect(fault.reason).toMatch(
    /^Of \d+ fights between Brother and Frog, neither died in 2\d% \(table: 17%\)/,
  );
  expect(huluwa.judgeRun(answers, {}, 1)).toEqual([]);
});
