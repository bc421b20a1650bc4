import { execFile } from 'node:child_process';
import { cpSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../harness/base/package.ts';
import { scratch } from './scratch.ts';

/** A copy of the built product, without its corpus, in which one piece of one file has been replaced. */
export function plantedCopy(file, sound, faulty) {
  const folder = scratch();
  for (const name of ['dist', 'package.json'])
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  for (const name of ['node_modules', 'harness'])
    symlinkSync(realpathSync(packagePath(name)), join(folder, name));
  const path = join(folder, 'dist', file);
  const source = readFileSync(path, 'utf8');
  expect(source, `the text to replace in ${file}`).toContain(sound);
  writeFileSync(path, source.replace(sound, faulty));
  return (...args) =>
    new Promise((resolve) => {
      const command = [join(folder, 'dist/scripts/antlion.js'), ...args.map(String)];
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
