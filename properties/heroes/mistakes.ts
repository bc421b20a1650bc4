import type { Case } from '../../engine/heroes/vocabulary.ts';
import type { Mistake } from '../../harness/game.ts';
import { battleMistakes } from './mistakes/battle.ts';
import { pathMistakes } from './mistakes/path.ts';
import { presetMistakes } from './mistakes/preset.ts';
import { targetsMistakes } from './mistakes/targets.ts';

const CATALOGUES = [presetMistakes, targetsMistakes, pathMistakes, battleMistakes];

export const mistakes: readonly Mistake<Case>[] = CATALOGUES.flatMap((catalogue) => catalogue.mistakes);

/** Mistakes in different tasks are diagnosed apart, so only those of one task are combined. */
export function combine(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined {
  return CATALOGUES.find((catalogue) => catalogue.mistakes.includes(first))?.combine(first, second);
}
