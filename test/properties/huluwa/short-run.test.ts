import { expect, test } from 'vitest';
import { huluwa } from '../../../properties/huluwa/game.ts';
import { checked, programOf } from '../../support/programs.ts';

const warning = expect.stringContaining('too few to test the chances');
const notesAfter = async (settings) =>
  (
    await checked(
      huluwa,
      programOf((input) => huluwa.solve(huluwa.parse(input), {})),
      settings,
    )
  ).notes;

test('a run too short to test the chances says so', async () => {
  expect(await notesAfter({ cases: 30 })).toContainEqual(warning);
  expect(await notesAfter({ cases: 30, tasks: ['replay'] })).not.toContainEqual(warning);
  expect(await notesAfter({})).not.toContainEqual(warning);
});
