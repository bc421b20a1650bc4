import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Family } from '../../harness/model/game.ts';
import { faultFamilies } from './families/faults.ts';
import { fightFamilies } from './families/fights.ts';
import { stepFamilies } from './families/steps.ts';

/** The weights add up to about 100, so a family has ten times its weight in cases among the default 1,000. */
export const families: readonly Family<Case>[] = [...stepFamilies, ...fightFamilies, ...faultFamilies].map(
  (family) => ({ tasks: ['replay'], ...family }),
);
