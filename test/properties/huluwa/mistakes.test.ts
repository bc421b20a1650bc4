import { expect, test } from 'vitest';
import { lineCount } from '../../../harness/cases/shrink/order.ts';
import { buildSuite } from '../../../harness/cases/suite.ts';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { program } from '../../../properties/huluwa/mistakes/models/log.ts';
import { RIGHT } from '../../../properties/huluwa/mistakes/models/steps.ts';
import { bothDiagnosed, diagnosed, shorthandsFor } from '../../support/games.ts';
import { checked, programOf, programWith } from '../../support/programs.ts';

const { known } = shorthandsFor(huluwa);

const REPLAY = { tasks: ['replay'], cases: 800 };
/** About as many battles as a default run has. */
const BATTLES = { tasks: ['battle'], cases: 190 };
const FEW_BATTLES = { tasks: ['battle'], cases: 20 };

/** To show a mistake about the end, a whole side has to die. */
const MOST_LINES = {
  'good-wins-a-draw': 30,
  'grandpa-not-counted': 18,
  'late-lines-refused': 15,
  'late-lines-ignored': 15,
};

function settingsFor({ rule }) {
  return { 'death-chances': BATTLES, 'whole-battle': FEW_BATTLES }[rule] ?? REPLAY;
}

test('the model with no mistake in it is right', async () => {
  for (const { input, expected } of await buildSuite(huluwa, { seed: 9, count: 400 })) {
    const instance = huluwa.parse(input);
    expect(huluwa.judge(instance, program.answer(RIGHT, instance), {}, expected).right, input).toBe(true);
  }
});

test.each(huluwa.mistakes)(
  '$id is caught with the corpus off, named, and shown on a short log',
  async (mistake) => {
    const { failures } = await diagnosed(huluwa, mistake, settingsFor(mistake));
    // Wrong chances rest on many battles, so there is nothing to shrink.
    if (mistake.rule !== 'death-chances')
      expect(lineCount(failures[0].input)).toBeLessThanOrEqual(MOST_LINES[mistake.id] ?? 5);
  },
);

test.each(['numbers-never-shift', 'winner-advances', 'no-sliding', 'grandpa-decides'])(
  '%s is named from battles alone, and the logs that pass are not held against the table',
  async (id) => {
    const settings = id === 'grandpa-decides' ? BATTLES : FEW_BATTLES;
    const { failures } = await checked(huluwa, programWith(huluwa, known(id)), settings);
    expect(failures).toMatchObject([{ mistake: id, input: expect.stringMatching(/^battle \d+\n0 \d\n$/) }]);
  },
);

test('two mistakes in one program are both named', () =>
  bothDiagnosed(huluwa, ['scan-by-rows', 'winner-advances'], REPLAY));

test('a mistake that is not on the list gets no diagnosis, but its rule', async () => {
  const laggard = {
    ...RIGHT,
    renumber: (state, slot) => (slot === 11 ? state.slots : RIGHT.renumber(state, slot)),
  };
  const { failures } = await checked(
    huluwa,
    programOf((input) => program.answer(laggard, huluwa.parse(input))),
    REPLAY,
  );
  expect(failures[0]).toMatchObject({ diagnosis: null, rule: 'numbering' });
  expect(lineCount(failures[0].input)).toBeLessThanOrEqual(4);
});
