/** Reads the files that an assignment provides, once for all submissions. */
import { packagePath } from '../../base/package.ts';
import type { Contract } from '../../model/program.ts';
import type { Source } from '../../source/source.ts';
import { type ParsedSource, parseSources } from '../../source/tokens.ts';
import { grammarOf } from '../languages/list.ts';
import { listSubmission, readSource } from './files.ts';

const read = new WeakMap<readonly string[], Promise<Source[]>>();
const parsed = new WeakMap<Source, Promise<ParsedSource[]>>();

/** Each is named from its own folder. */
export function providedBy({ provided = [] }: Contract): Promise<Source[]> {
  const sources =
    read.get(provided) ??
    Promise.all(provided.map((path) => listSubmission(packagePath(path), false))).then((files) =>
      Promise.all(files.flat().map(readSource)),
    );
  read.set(provided, sources);
  return sources;
}

export async function parseProvided(sources: readonly Source[]): Promise<ParsedSource[]> {
  for (const source of sources) parsed.set(source, parsed.get(source) ?? parseSources([source], grammarOf));
  return (await Promise.all(sources.flatMap((source) => parsed.get(source) ?? []))).flat();
}
