import { expect, test } from 'vitest';
import { ORACLE_PROPERTY } from '../../../harness/verify/properties.ts';
import { dungeon } from '../../../properties/dungeon/game.ts';
import { shorthandsFor } from '../../support/games.ts';
import { failuresWith } from '../../support/planted.ts';

const { caseOf } = shorthandsFor(dungeon);
const zeros = (lines) => Array(lines).fill('0 0 0 0').join('|');

/** Task, sound text in its file of the engine, faulty text, the property that sees it, and a smallest case. Its mirror images are as good. */
const FAULTS = [
  [
    'sight',
    'line.length <= SIGHT_STEPS',
    'line.length < SIGHT_STEPS',
    ORACLE_PROPERTY,
    'sight|1 5|00000|0 0|0',
  ],
  [
    'genetic',
    'random.between(least, most)',
    'random.between(least, most + 1)',
    ORACLE_PROPERTY,
    `genetic|100 1 0|${zeros(5)}`,
  ],
  ['genetic', 'gene < cut', 'gene <= cut', 'every-cut-occurs', `genetic|0 41 0|${zeros(5)}`],
  [
    'genetic',
    'random.below(GENES)',
    'random.below(GENES - 1)',
    'every-mutation-occurs',
    `genetic|0 41 0|${zeros(5)}`,
  ],
  ['backtrack', '=== String(route)', '>= String(route)', ORACLE_PROPERTY, 'backtrack|1 1|3|1|2 0 0'],
  [
    'astar',
    "readings.astar !== 'as-described'",
    'false',
    ORACLE_PROPERTY,
    'astar|3 4|0010|0010|0000|2 0|0 3',
  ],
  ['breadcrumbs', 'Math.max(chase.index, 0)', '0', ORACLE_PROPERTY, 'breadcrumbs|1 2|00|0 0|1|2|0 0|0 1'],
];

test('there is a planted fault for every task', () => {
  expect([...new Set(FAULTS.map(([task]) => task))]).toEqual(dungeon.tasks.map(({ id }) => id));
});

test.each(FAULTS)(
  'in %s, %s turned into %s is found and shrunk',
  async (task, sound, faulty, property, smallest) => {
    const failures = await failuresWith(
      'dungeon',
      [`dungeon/${task}.js`, sound, faulty],
      `--task=${task}`,
      '--cases=60',
    );
    expect(dungeon.complexity(dungeon.parse(failures[property].input))).toEqual(
      dungeon.complexity(caseOf(smallest)),
    );
  },
);
