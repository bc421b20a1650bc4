import { describe, expect, test } from 'vitest';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { Fights, independent, surprise } from '../../../properties/huluwa/judge/chance.ts';
import { ALARM } from '../../../properties/huluwa/judge/run.ts';
import { WRONG_ODDS } from '../../../properties/huluwa/judge/wrong-odds.ts';
import { program } from '../../../properties/huluwa/mistakes/models/log.ts';
import { RIGHT } from '../../../properties/huluwa/mistakes/models/steps.ts';
import { product, range, sum } from '../../../properties/shared/lists.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';
import { checked, programOf } from '../../support/programs.ts';

const answerTo = (text) => huluwa.solve(huluwa.parse(text), {});
const judged = (text, output) => huluwa.judge(huluwa.parse(text), output, {}, '');
const FIGHT = '3 11 1 -1 B';
const WON = logOf(2, ...GOOD_WINS);

describe('the judge of a replay', () => {
  test.each([
    [logOf(0), 'illegal line 1', 'levels', 'Line 1 is a legal header.'],
    [logOf(0), 'illegal line 2', 'report', 'The log has no line 2; the header is line 1.'],
    [
      logOf(0, '0 -1 1 -1'),
      'illegal line 2',
      'edges',
      'The edge cuts that down to (1, 0). It goes to (2, 0).',
    ],
    [logOf(0, '0 1 -1 1'), 'illegal line 2', 'allies', 'it meets Brother 1, an ally. Nothing changes.'],
    [logOf(4, FIGHT, '1 -1 0 0'), 'illegal line 3', 'numbering', 'Brother 1 (slot 0) at (2, 0)'],
    ['0 0\n-5 0 -1 0 0 false false\n', 'illegal line 2', 'log-format', 'Line 2 is legal.'],
    [logOf(4, FIGHT), answerTo(logOf(4, FIGHT, '4 -1 1 -1')), 'fights', 'Line 5 should read "c 4 2".'],
    [logOf(0), answerTo(logOf(0)).replace('5 5', '4 5'), 'report', 'Line 1 should read "unfinished 5 5".'],
    [logOf(0), `${answerTo(logOf(0))}done`, 'report', 'The answer ends after line 11.'],
    [WON, answerTo(WON).replace('good', 'evil'), 'ending', 'Line 1 should read "good wins 8 0".'],
    [logOf(0, '0 1 -1 1 A'), answerTo(logOf(0)), 'allies', 'Line 2 is the first illegal one'],
    [logOf(4, FIGHT, '0 -1 1 0', '0 0'), 'illegal line 4', 'report', 'Line 3 is the first illegal one'],
    [logOf(7), 'illegal line 1\nbad level', 'report', 'The answer ends after line 1.'],
    [logOf(7), answerTo(logOf(0)), 'log-format', 'the level must be from 0 to 4'],
  ])('on %j and %j blames %s', (text, output, rule, reason) => {
    expect(judged(text, output)).toMatchObject({
      right: false,
      rule,
      reason: expect.stringContaining(reason),
    });
  });

  test('does not mind CRLF and trailing space', () => {
    expect(judged(WON, answerTo(WON).replaceAll('\n', ' \r\n')).right).toBe(true);
  });
});

describe('the judge of a battle', () => {
  const BATTLE = `battle 1\n${logOf(2, GOOD_WINS[0])}`;
  test.each([
    ['', 'whole-battle', 'The output is empty'],
    [logOf(1), 'whole-battle', 'Line 1 of the output should repeat "0 2"'],
    [logOf(2), 'whole-battle', 'Line 2 of the output should repeat "0 0 -1 1 0 false false"'],
    [logOf(2, ...GOOD_WINS.slice(0, -1)), 'whole-battle', 'unfinished 8 1'],
    [`${WON}good wins\n`, 'log-format', 'Line 11 of the output, "good wins", is illegal'],
    [logOf(2, ...GOOD_WINS.slice(0, 5), '0 -1 0 1'), 'numbering', 'Snake 0 (slot 7) is dead'],
    [logOf(2, ...GOOD_WINS.slice(0, 5), '1 0 1 0'), 'the-dead', 'b must be -1, not 0'],
    [logOf(2, GOOD_WINS[0], '15 -1 1 0'), 'allies', 'b must be 2, not -1'],
  ])('refuses %j under %s', (output, rule, reason) => {
    expect(judged(BATTLE, output)).toMatchObject({
      right: false,
      rule,
      reason: expect.stringContaining(reason),
    });
  });

  test('accepts any legal, finished log, whatever its delays, and notes lines after the end', () => {
    expect(judged(BATTLE, WON.replaceAll(/^0/gm, '7'))).toEqual({ right: true, notes: [] });
    expect(judged(BATTLE, logOf(2, ...GOOD_WINS, '15 -1 0 0')).notes).toEqual([
      expect.stringContaining('already over'),
    ]);
  });
});

describe('the test of chances', () => {
  /** Brother against frog: neither, only the brother, only the frog, both. */
  const TABLE = [0.17, 0.03, 0.68, 0.12];
  const factorial = (count) => range(1, count).reduce((total, each) => total * each, 1);

  function battles(count, model = RIGHT, seedOf = (index) => index) {
    return range(1, count).map((index) => {
      const instance = huluwa.parse(`battle ${seedOf(index)}\n0 3\n`);
      return { case: instance, output: program.answer(model, instance) };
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
    const spoilt = (more) =>
      answers.map((each) => ({ ...each, output: `${each.output}0 99 -1 0 0 ${more}\n` }));
    expect(huluwa.judgeRun([], {}, spoilt('false false'))).toMatchObject([{ rule: 'death-chances' }]);
    expect(huluwa.judgeRun(answers, {}, Array(2000).fill(spoilt('true false')[0]))).toEqual([]);
  });

  const warning = expect.stringContaining('too few to test the chances');
  const notesAfter = async (settings) =>
    (
      await checked(
        huluwa,
        programOf((input) => huluwa.solve(huluwa.parse(input), {})),
        settings,
      )
    ).notes;

  test('a run too short to test the chances says so', async () => {
    expect(await notesAfter({ cases: 30 })).toContainEqual(warning);
    expect(await notesAfter({ cases: 30, tasks: ['replay'] })).not.toContainEqual(warning);
    expect(await notesAfter({})).not.toContainEqual(warning);
  });
});
