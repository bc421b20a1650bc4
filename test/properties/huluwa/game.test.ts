import { describe, expect, test } from 'vitest';
import { replay } from '../../../engine/huluwa/replay.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { GOOD_WINS, logOf } from '../../support/huluwa.ts';

testGameLaws(huluwa, { cases: 500 });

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
    [logOf(7), 'illegal line 1\nbad level', 'report', '"illegal line 1" must be the whole answer.'],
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

test.each([
  ['0 0\n\n0 1\n', 'blank lines'],
  ['2147483648 0\n', '32 bits'],
  ['0 0\n0 99999999999999999\n', '32 bits'],
  ['0 0\né\n', 'ASCII'],
])('no program is given %j', (text, why) => {
  expect(huluwa.whyNotAllowed(huluwa.parse(text))).toContain(why);
});

test('shrinking never makes an illegal line before the fault', async () => {
  let candidates = 0;
  for (const { input } of await buildSuite(huluwa, { seed: 6, count: 60 })) {
    const subject = huluwa.parse(input);
    const fromFault = ({ log }) => log.actions.length - replay(log).turns.length;
    for (const smaller of huluwa.shrinkSteps.flatMap((step) => [...step.smaller(subject)])) {
      candidates++;
      expect(fromFault(smaller), huluwa.print(smaller)).toBeLessThanOrEqual(fromFault(subject));
    }
  }
  expect(candidates).toBeGreaterThan(1000);
});

describe('a drawing', () => {
  const drawn = (text, actual) => huluwa.draw(huluwa.parse(text), {}, actual);

  test('tells a fight, with both the numbers and the slots', () => {
    const { steps } = drawn(logOf(4, FIGHT));
    expect(steps.map(({ title }) => title)).toEqual([
      'Line 1: 0 4',
      'Line 2: 0 3 11 1 -1 false true',
      'unfinished 8 5',
    ]);
    expect(steps[1].reasons).toEqual([
      'Brother 3 at (4, 2) asks for the step (1, -1).',
      'At (5, 1) it meets Frog 11, an enemy.',
      'Brother 3 survives (chance of death 15%), and Frog 11 dies (chance of death 80%). Nobody moves.',
      'The dead come first in the list, so slot 11 is now number 0.',
    ]);
    expect(steps[1].scene.pieces.filter(({ faded }) => faded)).toMatchObject([
      { label: 'f11', row: 1, column: 5, width: 2 },
    ]);
    expect(steps[2].scene.pieces[0]).toMatchObject({ label: 'c1', title: 'Brother 1 (slot 0)' });
  });

  test('shows where the program has put a unit, and the line that it refused', () => {
    const text = logOf(0, '0 -1 1 0', '15 -1 1 0');
    expect(drawn(text, answerTo(text).replace('g 2 2', 'g 1 2')).overview.trails[1]).toMatchObject({
      role: 'actual',
      cells: [
        { row: 2, column: 2 },
        { row: 2, column: 1 },
      ],
    });
    expect(drawn(text, 'illegal line 2').overview.trails[0].title).toBe('0 0 -1 1 0 false false');
  });

  test("of a battle follows the program's own log to its illegal line", () => {
    const { steps, overview } = drawn('battle 1\n0 2\n', logOf(2, '9 -1 1 1'));
    expect(steps.at(-1).title).toBe('illegal line 2');
    expect(overview.trails).toMatchObject([
      {
        cut: true,
        cells: [
          { row: 3, column: 8 },
          { row: 4, column: 9 },
        ],
      },
    ]);
  });
});
