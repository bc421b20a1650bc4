/** The files of a game's module. */
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileError, UsageError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import type { Game } from '../../model/game.ts';
import { shownPath } from '../fault.ts';
import type { Outline } from './outline.ts';

const ENTRIES = ['game.mjs', 'game.js', 'game.cjs', 'index.mjs', 'index.js'];
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?['"](\.\.?\/[^'"\n]+)['"]/g;

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function moduleIn(folder: string): string | undefined {
  return ENTRIES.map((name) => join(folder, name)).find(isFile);
}

/** The module itself, or the one in a folder. */
export function entryOf(path: string): string {
  let entry: string | undefined;
  try {
    entry = statSync(path).isDirectory() ? moduleIn(path) : path;
  } catch (error) {
    throw fileError(path, error);
  }
  if (entry === undefined)
    throw new UsageError(`${path}: holds no game.mjs and no assignment.yaml; "antlion init DIR" writes one`);
  return realpathSync(entry);
}

/** The module, and those that it imports by a relative path. */
export function modulesOf(entry: string): string[] {
  const found = new Set([entry]);
  for (const file of found) {
    for (const [, target = ''] of readFileSync(file, 'utf8').matchAll(RELATIVE_IMPORT)) {
      const path = [target, `${target}.js`].map((each) => resolve(dirname(file), each)).find(isFile);
      if (path) found.add(path);
    }
  }
  return [...found];
}

/** FILE:LINE. A syntax error from `import` has no place, but Node's own check gives one. */
export function placeOfSyntaxError(entry: string): string | undefined {
  for (const file of modulesOf(entry).filter((each) => /\.[cm]?js$/.test(each))) {
    const { status, stderr } = spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' });
    const line = status === 0 ? undefined : /:(\d+)$/m.exec(stderr)?.[1];
    if (line) return `${shownPath(file)}:${line}`;
  }
  return undefined;
}

function contentAt(path: string): Buffer[] {
  if (!existsSync(path)) return [];
  const names = isFile(path) ? [''] : readdirSync(path, { recursive: true, encoding: 'utf8' }).sort();
  return names
    .map((name) => join(path, name))
    .filter(isFile)
    .map((file) => readFileSync(file));
}

/** Files that the code names in a string, and so may read. */
function namedIn(module: string): string[] {
  const strings = [...readFileSync(module, 'utf8').matchAll(/['"`]([\w./-]{1,200}\.\w{1,9})['"`]/g)];
  return strings.map(([, name = '']) => resolve(dirname(module), name)).filter(isFile);
}

/** A solution that is a program is left out of the revision: a change in it shows in its answers. */
export function filesOf(
  outline: Outline,
  folder: string,
  modules: readonly string[],
): Pick<Game, 'sources' | 'revision'> {
  const { solution, contract, problem: { files = [], ...forExport } = {} } = outline;
  const full = (paths: readonly string[]): string[] => paths.map((path) => resolve(folder, path));
  const drivers = Object.values(contract?.entry?.drivers ?? {}).flatMap(({ library, sources }) => [
    library,
    sources,
  ]);
  const [read, program] = [full([...files, ...drivers]), full(solution === true ? [] : [solution])];
  const idle = [...program, ...full(Object.values(forExport).flat() as string[])];
  const judging = new Set([
    ...modules,
    ...read,
    ...modules.flatMap(namedIn).filter((path) => !idle.includes(path)),
  ]);
  return {
    sources: modules.length > 0 ? [...modules, ...program, ...read] : [],
    revision: hashOf([outline.text, ...[...judging].flatMap(contentAt)]),
  };
}
