import { parse, print } from '../../engine/huluwa/format.ts';
import { remarks, solve } from '../../engine/huluwa/solve.ts';
import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Game } from '../../harness/model/game.ts';
import { oracle } from '../../oracle/huluwa/oracle.ts';
import { boundariesOf } from '../shared/boundaries.ts';
import { boundaryFacts } from './boundaries.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { admits, whyNotAllowed } from './fairness.ts';
import { extremes } from './families/extremes.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { judgeRun, noteRun } from './judge/run.ts';
import { hasSeveralAnswers, judge, kept } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

export const huluwa: Game<Case> = {
  name: 'huluwa',
  title: 'Huluwa',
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
  enginePath: 'dist/engine/huluwa',
  remarks,
  oracle,
  hasSeveralAnswers,
  judge,
  kept,
  judgeRun,
  noteRun,
  families,
  situations,
  invariants,
  shrinkSteps,
  complexity,
  mistakes,
  combine,
  boundaries: boundariesOf(boundaryFacts, extremes),
  samplePath: 'examples/huluwa/right/javascript/main.cjs',
  draw,
  problem: {
    statement: 'properties/huluwa/assets/statement.md',
    inputValidator: 'properties/huluwa/assets/validate.py',
    outputValidator: 'properties/huluwa/assets/check.py',
    accepted: ['examples/huluwa/right/python/main.py'],
    wrong: ['examples/huluwa/wrong/java/Main.java'],
  },
};
