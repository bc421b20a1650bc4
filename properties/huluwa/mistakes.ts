import type { Case } from '../../engine/huluwa/vocabulary.ts';
import { type Catalogue, catalogueOf } from '../shared/slips.ts';
import { chanceSlips } from './mistakes/chances.ts';
import { meetingSlips } from './mistakes/meeting.ts';
import { program } from './mistakes/models/log.ts';
import { placingSlips } from './mistakes/placing.ts';
import { reportingSlips } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = catalogueOf(program, [
  ...placingSlips,
  ...meetingSlips,
  ...reportingSlips,
  ...chanceSlips,
]);
