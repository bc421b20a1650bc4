import type { Case } from '../../engine/dungeon/vocabulary.ts';
import type { Mistake } from '../../harness/game.ts';
import { pursuitMistakes } from './mistakes/astar.ts';
import { returnMistakes } from './mistakes/backtrack.ts';
import { chaseMistakes } from './mistakes/breadcrumbs.ts';
import { geneticMistakes } from './mistakes/genetic.ts';
import { sightMistakes } from './mistakes/sight.ts';

const CATALOGUES = [sightMistakes, geneticMistakes, returnMistakes, pursuitMistakes, chaseMistakes];

export const mistakes: readonly Mistake<Case>[] = CATALOGUES.flatMap((each) => each.mistakes);

export function combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined {
  return CATALOGUES.map((each) => each.withSlips([first.id, second.id])).find(Boolean);
}
