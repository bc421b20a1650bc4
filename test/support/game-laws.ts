import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { replayCorpus } from '../../harness/cases/corpus/replay.ts';
import { inputsOf, loadCorpus } from '../../harness/cases/corpus/store.ts';
import { drawCases, variantsOf } from '../../harness/cases/draw-cases.ts';
import { buildSuite } from '../../harness/cases/suite.ts';
import { isFair } from '../../harness/judge-tests/generate/candidate.ts';
import { appliesTo, taskOf } from '../../harness/model/parts.ts';
import { acceptedChoices } from '../../harness/model/readings.ts';
import { sceneToSvg } from '../../harness/report/draw/svg.ts';
import { propertiesOf } from '../../harness/verify/properties.ts';
import { verifyEngine as verify } from '../../harness/verify/verify.ts';
import { checked, programOf, programWith } from './programs.ts';
import { admittedEdits } from './text-edits.ts';
import { withShrinkSteps } from './with-steps.ts';

function firstDrawn(game, seed, count) {
  const stream = drawCases(game.families, seed);
  return Array.from({ length: count }, () => stream.next().value.instance);
}

/** What holds of every game. */
export function testGameLaws(game, { cases = 1000 } = {}) {
  describe(`${game.name}: the laws of every game`, () => {
    test('the shipped corpus is whole, holds the examples, and replays', async () => {
      const { entries, damaged } = await loadCorpus(game, [packagePath('corpus')]);
      expect(damaged).toEqual([]);
      expect(entries.map(({ input }) => input)).toEqual(expect.arrayContaining(game.examples));
      expect(await replayCorpus(game, entries)).toEqual([]);
    });

    const everyFamily = withShrinkSteps(
      game,
      fc.oneof(...game.families.map((family) => fc.oneof(...variantsOf(family)))),
    );
    test.each(propertiesOf(game))('property $id', (property) =>
      fc.assert(
        fc.asyncProperty(everyFamily, async (instance) => {
          expect(await property.check(instance)).toBeUndefined();
        }),
        { seed: 1, numRuns: 100 },
      ),
    );

    test('verify passes, and no family starves', async () => {
      expect(await verify(game, { seed: 2, cases })).toMatchObject({
        failures: [],
        starved: [],
        ok: true,
        cases,
      });
    });

    test('every rule has a family and a known mistake, and every id is used once', () => {
      const rules = new Set(game.rules.map(({ id }) => id));
      expect(new Set(game.families.map(({ rule }) => rule))).toEqual(rules);
      expect(new Set(game.mistakes.map(({ rule }) => rule))).toEqual(rules);
      for (const { rule } of game.invariants) expect(rules).toContain(rule);
      for (const parts of [game.rules, game.families, game.invariants, game.mistakes]) {
        expect(new Set(parts.map(({ id }) => id)).size).toBe(parts.length);
      }
      for (const family of game.families) expect(Object.keys(family.reaches ?? {})).not.toEqual([]);
    });

    test("its package has no JavaScript, since Node cannot start within problemtools' memory limit", () => {
      const { accepted, wrong } = game.problem;
      expect([...accepted, ...wrong].filter((path) => path.includes('javascript'))).toEqual([]);
    });

    test('families give allowed cases, the same for the same seed, that survive printing', () => {
      const texts = (seed) => firstDrawn(game, seed, 300).map(game.print);
      expect(texts(3)).toEqual(texts(3));
      expect(texts(3)).not.toEqual(texts(4));
      for (const text of texts(3)) {
        expect(game.print(game.parse(text))).toBe(text);
        expect(game.whyNotAllowed?.(game.parse(text))).toBeUndefined();
      }
    });

    test('nearly all cases of the families are admitted, and engine and oracle agree on admitted edits of them', async () => {
      const drawn = firstDrawn(game, 7, 300);
      expect(drawn.filter(game.admits).length).toBeGreaterThan(0.98 * drawn.length);
      const edited = admittedEdits(game, drawn, 7);
      expect(edited.length).toBeGreaterThan(50);
      const [agreement] = propertiesOf(game);
      for (const instance of edited) {
        const text = game.print(instance);
        expect(text).toMatch(/^([!-~]+( [!-~]+)*\n)+$/);
        expect([text, await agreement.check(instance)]).toEqual([text, undefined]);
      }
    });

    test('fair cases reach every boundary, and engine and oracle agree on them', async () => {
      const { all, cases, reachedBy } = game.boundaries;
      const unreached = new Set(all().map(({ task, sentence }) => `${task}: ${sentence}`));
      expect(unreached.size).toBe(all().length);
      expect(new Set(all().map(({ task }) => task))).toEqual(new Set(game.tasks.map(({ id }) => id)));
      const [agreement] = propertiesOf(game);
      for (const instance of cases(1)) {
        if (!isFair(game, instance, {})) continue;
        const firsts = reachedBy(instance).filter((each) =>
          unreached.delete(`${taskOf(game, instance)}: ${each}`),
        );
        if (firsts.length > 0) expect([firsts, await agreement.check(instance)]).toEqual([firsts, undefined]);
      }
      expect([...unreached]).toEqual([]);
    });

    test('the engine is accepted under each reading, and a silent program scores 0', async () => {
      const tasks = game.tasks.map(({ id }) => id);
      const choices = acceptedChoices(game, {}, tasks);
      for (const choice of new Set([choices[0], choices.at(-1)])) {
        const engine = programOf((input) => game.solve(game.parse(input), choice));
        expect(await checked(game, engine, { cases: 200 })).toMatchObject({ verdict: 'accepted', score: 1 });
      }
      expect(
        await checked(
          game,
          programOf(() => ''),
          { cases: 200 },
        ),
      ).toMatchObject({ verdict: 'wrong-answer', score: 0 });
    });

    test.each(['0\n', '0\n0\n', 'end\n', 'no idea\n'])(
      'a program that always prints %j scores 0',
      async (output) => {
        expect(
          (
            await checked(
              game,
              programOf(() => output),
              { cases: 200 },
            )
          ).score,
        ).toBe(0);
      },
    );

    test('with the list hidden, a mistake against each rule loses that rule, and at most one more', async () => {
      const hidden = { ...game, mistakes: [] };
      const isFair = async (mistake) => {
        const { rules } = await checked(hidden, programWith(game, mistake), {
          cases: 300,
          tasks: mistake.tasks ?? [],
        });
        const lost = rules.filter(({ earned }) => earned < 1).map(({ id }) => id);
        return lost.includes(mistake.rule) && lost.length <= 2;
      };
      const unfair = [];
      for (const { id } of game.rules) {
        let found = false;
        for (const mistake of game.mistakes)
          found ||= mistake.rule === id && !mistake.sweeping && (await isFair(mistake));
        if (!found) unfair.push(id);
      }
      expect(unfair).toEqual([]);
    });

    test('a program that only crashes scores 0, even in a run that is mostly saved cases', async () => {
      const saved = inputsOf((await loadCorpus(game, [packagePath('corpus')])).entries);
      for (const seed of [1, 2, 3, 4, 5, 6]) {
        const suite = await buildSuite(game, { seed, count: 30, saved });
        const { score, failures } = await checked(
          game,
          programOf(() => null),
          { seed, suite },
        );
        expect([seed, score, failures[0].verdict]).toEqual([seed, 0, 'runtime-error']);
      }
    });

    test('every case can be drawn, beside a right, a wrong and a senseless answer', async () => {
      for (const { input, expected, task } of await buildSuite(game, { seed: 5, count: 150 })) {
        const instance = game.parse(input);
        const wrong = game.mistakes.find((mistake) => appliesTo(mistake, task)).answer(instance, {}) ?? '';
        for (const actual of [undefined, expected, wrong, '-1 x\n\n9999999 <b>\n']) {
          const { overview, steps } = game.draw(instance, {}, actual);
          expect(steps.length).toBeGreaterThan(0);
          if (overview) expect(sceneToSvg(overview)).not.toMatch(/NaN|undefined/);
        }
      }
    });
  });
}
