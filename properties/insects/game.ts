import { parse, print } from '../../engine/insects/format.ts';
import { solve } from '../../engine/insects/solve.ts';
import type { Case } from '../../engine/insects/vocabulary.ts';
import type { Game } from '../../harness/model/game.ts';
import { oracle } from '../../oracle/insects/oracle.ts';
import { boundariesOf } from '../shared/boundaries.ts';
import { boundaryFacts } from './boundaries.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { admits, openPoints, whyNotAllowed } from './fairness.ts';
import { exhaustive } from './families/exhaustive.ts';
import { extremes } from './families/extremes.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { judge, kept } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

export const insects: Game<Case> = {
  name: 'insects',
  title: 'Insects',
  runsInBrowser: true,
  contract: { inputFile: 'input.txt', outputFile: 'output.txt' },
  tasks,
  rules,
  readings,
  examples,
  parse,
  print,
  whyNotAllowed,
  admits,
  openPoints,
  solve,
  enginePath: 'dist/engine/insects',
  oracle,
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
  samplePath: 'examples/insects/right/javascript/main.cjs',
  draw,
  problem: {
    statement: 'properties/insects/assets/statement.md',
    inputValidator: 'properties/insects/assets/validate.py',
    accepted: ['examples/insects/right/cpp/main.cpp', 'examples/insects/right/java/Main.java'],
    wrong: ['examples/insects/wrong/java/Main.java', 'examples/insects/wrong/python/main.py'],
  },
};
