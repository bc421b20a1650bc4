import type { Case } from '../../engine/heroes/vocabulary.ts';
import { type Catalogue, catalogueOf, joined } from '../shared/mutants.ts';
import { battleMutants } from './mistakes/battle.ts';
import { battleProgram } from './mistakes/models/battle.ts';
import { pathProgram } from './mistakes/models/path.ts';
import { presetProgram } from './mistakes/models/preset.ts';
import { targetsProgram } from './mistakes/models/targets.ts';
import { pathMutants } from './mistakes/path.ts';
import { presetMutants } from './mistakes/preset.ts';
import { targetsMutants } from './mistakes/targets.ts';

export const { mistakes, combine }: Catalogue<Case> = joined<Case>(
  catalogueOf(presetProgram, presetMutants),
  catalogueOf(targetsProgram, targetsMutants),
  catalogueOf(pathProgram, pathMutants),
  catalogueOf(battleProgram, battleMutants),
);
