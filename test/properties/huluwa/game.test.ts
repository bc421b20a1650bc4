import { describe, expect, test } from 'vitest';
import { replay } from '../../../engine/huluwa/replay.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { testGameLaws } from '../../support/game-laws.ts';
import { logOf } from '../../support/huluwa.ts';

testGameLaws(huluwa, { cases: 500 });

const answerTo = (text) => huluwa.solve(huluwa.parse(text), {});
const FIGHT = '3 11 1 -1 B';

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
    const instance = huluwa.parse(input);
    const fromFault = ({ log }) => log.actions.length - replay(log).turns.length;
    for (const smaller of huluwa.shrinkSteps.flatMap((step) => [...step.smaller(instance)])) {
      candidates++;
      expect(fromFault(smaller), huluwa.print(smaller)).toBeLessThanOrEqual(fromFault(instance));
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
