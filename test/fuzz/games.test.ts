import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildSuite } from '../../harness/cases/suite.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { GAMES } from '../../properties/games.ts';
import { damagedText } from '../support/damage.ts';

import { fuzz, RUNS } from './support.ts';

describe.each(GAMES)('$name', (game) => {
  const suite = buildSuite(game, { seed: 1, count: 120 });

  test('a damaged case is solved and drawn, or refused with its line', async () => {
    let refused = 0;
    await fuzz(damagedText((await suite).map(({ input }) => input)), async (text) => {
      let instance: unknown;
      try {
        instance = game.parse(text);
      } catch (error) {
        refused++;
        expect(error).toMatchObject({
          name: 'InputError',
          message: expect.not.stringMatching(/\bundefined\b/),
        });
        expect(error.line).toBeGreaterThanOrEqual(1);
        return;
      }
      const answer = await game.solve(instance, {});
      expect(game.judge(instance, answer, {}, answer).right).toBe(true);
      const { overview } = game.draw(instance, {});
      if (overview) expect(sceneToSvg(overview)).toContain('<svg');
    });
    expect(refused).toBeGreaterThan(0);
    expect(refused).toBeLessThan(RUNS);
  });

  test('a right answer with other punctuation is read as it was meant, and breaks one rule', async () => {
    const marked = fc.tuple(
      fc.constantFrom(
        ...(await suite).filter(({ expected }) => /\S \S/.test(expected) && expected.length < 5000),
      ),
      fc.constantFrom(', ', ': ', '; ', ' | ', ',', ' => '),
      fc.constantFrom('', '.', ';', ')'),
    );
    await fuzz(marked, async ([{ input, expected }, between, end]) => {
      const instance = game.parse(input);
      const judgement = game.judge(
        instance,
        expected.replaceAll(' ', between).replaceAll('\n', `${end}\n`),
        {},
        expected,
      );
      expect(new Set(judgement.breaches.map(({ rule }) => rule)).size).toBe(1);
      expect(game.judge(instance, judgement.readAs, {}, expected).right).toBe(true);
    });
  });

  test('a damaged answer is judged, explained and drawn', async () => {
    const tests = await suite;
    const answers = fc
      .constantFrom(...tests)
      .chain((each) => fc.tuple(fc.constant(each), damagedText([each.expected])));
    await fuzz(
      fc.tuple(answers, fc.constantFrom(...game.mistakes)),
      async ([[{ input, expected, task }, output], mistake]) => {
        const instance = game.parse(input);
        const judgement = game.judge(instance, output, {}, expected);
        const blamed = judgement.right ? [] : judgement.breaches.map(({ rule }) => rule);
        expect(game.rules.map(({ id }) => id)).toEqual(
          expect.arrayContaining([...blamed, ...game.kept(instance, output, {})]),
        );
        if (mistake.tasks?.includes(task) !== false) mistake.explains?.(instance, output, {});
        const { overview } = game.draw(instance, {}, output);
        if (overview) expect(sceneToSvg(overview)).not.toMatch(/ (?!aria-label)[\w-]+="[^"]*NaN/);
      },
    );
  });
});
