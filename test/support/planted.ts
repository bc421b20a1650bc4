import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { scratch } from './scratch.ts';

/** Links to all that a folder holds, but for the way to one file. */
function linkAround(from, to, [first, ...rest]) {
  mkdirSync(to);
  for (const name of readdirSync(from)) if (name !== first) symlinkSync(join(from, name), join(to, name));
  if (rest.length > 0) linkAround(join(from, first), join(to, first), rest);
}

/** The built product, without its corpus, in which one piece of one file has been replaced. */
export function plantedCopy(file, sound, faulty) {
  const folder = scratch();
  linkAround(packagePath('dist'), join(folder, 'dist'), file.split('/'));
  for (const name of ['node_modules', 'harness', 'package.json'])
    symlinkSync(realpathSync(packagePath(name)), join(folder, name));
  const source = readFileSync(packagePath('dist', file), 'utf8');
  expect(source, `the text to replace in ${file}`).toContain(sound);
  writeFileSync(join(folder, 'dist', file), source.replace(sound, faulty));
  return (...args) =>
    new Promise((resolve) => {
      const command = [
        '--preserve-symlinks',
        '--preserve-symlinks-main',
        join(folder, 'dist/scripts/antlion.js'),
        ...args.map(String),
      ];
      execFile(process.execPath, command, { maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
        resolve({ code: error?.code ?? 0, stdout, stderr, json: () => JSON.parse(stdout) }),
      );
    });
}

/** Runs `verify` on an engine with a planted fault, which has to fail. Gives the failures by their properties. */
export async function failuresWith(game, [file, sound, faulty], ...flags) {
  const antlion = plantedCopy(`engine/${file}`, sound, faulty);
  const run = await antlion('verify', `--game=${game}`, '--seed=1', '--no-corpus', '--json', ...flags);
  expect(run.code).toBe(1);
  const { failures } = run.json().games[0];
  return Object.fromEntries(failures.toReversed().map((failure) => [failure.property, failure]));
}
