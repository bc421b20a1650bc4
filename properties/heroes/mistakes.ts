import type { Case } from '../../engine/heroes/vocabulary.ts';
import { type Catalogue, joined } from '../shared/slips.ts';
import { battleMistakes } from './mistakes/battle.ts';
import { pathMistakes } from './mistakes/path.ts';
import { presetMistakes } from './mistakes/preset.ts';
import { targetsMistakes } from './mistakes/targets.ts';

export const { mistakes, combine }: Catalogue<Case> = joined(
  presetMistakes,
  targetsMistakes,
  pathMistakes,
  battleMistakes,
);
