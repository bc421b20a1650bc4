import { expect, test } from 'vitest';
import { heroes } from '../../../properties/heroes/game.ts';
import { caseOf, text } from './support.ts';
import { IDLE, ROW, SHOP, VERDICTS } from './verdicts.ts';

const judged = (bars, answer, choice = {}) => heroes.judge(caseOf(bars), text(answer), choice, '');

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
