import type { Case } from '../../engine/insects/vocabulary.ts';
import { type Catalogue, catalogueOf } from '../shared/slips.ts';
import { checkingSlips } from './mistakes/checking.ts';
import { choosingSlips } from './mistakes/choosing.ts';
import { meetingSlips } from './mistakes/meeting.ts';
import { program } from './mistakes/models/play.ts';
import { movementSlips } from './mistakes/movement.ts';
import { reportingSlips } from './mistakes/reporting.ts';

export const { mistakes, combine }: Catalogue<Case> = catalogueOf(program, [
  ...movementSlips,
  ...choosingSlips,
  ...meetingSlips,
  ...checkingSlips,
  ...reportingSlips,
]);
