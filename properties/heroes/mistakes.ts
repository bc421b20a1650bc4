import type { Case } from '../../engine/heroes/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/slips.ts';
import { battleSlips } from './mistakes/battle.ts';
import { battleProgram } from './mistakes/models/battle.ts';
import { pathProgram } from './mistakes/models/path.ts';
import { presetProgram } from './mistakes/models/preset.ts';
import { targetsProgram } from './mistakes/models/targets.ts';
import { pathSlips } from './mistakes/path.ts';
import { presetSlips } from './mistakes/preset.ts';
import { targetsSlips } from './mistakes/targets.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(presetProgram, presetSlips),
  catalogueOf(targetsProgram, targetsSlips),
  catalogueOf(pathProgram, pathSlips),
  catalogueOf(battleProgram, battleSlips),
);
