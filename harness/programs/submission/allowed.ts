/** The languages that an assignment allows. */
import { LANGUAGE_NAMES, type Note, type OpenRequest } from '../../model/program.ts';
import type { Source } from '../../source/source.ts';
import type { Candidate } from '../toolchain/language.ts';
import { remark } from '../toolchain/notes.ts';

type Allowed = OpenRequest['languages'];

export function isAllowed({ language }: Candidate, allowed: Allowed): boolean {
  return allowed?.includes(language) ?? true;
}

export function notAllowed({ entry, language }: Candidate, allowed: Allowed = []): string {
  const names = new Intl.ListFormat('en', { type: 'disjunction' }).format(
    allowed.map((each) => LANGUAGE_NAMES[each]),
  );
  return `${entry.name} is written in ${LANGUAGE_NAMES[language]}, but the assignment allows only ${names}, so it was not run.`;
}

export function passedOver(barred: Candidate, taken: Source, allowed: Allowed): Note {
  return remark(`${notAllowed(barred, allowed)} ${taken.name} was taken as the program.`);
}
