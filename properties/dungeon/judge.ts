/** Decides whether an output is one of those that the rules allow and, if not, which rule it breaks. */
import type { Breeding, Case } from '../../engine/dungeon/vocabulary.ts';
import type { Choice, Judgement } from '../../harness/game.ts';
import { type Path, type Rated, readLists, readPopulations, readTurn } from './common/answer.ts';
import { terrainOf } from './common/terrain.ts';
import { blamePursuit } from './judge/astar.ts';
import { blameReturn } from './judge/backtrack.ts';
import { blameTurn } from './judge/breadcrumbs.ts';
import { blameChance } from './judge/chance.ts';
import { blamePopulation } from './judge/genetic.ts';
import { blameSight } from './judge/sight.ts';
import type { Blame } from './judge/walk.ts';

function ifRead<Answer extends object>(answer: Answer | string, blame: (answer: Answer) => Blame): Blame {
  return typeof answer === 'string' ? ['output-format', answer] : blame(answer);
}

function blameTries(breeding: Breeding, answers: readonly Rated[][], choice: Choice): Blame {
  for (const [index, answer] of answers.entries()) {
    const blame = blamePopulation(breeding, answer, choice);
    if (blame) return answers.length > 1 ? [blame[0], `Try ${index + 1}: ${blame[1]}`] : blame;
  }
  return blameChance(breeding, answers);
}

function blameOf(subject: Case, output: string, choice: Choice): Blame {
  switch (subject.task) {
    case 'sight':
      return ifRead(readLists(output, 1), ([line]) => blameSight(subject, line as Path, choice));
    case 'genetic':
      return ifRead(readPopulations(output, subject), (answers) => blameTries(subject, answers, choice));
    case 'backtrack':
      return ifRead(readLists(output, subject.spectres.length), (paths) =>
        blameReturn(subject, paths, choice),
      );
    case 'astar':
      return ifRead(readLists(output, 2), (lists) =>
        blamePursuit(subject, terrainOf(subject.map, choice), lists as [Path, Path], choice),
      );
    case 'breadcrumbs':
      return ifRead(readTurn(output), (turn) => blameTurn(subject, turn));
  }
}

export function judge(subject: Case, output: string, choice: Choice): Judgement {
  const blame = blameOf(subject, output, choice);
  return blame ? { right: false, rule: blame[0], reason: blame[1] } : { right: true };
}

export function hasSeveralAnswers({ task }: Case): boolean {
  return task !== 'sight' && task !== 'breadcrumbs';
}
