/** The files of a game's module. */
import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileError, UsageError } from '../base/errors.ts';
import { shownPath } from './guard.ts';

const ENTRIES = ['game.mjs', 'game.js', 'game.cjs', 'index.mjs', 'index.js'];
const RELATIVE_IMPORT = /\b(?:from|import|require)\s*(?:\(\s*)?['"](\.\.?\/[^'"\n]+)['"]/g;

function isFile(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
}

/** The module itself, or the one in a folder. */
export function entryOf(path: string): string {
  let entry: string | undefined;
  try {
    entry = statSync(path).isDirectory() ? ENTRIES.map((name) => join(path, name)).find(isFile) : path;
  } catch (error) {
    throw fileError(path, error);
  }
  if (entry === undefined) throw new UsageError(`${path}: holds no game.mjs; "antlion init DIR" writes one`);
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
