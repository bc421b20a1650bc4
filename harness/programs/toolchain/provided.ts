/** Joins the files that an assignment provides to a submission's own. */
import { posix } from 'node:path';
import { liesAside, type Source } from '../../source/source.ts';

export interface Joined<Each> {
  readonly all: Each[];
  /** Those among them that were provided. */
  readonly provided: Each[];
}

/** They go beside the entry, or else the longest source, and replace the submission's files of the same name there. */
export function joined<Each extends Source>(
  own: readonly Each[],
  given: readonly Each[],
  entry?: Source,
): Joined<Each> {
  const isCopy = ({ name }: Source): boolean =>
    given.some((each) => `/${name}`.toLowerCase().endsWith(`/${each.name}`.toLowerCase()));
  const worth = (source: Source): number =>
    isCopy(source) ? 0 : liesAside(source.name) ? 1 : 2 + source.text.length;
  const home = posix.dirname(
    (entry ?? own.toSorted((one, other) => worth(other) - worth(one))[0])?.name ?? '.',
  );
  const provided = given.map((source) => ({
    ...source,
    name: posix.join(home, source.name),
    isProvided: true,
  }));
  const taken = new Set(provided.map(({ name }) => name.toLowerCase()));
  return { all: [...own.filter(({ name }) => !taken.has(name.toLowerCase())), ...provided], provided };
}

/** A provided program starts every run, and calls what was handed in. Without one, the submission has its own start. */
export function startsAmong<Each extends Source>(
  { all, provided }: Joined<Each>,
  isProgram: (source: Each) => boolean,
  ownStarts: (own: Each[]) => Each[],
): Each[] {
  const driver = provided.find(isProgram);
  return driver ? [driver] : ownStarts(all.filter((source) => !provided.includes(source)));
}
