/** Reads the files that an assignment provides. */
import { packagePath } from '../../base/package.ts';
import type { Contract } from '../../model/program.ts';
import { type ParsedSource, parseSources } from '../../source/tokens.ts';
import { grammarOf } from '../languages/list.ts';
import { listSubmission, readSource } from './files.ts';

const known = new WeakMap<readonly string[], Promise<ParsedSource[]>>();

async function read(paths: readonly string[]): Promise<ParsedSource[]> {
  const files = await Promise.all(paths.map((path) => listSubmission(packagePath(path), false)));
  return parseSources(await Promise.all(files.flat().map(readSource)), grammarOf);
}

/** Each is named from its own folder. They are read once for all submissions. */
export function providedBy({ provided = [] }: Contract): Promise<ParsedSource[]> {
  const sources = known.get(provided) ?? read(provided);
  known.set(provided, sources);
  return sources;
}
