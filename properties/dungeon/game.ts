import { parse, print } from '../../engine/dungeon/format.ts';
import { solve } from '../../engine/dungeon/solve.ts';
import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Game } from '../../harness/model/game.ts';
import { oracle } from '../../oracle/dungeon/oracle.ts';
import { boundariesOf } from '../shared/boundaries.ts';
import { boundaryFacts } from './boundaries.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { admits, whyNotAllowed } from './fairness.ts';
import { exhaustive } from './families/exhaustive.ts';
import { extremes } from './families/extremes.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { hasSeveralAnswers, judge, kept } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

export const dungeon: Game<Case> = {
  name: 'dungeon',
  title: 'Dungeon',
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
  solve,
  enginePath: 'dist/engine/dungeon',
  oracle,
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
  samplePath: 'examples/dungeon/right/javascript/main.cjs',
  draw,
  problem: {
    statement: 'properties/dungeon/assets/statement.md',
    inputValidator: 'properties/dungeon/assets/validate.py',
    outputValidator: 'properties/dungeon/assets/check.py',
    accepted: ['examples/dungeon/right/python/main.py'],
    wrong: ['examples/dungeon/wrong/python/main.py'],
  },
};
