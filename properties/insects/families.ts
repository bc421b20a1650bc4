import type { Case } from '../../engine/insects/vocabulary.ts';
import type { Family } from '../../harness/model/game.ts';
import { choiceFamilies } from './families/choices.ts';
import { crowdFamilies } from './families/crowds.ts';
import { faultFamilies } from './families/faults.ts';
import { meetingFamilies } from './families/meetings.ts';

/** The weights add up to about 100, so a family has ten times its weight in cases among the default 1,000. */
export const families: readonly Family<Case>[] = [
  ...crowdFamilies,
  ...meetingFamilies,
  ...choiceFamilies,
  ...faultFamilies,
];
