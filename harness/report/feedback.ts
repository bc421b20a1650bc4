/** What the feedback setting lets a student see. */
import { withoutInput } from '../model/hazard-note.ts';
import type { CheckResult } from '../model/result.ts';
import { FEEDBACK_LEVELS, type FeedbackLevel } from '../model/settings.ts';

/** Each level shows all that the ones before it do. */
export function reaches(level: FeedbackLevel, least: FeedbackLevel): boolean {
  return FEEDBACK_LEVELS.indexOf(level) >= FEEDBACK_LEVELS.indexOf(least);
}

/** Whatever goes to a student is made from this, so that no part of it can show a case, a line or an edit by mistake. */
export function forStudent<Result extends CheckResult>(result: Result, level: FeedbackLevel): Result {
  const failures = result.failures.map(({ lines, source, sanitizer, repair, jointRepair, ...rest }) => ({
    ...rest,
    ...(reaches(level, 'board') && { lines, source, sanitizer }),
    ...(reaches(level, 'repair') && { repair, jointRepair }),
  }));
  const notes = reaches(level, 'board-only') ? result.notes : result.notes.map(withoutInput);
  return { ...result, failures, notes };
}
