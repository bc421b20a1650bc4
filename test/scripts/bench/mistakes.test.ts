import { expect, test } from 'vitest';
import { insects } from '../../../properties/insects/game.ts';
import { benchMistakes } from '../../../scripts/bench/mistakes.ts';

const mistake = (id, answer) => ({ id, rule: insects.rules[0].id, answer });
const HARMLESS = mistake('harmless', insects.solve);

test('a wrong answer and a crash are caught, and a mistake that never shows is named', async () => {
  const mistakes = [mistake('silent', () => ''), mistake('crash', () => null), HARMLESS];
  expect(await benchMistakes({ ...insects, mistakes }, 2)).toMatchObject([
    { value: 2, atLeast: 3, detail: 'harmless missed on 2' },
  ]);
});

test('a mistake that only the whole run shows is caught', async () => {
  const game = { ...insects, mistakes: [HARMLESS], judgeRun: () => [{}] };
  expect(await benchMistakes(game, 1)).toMatchObject([{ value: 1, atLeast: 1, detail: 'all 1' }]);
});
