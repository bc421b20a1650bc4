/** Reads the programs that go into a package. */
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { readText } from '../../base/files.ts';
import { packagePath } from '../../base/package.ts';
import { slug } from '../../base/text.ts';
import type { KitProgram } from '../../model/game.ts';
import { listWithHeaders, readSource } from '../../programs/submission/files.ts';
import { textFile } from './bundle.ts';

export interface Solution {
  /** Unique among those that are read together. */
  readonly name: string;
  readonly path: string;
  readonly files: Readonly<Record<string, string>>;
}

export type Helper = Solution & KitProgram;

export async function shippedText(path: string): Promise<string> {
  return textFile(await readText(packagePath(path)));
}

/** Judges allow few characters in a name. They know JavaScript only as `.js`, and run that as CommonJS. */
const judgesName = (name: string): string => name.replace(/\.cjs$/, '.js').replace(/[^\w.-]/g, '_');

export async function readSolutions(paths: readonly string[]): Promise<Solution[]> {
  const solutions: Solution[] = [];
  for (const path of paths.map((each) => packagePath(each))) {
    const found = await stat(path).catch(failingAt(path));
    const folder = found.isDirectory() ? path : dirname(path);
    const names = found.isDirectory()
      ? (await readdir(path, { withFileTypes: true }))
          .filter((entry) => entry.isFile() && !entry.name.startsWith('.'))
          .map(({ name }) => name)
      : [basename(path)];
    const files: Record<string, string> = {};
    for (const name of names.sort()) files[judgesName(name)] = await shippedText(join(folder, name));
    const stem = slug(/^main$/i.test(parse(path).name) ? basename(folder) : parse(path).name) || 'solution';
    const taken = solutions.some(({ name }) => name === stem);
    solutions.push({ name: taken ? `${stem}-${solutions.length + 1}` : stem, path, files });
  }
  return solutions;
}

/** One that is a single file brings the headers beside it that it includes. */
export async function readHelpers(programs: readonly KitProgram[]): Promise<Helper[]> {
  const read = await readSolutions(programs.map(({ path }) => path));
  return Promise.all(
    read.map(async (solution, at) => {
      const files = { ...solution.files };
      const beside = await Promise.all((await listWithHeaders(solution.path)).map(readSource));
      const isIncluded = (name: string): boolean =>
        Object.values(files).some((text) => text.includes(`"${name}"`));
      for (const _ of beside)
        for (const { name, text } of beside) if (/\.h\w*$/.test(name) && isIncluded(name)) files[name] = text;
      return { ...(programs[at] as KitProgram), ...solution, files };
    }),
  );
}

/** The text of a helper that is one Python file, which a script can call in another convention. */
export function pythonSource({ files }: Helper): string | undefined {
  const [only, ...others] = Object.keys(files);
  return only?.endsWith('.py') && others.length === 0 ? files[only] : undefined;
}

export function refuse({ path }: Helper, why: string): never {
  throw new UsageError(`${basename(path)} cannot go into this package: ${why}`);
}
