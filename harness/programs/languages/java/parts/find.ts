/** Finds the class for each task among a submission's sources. */
import type { Part } from '../../../../model/program.ts';
import { liesAside } from '../../../../source/source.ts';
import { type JavaSource, qualified } from '../javac/sources.ts';

export interface Found {
  readonly source: JavaSource;
  /** With its package. */
  readonly className: string;
  readonly hasRivals: boolean;
}

function implementers({ types }: JavaSource, part: Part): string[] {
  return types.flatMap(({ name, keywords, isTopLevel, parents }) =>
    isTopLevel &&
    keywords.includes('class') &&
    !keywords.includes('abstract') &&
    parents.includes(part.implements)
      ? name
      : [],
  );
}

/** By its name, or else by its interface. Of several, the longest that is no backup: the rest are drafts and stubs. */
export function findPart(part: Part, sources: readonly JavaSource[]): Found | undefined {
  const named = sources
    .filter(({ topLevel }) => topLevel.includes(part.name))
    .map((source) => ({ source, name: part.name }));
  const matches =
    named.length > 0
      ? named
      : sources.flatMap((source) => implementers(source, part).map((name) => ({ source, name })));
  const [best] = matches.toSorted(
    ({ source: a }, { source: b }) =>
      Number(liesAside(a.name)) - Number(liesAside(b.name)) || b.code.length - a.code.length,
  );
  return (
    best && {
      source: best.source,
      className: qualified(best.source, best.name),
      hasRivals: matches.length > 1,
    }
  );
}
