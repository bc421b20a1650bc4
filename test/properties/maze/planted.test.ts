import { expect, test } from 'vitest';
import { ORACLE_PROPERTY } from '../../../harness/verify/properties.ts';
import { toBars } from '../../support/bars.ts';
import { failuresWith } from '../../support/planted.ts';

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
  [
    'astar',
    'search/grid.js',
    'column >= grid.columns',
    'column > grid.columns',
    'no-route',
    'astar|2 2|#S|G#',
  ],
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
    const failures = await failuresWith('maze', [file, sound, faulty], `--task=${task}`, '--cases=60');
    const failure = failures[ORACLE_PROPERTY];
    expect([failure.rule, toBars(failure.input)]).toEqual([rule, smallest]);
  },
);
