import { expect, test } from 'vitest';
import { packagePath } from '../../../harness/base/package.ts';
import { loadCorpus } from '../../../harness/cases/corpus/store.ts';
import { lineCount } from '../../../harness/cases/shrink/order.ts';
import { heroes } from '../../../properties/heroes/game.ts';
import { bothDiagnosed, diagnosed, shorthandsFor, solverWith } from '../../support/games.ts';
import { checked, programOf } from '../../support/programs.ts';

const { known } = shorthandsFor(heroes);

/** A task's share of a default run. */
const CASES = 220;
const named = ({ failures }) => failures.map(({ mistake }) => mistake).sort();

test.each(heroes.mistakes)(
  '$id is caught with the corpus off, named, and shown on a small case',
  async (mistake) => {
    const { failures, rules } = await diagnosed(heroes, mistake, {
      tasks: mistake.tasks,
      cases: CASES,
    });
    expect(lineCount(failures[0].input)).toBeLessThanOrEqual(mistake.id === 'search-boxed-in' ? 10 : 7);
    const lost = rules.filter(({ earned }) => earned < 1).map(({ id }) => id);
    if (mistake.sweeping) expect(lost).toContain(mistake.rule);
    else expect(lost).toEqual([mistake.rule]);
  },
);

/** Programs that differ from the model in all that the rules leave free. */
const DISGUISES = {
  preset: (answer, preset) =>
    answer({ ...preset, offers: preset.offers.toReversed() })?.replace(
      / ([012]) (\d+)$/gm,
      (_, x, y) => ` ${2 - x} ${y}`,
    ),
  path(answer, path) {
    const flip = (cell) => ({ ...cell, y: 20 - cell.y });
    const flipped = {
      ...path,
      attacker: flip(path.attacker),
      target: flip(path.target),
      units: path.units.map(flip),
    };
    return answer(flipped).replace(/ (\d+)$/gm, (_, y) => ` ${20 - y}`);
  },
};

test.each([
  ['twelve-of-a-type', {}],
  ['last-point-unspent', {}],
  ['worst-type-first', {}],
  ['ratios-rounded-down', {}],
  ['dead-block', { moves: 'four' }],
  ['path-without-start', { moves: 'eight-weighted' }],
  ['estimate-too-high', {}],
  ['cuts-no-corners', {}],
])('%s is named whatever the tie-breaks and placements, under %o', async (id, choice) => {
  const { answer, tasks } = known(id);
  const program = programOf((input) =>
    DISGUISES[tasks[0]]((instance) => answer(instance, choice), heroes.parse(input)),
  );
  expect(named(await checked(heroes, program, { tasks, cases: CASES }))).toEqual([id]);
});

test.each([
  ['last-point-unspent', 'taken-cells-not-checked', {}],
  ['dead-give-cover', 'immutable-targets', { cover: 'column-end' }],
  ['dead-block', 'path-backwards', { moves: 'four' }],
  ['damage-of-its-own', 'kills-not-logged', { turns: 'merged' }],
  ['never-logs', 'weakest-first', { turns: 'computer-first' }],
])('%s and %s in one program are both named', (first, second, choice) =>
  bothDiagnosed(heroes, [first, second], { cases: CASES }, choice),
);

test('mistakes in one step, or in different tasks, do not combine', () => {
  expect(heroes.combine(known('ten-of-a-type'), known('twelve-of-a-type'))).toBeUndefined();
  expect(heroes.combine(known('ten-of-a-type'), known('dead-block'))).toBeUndefined();
});

test('the shipped corpus alone shows every known mistake', async () => {
  const { entries } = await loadCorpus(heroes, [packagePath('corpus')]);
  const instances = entries.map(({ input }) => heroes.parse(input));
  const shows = (mistake) => (instance) =>
    !heroes.judge(instance, solverWith(heroes, mistake)(instance) ?? '', {}, '').right;
  expect(heroes.mistakes.filter((mistake) => !instances.some(shows(mistake))).map(({ id }) => id)).toEqual(
    [],
  );
});
