/** Decides of each rule whether an output keeps it, breaks it, or does not show it. */

import { fitnessOf } from '../../engine/dungeon/genetic.ts';
import { type Breeding, type Case, GENES } from '../../engine/dungeon/vocabulary.ts';
import { printLines } from '../../engine/print.ts';
import type { Position } from '../../engine/vocabulary.ts';
import type { Choice } from '../../harness/model/game.ts';
import { type Judge, judgeBy, type Review } from '../shared/breach.ts';
import { type Lists, mendedLists, numbersByLine, reviewInForm, reviewPlaced } from '../shared/mend.ts';
import { type Rated, readLists, readPopulations, readTurn } from './common/answer.ts';
import { terrainOf } from './common/terrain.ts';
import { reviewPursuit } from './judge/astar.ts';
import { reviewReturn } from './judge/backtrack.ts';
import { reviewTurn } from './judge/breadcrumbs.ts';
import { chanceBreach } from './judge/chance.ts';
import { MISRATED, reviewPopulation } from './judge/genetic.ts';
import { reviewSight } from './judge/sight.ts';
import type { RuleId } from './rules.ts';

function reviewTries(breeding: Breeding, answers: readonly Rated[][], choice: Choice): Review<RuleId> {
  const reviews = answers.map((answer) => reviewPopulation(breeding, answer, choice));
  const breaches = reviews.flatMap((each, index) =>
    each.breaches.map((found) =>
      answers.length > 1 ? { ...found, reason: `Try ${index + 1}: ${found.reason}` } : found,
    ),
  );
  const byChance = breaches.every(({ symptom }) => symptom === MISRATED) && chanceBreach(breeding, answers);
  return {
    breaches: byChance ? [...breaches, byChance] : breaches,
    kept: () => reviews.flatMap(({ kept }) => kept?.() ?? []),
  };
}

/** The lines that hold a spectre, with its fitness or without, or else all the numbers, a spectre's worth at a time. */
function mendedPopulations(output: string): string[] {
  const lines = numbersByLine(output);
  const all = lines.flat();
  const chunks = all.flatMap((_, at) => (at % (GENES + 1) === 0 ? [all.slice(at, at + GENES + 1)] : []));
  const rated = lines.filter(({ length }) => length === GENES).map((genes) => [...genes, fitnessOf(genes)]);
  return [lines.filter(({ length }) => length === GENES + 1), rated, chunks].map((rows) =>
    printLines(rows.map((row) => row.join(' '))),
  );
}

function mendedTurn(output: string): string[] {
  const [index, ...position] = numbersByLine(output).flat();
  return [
    `${index}
${position.join(' ')}
`,
  ];
}

function review(instance: Case, output: string, choice: Choice): Review<RuleId> {
  const inLists = (
    count: number,
    start: Position,
    reviewLists: (lists: Lists) => Review<RuleId>,
  ): Review<RuleId> =>
    reviewInForm(output, { read: (text) => readLists(text, count), mend: mendedLists }, (lists) =>
      reviewPlaced(lists, start, reviewLists),
    );
  switch (instance.task) {
    case 'sight':
      return inLists(1, instance.chuchu, ([line = []]) => reviewSight(instance, line, choice));
    case 'genetic':
      return reviewInForm(
        output,
        { read: (text) => readPopulations(text, instance), mend: mendedPopulations },
        (answers) => reviewTries(instance, answers, choice),
      );
    case 'backtrack':
      return inLists(instance.spectres.length, instance.spectres[0] as Position, (paths) =>
        reviewReturn(instance, paths, choice),
      );
    case 'astar':
      return inLists(2, instance.spectre, ([path = [], closed = []]) =>
        reviewPursuit(instance, terrainOf(instance.map, choice), [path, closed], choice),
      );
    case 'breadcrumbs':
      return reviewInForm(output, { read: readTurn, mend: mendedTurn }, (turn) => reviewTurn(instance, turn));
  }
}

export const { judge, kept }: Judge<Case> = judgeBy(review);

export function hasSeveralAnswers({ task }: Case): boolean {
  return task !== 'sight' && task !== 'breadcrumbs';
}
