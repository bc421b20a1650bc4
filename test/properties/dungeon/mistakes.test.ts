import { expect, test } from 'vitest';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { actorsOf, relocated, transposed } from '../../../properties/dungeon/common/maps.ts';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { swapped } from '../../../properties/shared/places.ts';
import { bothDiagnosed, diagnosed, shorthandsFor, testWitnesses } from '../../support/games.ts';
import { checked, programOf } from '../../support/programs.ts';

const { known } = shorthandsFor(dungeon);

const CASES = 200;

const failuresOf = async (program, { tasks }) =>
  (await checked(dungeon, program, { tasks, cases: CASES })).failures;

test.each(dungeon.mistakes)(
  '$id is caught with the corpus off, named, and shown on a small case',
  async (mistake) => {
    const { failures } = await diagnosed(dungeon, mistake, { tasks: mistake.tasks, cases: CASES });
    const shrunk = dungeon.parse(failures[0].input);
    if (shrunk.task === 'genetic') {
      const needsMany = /^(cut-always|child-copies|never-mutates|percent-read)/.test(mistake.id);
      if (/stops-short|last-gene-never/.test(mistake.id)) expect(shrunk.tries).toBe(223);
      else expect(shrunk.tries).toBeLessThanOrEqual(needsMany ? 41 : 1);
    } else {
      expect(shrunk.map.join('').length).toBeLessThanOrEqual(12);
      expect(actorsOf(shrunk).length).toBeLessThanOrEqual(4);
    }
  },
);

/** The same mistake with another order of neighbours, or other luck. */
function inAnotherManner(mistake) {
  return programOf((input) => {
    const instance = dungeon.parse(input);
    if (instance.task === 'genetic') return mistake.answer({ ...instance, seed: instance.seed ^ 12345 }, {});
    const turned = relocated(instance, transposed(instance.map), swapped);
    return mistake.answer(turned, {}).replace(/^(\d+) (\d+)$/gm, '$2 $1');
  });
}

test.each([
  'never-mutates',
  'cut-always-in-the-middle',
  'fittest-removed',
  'mutation-overshoots',
  'return-dead-ends-in-the-path',
  'return-to-any-route',
  'return-marks-never-cleared',
  'pursuit-is-greedy',
  'pursuit-manhattan-estimate',
  'pursuit-path-without-player',
])('%s is named in a program that makes other choices than the model', async (id) => {
  expect(await failuresOf(inAnotherManner(known(id)), known(id))).toMatchObject([{ mistake: id }]);
});

test.each([
  ['sight-north-is-down', 'sight-five-steps'],
  ['trail-first-visit', 'trail-starts-over'],
  ['return-path-backwards', 'return-to-any-route'],
])('%s and %s in one program are both named', (...ids) => bothDiagnosed(dungeon, ids, { cases: CASES }));

test('mistakes of two tasks, or in one part, do not combine', () => {
  expect(dungeon.combine(known('sight-unlimited'), known('sight-three-steps'))).toBeUndefined();
  expect(dungeon.combine(known('sight-unlimited'), known('never-mutates'))).toBeUndefined();
});

test('no mistake explains all that a right program prints', async () => {
  const suite = await buildSuite(dungeon, { seed: 3, count: 1000 });
  // These allow every right answer too, and are told by the wrong ones.
  const lenient = /^(each-gene|mutation-|return-dead-ends|return-gives-up)/;
  for (const mistake of dungeon.mistakes.filter(({ id }) => !lenient.test(id))) {
    const own = suite.filter(({ task }) => mistake.tasks.includes(task));
    const explainsAll = own.every(({ input, expected }) => {
      const instance = dungeon.parse(input);
      return mistake.explains?.(instance, expected, {}) ?? mistake.answer(instance, {}) === expected;
    });
    expect(explainsAll, mistake.id).toBe(false);
  }
});

testWitnesses(dungeon, 6);
