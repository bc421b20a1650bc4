import type { Case } from '../../engine/huluwa/vocabulary.ts';
import { type Catalogue, catalogueOf } from '../shared/mutants.ts';
import { chanceMutants } from './mistakes/chances.ts';
import { meetingMutants } from './mistakes/meeting.ts';
import { program } from './mistakes/models/log.ts';
import { placingMutants } from './mistakes/placing.ts';
import { reportingMutants } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = catalogueOf(program, [
  ...placingMutants,
  ...meetingMutants,
  ...reportingMutants,
  ...chanceMutants,
]);
