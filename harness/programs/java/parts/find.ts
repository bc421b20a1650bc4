/** Finds the class for each task among a submission's sources. */
import type { JavaPart } from '../../../model/program.ts';
import { liesAside } from '../../submitted-files.ts';
import type { JavaSource } from '../sources.ts';

export interface Found {
  readonly source: JavaSource;
  /** With its package. */
  readonly className: string;
  readonly hasRivals: boolean;
}

export function qualified({ packageName }: JavaSource, name: string): string {
  return packageName === '' ? name : `${packageName}.${name}`;
}

function implementers({ code, topLevel }: JavaSource, part: JavaPart): string[] {
  const headers = code.matchAll(/(\babstract\s+(?:\w+\s+)?)?\bclass\s+([^\s<{]+)([^{]{0,500})\{/g);
  const promise = new RegExp(`\\bimplements\\b[^]*\\b${part.implements}\\b`);
  return [...headers].flatMap(([, isAbstract, name = '', rest = '']) =>
    !isAbstract && topLevel.includes(name) && promise.test(rest) ? name : [],
  );
}

/** By its name, or else by its interface. Of several, the longest that is no backup: the rest are drafts and stubs. */
export function findPart(part: JavaPart, sources: readonly JavaSource[]): Found | undefined {
  const named = sources
    .filter(({ topLevel }) => topLevel.includes(part.className))
    .map((source) => ({ source, name: part.className }));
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
