import { expect, test } from 'vitest';
import { heroes } from '../../../properties/heroes/game.ts';
import { fromBars } from '../../support/bars.ts';
import { shorthandsFor } from '../../support/games.ts';
import { IDLE, ROW, SHOP, VERDICTS } from '../../support/heroes.ts';

const { caseOf } = shorthandsFor(heroes);

const judged = (bars, answer, choice = {}) => heroes.judge(caseOf(bars), fromBars(answer), choice, '');

test.each(VERDICTS)('$answer: $rule', ({ bars, answer, rule, choice }) => {
  expect(judged(bars, answer, choice)).toMatchObject(rule ? { right: false, rule } : { right: true });
});

test('notes and the words of a fault reach the report', () => {
  expect(judged(SHOP, 'note Points are not set.|1|Archer 0 0').notes).toEqual(['Points are not set.']);
  expect(judged(ROW, '1|0 5', { cover: 'column-end' }).notes).toEqual([
    expect.stringContaining('does not sort'),
  ]);
  expect(judged(IDLE, 'cutoff').notes).toEqual([expect.stringContaining('never returns')]);
  expect(judged(SHOP, 'fault dead-unit It is Archer 2.').reason).toBe('A unit is not alive. It is Archer 2.');
});

test('the gap to the optimum is reported, and costs nothing', () => {
  const preset = caseOf('preset|10|Archer 7 7 6|Knight 9 5 5|Pikeman 1 1 99|Swordsman 1 1 99');
  const answers = ['1|Archer 0 0', '2|Knight 0 0|Knight 0 1'].map((bars) => ({
    case: preset,
    output: fromBars(bars),
  }));
  expect(heroes.noteRun(answers)).toEqual([
    'The highest possible total attack is reached by 1 of 2 accepted armies. The gap is 15.0% on average and 30.0% at most, and costs no points.',
  ]);
  expect(heroes.noteRun(answers.slice(1))).toEqual([
    'The highest possible total attack is reached by 1 of 1 accepted army.',
  ]);
});
