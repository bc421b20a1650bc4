import { expect, test } from 'vitest';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { plantedCopy } from '../../support/planted.ts';
import { caseOf } from './support.ts';

/** File of the engine, sound text, faulty text, and a smallest case that shows it. Its mirror images are as good. */
test.each([
  ['sight.js', 'line.length <= SIGHT_STEPS', 'line.length < SIGHT_STEPS', 'sight|1 5|00000|0 0|0'],
  ['backtrack.js', '=== String(route)', '>= String(route)', 'backtrack|1 1|3|1|2 0 0'],
  ['breadcrumbs.js', 'Math.max(chase.index, 0)', '0', 'breadcrumbs|1 2|00|0 0|1|2|0 0|0 1'],
])('in %s, %s turned into %s is found and shrunk', async (file, sound, faulty, smallest) => {
  const antlion = plantedCopy(`engine/dungeon/${file}`, sound, faulty);
  const run = await antlion('verify', '--game=dungeon', '--cases=200', '--seed=1', '--no-corpus', '--json');
  const { input } = run.json().games[0].failures.find(({ property }) => property === 'engine-equals-oracle');
  expect(run.code).toBe(1);
  expect(dungeon.complexity(dungeon.parse(input))).toEqual(dungeon.complexity(caseOf(smallest)));
});
