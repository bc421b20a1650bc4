import { parse, print } from '../../engine/heroes/format.ts';
import { remarks, solve } from '../../engine/heroes/solve.ts';
import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Game } from '../../harness/game.ts';
import { oracle } from '../../oracle/heroes/oracle.ts';
import { contract } from './contract.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { openPoints, whyNotAllowed } from './fairness.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { judge } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { gapToOptimum } from './optimum.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

export const heroes: Game<Case> = {
  name: 'heroes',
  title: 'Heroes',
  contract,
  tasks,
  rules,
  readings,
  examples,
  parse,
  print,
  taskOf: ({ task }) => task,
  whyNotAllowed,
  openPoints,
  solve,
  remarks,
  oracle,
  hasSeveralAnswers: () => true,
  judge,
  noteRun: gapToOptimum,
  families,
  situations,
  invariants,
  shrinkSteps,
  complexity,
  mistakes,
  combine,
  draw,
  problem: {
    statement: 'properties/heroes/assets/statement.md',
    inputValidator: 'properties/heroes/assets/validate.py',
    outputValidator: 'properties/heroes/assets/check.py',
    validatesReadings: true,
    accepted: ['examples/heroes/right/python/main.py'],
    wrong: ['examples/heroes/wrong/python/main.py'],
  },
};
