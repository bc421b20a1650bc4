import { parse, print } from '../../engine/heroes/format.ts';
import { remarks, solve } from '../../engine/heroes/solve.ts';
import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Game } from '../../harness/game.ts';
import { oracle } from '../../oracle/heroes/oracle.ts';
import { contract } from './contract.ts';
import { examples } from './examples.ts';
import { openPoints, whyNotAllowed } from './fairness.ts';
import { families } from './families.ts';
import { judge } from './judge.ts';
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
  families,
  situations,
  invariants: [],
  shrinkSteps,
  complexity,
  mistakes: [],
};
