import type { Case } from '../../engine/insects/vocabulary.ts';
import { type Catalogue, catalogueOf } from '../shared/mutants.ts';
import { checkingMutants } from './mistakes/checking.ts';
import { choosingMutants } from './mistakes/choosing.ts';
import { meetingMutants } from './mistakes/meeting.ts';
import { program } from './mistakes/models/play.ts';
import { movementMutants } from './mistakes/movement.ts';
import { reportingMutants } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = catalogueOf(program, [
  ...movementMutants,
  ...choosingMutants,
  ...meetingMutants,
  ...checkingMutants,
  ...reportingMutants,
]);
