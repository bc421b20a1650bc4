/** Decides whether an output is one of those that the rules allow and, if not, which rule it breaks. */

import type { Breeding, Case } from '../../engine/dungeon/vocabulary.ts';
import type { Choice, Judgement } from '../../harness/model/game.ts';
import { onceRead } from '../shared/answer.ts';
import { type Breach, breach, judgementOf } from '../shared/breach.ts';
import { type Path, type Rated, readLists, readPopulations, readTurn } from './common/answer.ts';
import { terrainOf } from './common/terrain.ts';
import { pursuitBreach } from './judge/astar.ts';
import { returnBreach } from './judge/backtrack.ts';
import { turnBreach } from './judge/breadcrumbs.ts';
import { chanceBreach } from './judge/chance.ts';
import { populationBreach } from './judge/genetic.ts';
import { sightBreach } from './judge/sight.ts';
import type { RuleId } from './rules.ts';

function triesBreach(
  breeding: Breeding,
  answers: readonly Rated[][],
  choice: Choice,
): Breach<RuleId> | undefined {
  for (const [index, answer] of answers.entries()) {
    const found = populationBreach(breeding, answer, choice);
    if (found) return answers.length > 1 ? breach(found.rule, `Try ${index + 1}: ${found.reason}`) : found;
  }
  return chanceBreach(breeding, answers);
}

function breachOf(instance: Case, output: string, choice: Choice): Breach<RuleId> | undefined {
  switch (instance.task) {
    case 'sight':
      return onceRead(readLists(output, 1), ([line]) => sightBreach(instance, line as Path, choice));
    case 'genetic':
      return onceRead(readPopulations(output, instance), (answers) => triesBreach(instance, answers, choice));
    case 'backtrack':
      return onceRead(readLists(output, instance.spectres.length), (paths) =>
        returnBreach(instance, paths, choice),
      );
    case 'astar':
      return onceRead(readLists(output, 2), (lists) =>
        pursuitBreach(instance, terrainOf(instance.map, choice), lists as [Path, Path], choice),
      );
    case 'breadcrumbs':
      return onceRead(readTurn(output), (turn) => turnBreach(instance, turn));
  }
}

export function judge(instance: Case, output: string, choice: Choice): Judgement {
  return judgementOf(breachOf(instance, output, choice));
}

export function hasSeveralAnswers({ task }: Case): boolean {
  return task !== 'sight' && task !== 'breadcrumbs';
}
