/** What the feedback setting lets a student see. */
import { withoutInput } from '../model/hazard-note.ts';
import type { CheckResult } from '../model/result.ts';
import { FEEDBACK_LEVELS, type FeedbackLevel } from '../model/settings.ts';

/** Each level shows all that the ones before it do. */
export function reaches(level: FeedbackLevel, least: FeedbackLevel): boolean {
  return FEEDBACK_LEVELS.indexOf(level) >= FEEDBACK_LEVELS.indexOf(least);
}

/** A flag is the teacher's to give. */
export function withoutFlags(text: string): string {
  return text
    .replaceAll(' Other languages run with --cmd.', '')
    .replaceAll('which Antlion runs only with --cmd', 'which is not among the languages that are checked');
}

/** What a student can do now. It gives nothing away, so it holds at every level. */
export function nextStep(
  { verdict, handedIn, failures, exercises }: CheckResult & { readonly handedIn: boolean },
  level: FeedbackLevel,
): string | undefined {
  if (verdict === 'accepted') return undefined;
  if (!handedIn)
    return 'If you did hand something in, tell your teacher, since it did not reach them. If not, ask whether late work is still taken.';
  if (verdict === 'no-submission')
    return 'Ask your teacher whether you may hand in again. Send your source files themselves, or a plain zip of them without a password, in a language that the course uses.';
  if (failures.length === 0)
    return exercises
      ? 'Read below why an exercise did not run. Check the name of its file or function, and mend the first error that the compiler names.'
      : 'Mend the first error that the compiler names below, since the later ones often follow from it. Then compile and run exactly the files that you hand in.';
  if (reaches(level, 'board-only'))
    return 'Run your program on the first case below, and find where it leaves the expected answer. One mend may clear several mistakes.';
  return `Read ${reaches(level, 'rule') ? 'the rules below' : 'the assignment'} again, and try your program on the smallest and largest inputs, on ties and on the special cases that it names.`;
}

/** Whatever goes to a student is made from this, so that no part of it can show a case, a line or an edit by mistake. */
export function forStudent<Result extends CheckResult>(result: Result, level: FeedbackLevel): Result {
  const failures = result.failures.map(({ lines, source, sanitizer, repair, jointRepair, ...rest }) => ({
    ...rest,
    ...(reaches(level, 'board') && { lines, source, sanitizer }),
    ...(reaches(level, 'repair') && { repair, jointRepair }),
  }));
  const notes = reaches(level, 'board-only') ? result.notes : result.notes.map(withoutInput);
  return { ...result, failures, notes: notes.map(withoutFlags), messages: withoutFlags(result.messages) };
}
