import { parse, print } from '../../engine/heroes/format.ts';
import { remarks, solve } from '../../engine/heroes/solve.ts';
import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Game } from '../../harness/model/game.ts';
import type { Contract } from '../../harness/model/program.ts';
import { oracle } from '../../oracle/heroes/oracle.ts';
import { boundariesOf } from '../shared/boundaries.ts';
import { boundaryFacts } from './boundaries.ts';
import { draw } from './draw.ts';
import { examples } from './examples.ts';
import { admits, openPoints, whyNotAllowed } from './fairness.ts';
import { extremes } from './families/extremes.ts';
import { families } from './families.ts';
import { invariants } from './invariants.ts';
import { noteRun } from './judge/run.ts';
import { hasSeveralAnswers, judge, kept } from './judge.ts';
import { combine, mistakes } from './mistakes.ts';
import { readings, rules, tasks } from './rules.ts';
import { complexity, shrinkSteps } from './shrink.ts';
import { situations } from './situations.ts';

const INTERFACES = {
  preset: 'GeneratePreset',
  targets: 'SuitableForAttackUnitsFinder',
  path: 'UnitTargetPathFinder',
  battle: 'SimulateBattle',
};

/** A submission is four Java classes, or a program that speaks the text form on its standard streams. */
const contract: Contract = {
  provided: ['properties/heroes/assets/java/library'],
  entry: {
    kind: 'parts',
    drivers: {
      java: {
        sources: 'properties/heroes/assets/java/driver',
        name: 'antlion.heroes.Driver',
      },
    },
    parts: Object.entries(INTERFACES).map(([task, name]) => ({
      task,
      name: `${name}Impl`,
      implements: name,
    })),
    taskOf: (input) => /\S+/.exec(input)?.[0] ?? '',
  },
};

export const heroes: Game<Case> = {
  name: 'heroes',
  title: 'Heroes',
  runsInBrowser: true,
  contract,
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
  enginePath: 'dist/engine/heroes',
  remarks,
  oracle,
  hasSeveralAnswers,
  judge,
  kept,
  noteRun,
  families,
  situations,
  invariants,
  shrinkSteps,
  complexity,
  mistakes,
  combine,
  boundaries: boundariesOf(boundaryFacts, extremes),
  samplePath: 'examples/heroes/right/javascript/main.cjs',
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
