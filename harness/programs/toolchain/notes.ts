/** The kinds of note that running a program gives. */
import type { Note } from '../../model/program.ts';

/** In the note on a plain build that was to be sanitized. */
export const NO_SANITIZERS = 'has no sanitizers';

export function remark(text: string): Note {
  return { text, breaksContract: false };
}

/** For what works on the author's machine, and is forgiven. */
export function breach(text: string): Note {
  return { text: `${text} This would fail on the course's judge.`, breaksContract: true };
}

export function warning(text: string): Note {
  return { text, breaksContract: false, warns: true };
}

export function onlyOnWindows(names: readonly string[]): Note {
  return breach(`Uses ${names.join(', ')}, which only Windows has; a stand-in was used.`);
}
