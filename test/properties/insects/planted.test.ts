import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { caseName } from '../../../harness/cases/corpus/store.ts';
import { insects } from '../../../properties/insects/game.ts';
import { toBars } from '../../support/bars.ts';
import { plantedCopy } from '../../support/planted.ts';
import { scratch } from '../../support/scratch.ts';

/** Rule, file of the engine, sound text, faulty text, and the smallest board that shows it. */
const FAULTS = [
  ['moves', 'vocabulary.js', 'DIRECTIONS.slice(4)', 'DIRECTIONS.slice(4, 7)', '4|1|1|Red Spider 2 2|1 1 1'],
  [
    'grasshopper-jump',
    'play.js',
    'rayTo(insect, other, stride)',
    'rayTo(insect, other, 1)',
    '4|2|1|Blue Grasshopper 1 1|Red Ant 1 2|1 1 3',
  ],
  [
    'most-food',
    'play.js',
    'seen[ray] + food.amount',
    'Math.max(seen[ray], food.amount)',
    '4|1|3|Red Ant 3 1|1 1 1|1 2 2|1 1 3',
  ],
  [
    'direction-priority',
    'play.js',
    'shows(way) > shows(best)',
    'shows(way) >= shows(best)',
    '4|1|1|Red Spider 1 1|1 1 2',
  ],
  ['eating', 'play.js', 'foods = leftAfter(made);', '', '4|2|1|Blue Ant 1 2|Red Ant 1 3|1 1 1'],
  ['kill', 'play.js', 'distance(insect, food) < reach', 'true', '4|2|1|Blue Ant 1 1|Red Ant 1 2|1 1 3'],
  [
    'same-colour',
    'play.js',
    'other.colour === insect.colour',
    'false',
    '4|2|1|Red Ant 1 1|Red Spider 1 2|1 1 3',
  ],
  [
    'turn-order',
    'play.js',
    'board.insects.slice(turn + 1)',
    'board.insects',
    '4|2|1|Blue Spider 2 1|Red Ant 3 1|1 1 1',
  ],
  [
    'limits',
    'validate.js',
    'board[field] < LIMITS[field].least',
    'board[field] <= LIMITS[field].least',
    '4|1|1|Red Ant 1 1|1 1 2',
  ],
  ['entity-checks', 'validate.js', 'if (isDuplicate)', 'if (false)', '4|2|1|Red Ant 1 1|Red Ant 1 2|1 1 3'],
  ['validation-order', 'validate.js', 'return false;', 'return true;', '4|1|1|Red Bug 1 1|1 0 0'],
  [
    'output-format',
    'solve.js',
    'moves.map(moveLine)',
    'moves.map(moveLine).slice(0, 1)',
    '4|2|1|Red Ant 1 1|Red Spider 1 2|1 1 3',
  ],
];

test('there is a planted fault for every rule', () => {
  expect(FAULTS.map(([rule]) => rule)).toEqual(insects.rules.map(({ id }) => id));
});

test.each(FAULTS)(
  'a fault planted against %s lands in the corpus, shrunk',
  async (_, file, sound, faulty, smallest) => {
    const corpus = scratch();
    const antlion = plantedCopy(`engine/insects/${file}`, sound, faulty);
    const run = await antlion(
      'verify',
      '--game=insects',
      '--cases=300',
      '--seed=1',
      '--corpus',
      corpus,
      '--json',
    );
    const { input, expected } = run
      .json()
      .games[0].failures.find(({ property }) => property === 'engine-equals-oracle');
    expect(run.code).toBe(1);
    expect(toBars(input)).toBe(smallest);
    expect(readFileSync(join(corpus, 'insects', `${caseName(input)}.ans`), 'utf8')).toBe(expected);
    expect(expected).toBe(insects.solve(insects.parse(input), {}));
    expect((await antlion('corpus', 'replay', '--corpus', corpus)).code).toBe(1);
  },
);

test('a family that no longer reaches its rule fails verify', async () => {
  const antlion = plantedCopy('properties/insects/families/meetings.js', "over === 'foe'", 'false');
  const run = await antlion('verify', '--game=insects', '--seed=1', '--no-corpus', '--no-guided');
  expect(run.stdout).toContain('Starved: jumps: jumps a foe to the');
  expect(run.code).toBe(1);
});

test('an engine that throws is a failure with a case, not a crash', async () => {
  const antlion = plantedCopy('engine/insects/play.js', 'killer = other;', 'killer = other.no.such;');
  const run = await antlion('verify', '--game=insects', '--cases=50', '--seed=1', '--no-corpus');
  expect(run).toMatchObject({ code: 1, stderr: '', stdout: expect.stringContaining('It threw') });
});
