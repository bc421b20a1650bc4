import { parse, print } from '../../engine/maze/format.ts';
import { solve } from '../../engine/maze/solve.ts';
import type { Case } from '../../engine/maze/vocabulary.ts';
import type { Game } from '../../harness/model/game.ts';
import { oracle } from '../../oracle/maze/oracle.ts';
import { boundariesOf } from '../shared/boundaries.ts';
import { boundaryFacts } from './boundaries.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { admits, openPoints, whyNotAllowed } from './fairness.ts';
import { exhaustive } from './families/exhaustive.ts';
import { extremes } from './families/extremes.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { hasSeveralAnswers, judge, kept } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

export const maze: Game<Case> = {
  name: 'maze',
  title: 'Maze',
  runsInBrowser: true,
  contract: {},
  tasks,
  rules,
  readings,
  examples,
  parse,
  print,
  taskOf: ({ task }) => task,
  whyNotAllowed,
  admits,
  openPoints,
  solve,
  enginePath: 'dist/engine/maze',
  // A judge may take either way of stopping, but an answer has to be written in one.
  oracle: (input, choice) => oracle(input, choice['bfs-stop'] === 'either' ? {} : choice),
  hasSeveralAnswers,
  judge,
  kept,
  families,
  situations,
  exhaustive,
  invariants,
  shrinkSteps,
  complexity,
  mistakes,
  combine,
  boundaries: boundariesOf(boundaryFacts, extremes),
  samplePath: 'examples/maze/right/javascript/main.cjs',
  draw,
  problem: {
    statement: 'properties/maze/assets/statement.md',
    inputValidator: 'properties/maze/assets/validate.py',
    outputValidator: 'properties/maze/assets/check.py',
    accepted: ['examples/maze/right/java/Main.java', 'examples/maze/right/python/main.py'],
    wrong: ['examples/maze/wrong/python/main.py'],
  },
};
