import { BLACKBOARD } from './blackboard.ts';
import { BRIGHTSPACE } from './brightspace.ts';
import { CANVAS } from './canvas.ts';
import { GRADESCOPE } from './gradescope.ts';
import { MOODLE } from './moodle.ts';
import type { CourseSite } from './site.ts';

/** A tie goes to the earlier, so Canvas is last: any name with two numbers in it could be one of its own. */
export const SITES: readonly CourseSite[] = [MOODLE, BLACKBOARD, BRIGHTSPACE, GRADESCOPE, CANVAS];
