import { expect, test } from 'vitest';
import { plantedCopy } from '../../support/planted.ts';
import { oneLine } from './support.ts';

/** Task, file of the engine, sound text, faulty text, the rule named, and the smallest case that shows it. */
const FAULTS = [
  [
    'astar',
    'search/search.js',
    'revises && saving > ROUNDING',
    'false',
    'shortest',
    'astar|3 5|...#G|S#.#.|.....',
  ],
  ['astar', 'search/grid.js', 'column >= grid.columns', 'column > grid.columns', 'route', 'astar|2 2|#S|G#'],
  ['dfs', 'maze/search.js', 'dfs: depthFirst', 'dfs: breadthFirst', 'depth-first', 'dfs|2 2|..|GS'],
  [
    'wilson',
    'maze/wilson.js',
    'random.below(strides.length)',
    'random.below(5) % 4',
    'uniform',
    'wilson|3 3 1000 0',
  ],
];

test.each(FAULTS)(
  'verify --task %s finds a fault in %s',
  async (task, file, sound, faulty, rule, smallest) => {
    const antlion = plantedCopy(`engine/${file}`, sound, faulty);
    const run = await antlion(
      'verify',
      '--game=maze',
      `--task=${task}`,
      '--cases=60',
      '--seed=1',
      '--no-corpus',
      '--json',
    );
    const failure = run.json().games[0].failures.find(({ property }) => property === 'engine-equals-oracle');
    expect([run.code, failure.rule, oneLine(failure.input)]).toEqual([1, rule, smallest]);
  },
);
