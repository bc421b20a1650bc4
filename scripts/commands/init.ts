import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import type { Command } from 'commander';
import { initFromFunction } from '../../harness/app/init/from-function.ts';
import { initFromPackage } from '../../harness/app/init/from-package.ts';
import { initFromSamples } from '../../harness/app/init/from-samples.ts';
import type { Initialized } from '../../harness/app/init/write.ts';
import { fileError, UsageError } from '../../harness/base/errors.ts';
import { writeAtomically } from '../../harness/base/files.ts';
import { packagePath } from '../../harness/base/package.ts';
import { printable, shellWord } from '../../harness/base/text.ts';
import { BY_NAME } from '../../properties/by-name.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { initDocument, initText } from '../cli/init-text.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface InitFlags extends Flags {
  readonly solution?: string;
  readonly samples?: string;
  readonly from?: string;
  readonly function?: string;
  readonly provided?: string[];
}

const SAMPLE = packagePath('examples/assignment');

async function sampleFiles(): Promise<string[]> {
  const entries = await readdir(SAMPLE, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(SAMPLE, join(parentPath, name)))
    .sort();
}

/** A bare name could be taken for a built-in game, or for a flag. */
function asPath(folder: string): string {
  const bare = !isAbsolute(folder) && (folder.startsWith('-') || BY_NAME.has(folder));
  return bare ? `./${folder}` : folder;
}

function nextSteps(folder: string): string[] {
  const path = asPath(folder);
  const inside = (name: string): string => shellWord(`${path.replace(/\/+$/, '')}/${name}`);
  const game = `--game ${shellWord(path)}`;
  return [
    `antlion verify ${game}`,
    `antlion check ${inside('class/sample-02')} ${game}`,
    `antlion grade ${inside('class')} --out results ${game}`,
  ];
}

async function copySample(folder: string, flags: Flags, terminal: Terminal): Promise<void> {
  const files = await sampleFiles();
  const taken = files.map((name) => join(folder, name)).find(existsSync);
  if (taken !== undefined) throw fileError(taken, { code: 'EEXIST' });
  for (const name of files) await writeAtomically(join(folder, name), await readFile(join(SAMPLE, name)));
  if (flags.json) return printJson(terminal, { schema: 1, folder, files });
  const indented = (lines: readonly string[]): string => lines.map((line) => `  ${line}\n`).join('');
  terminal.out(
    printable(
      `Wrote a sample assignment to ${folder}:\n${indented(files)}Try it, then make game.mjs your own:\n${indented(nextSteps(folder))}`,
    ),
  );
}

/** Undefined where the flags name nothing to start from. */
function describe(folder: string, flags: InitFlags, terminal: Terminal): Promise<Initialized> | undefined {
  const { solution, samples, from, encoding, provided, function: name } = flags;
  if ((name ?? provided) !== undefined && (solution === undefined || from !== undefined))
    throw new UsageError(
      `--${name === undefined ? 'provided' : 'function'} needs --solution, and goes without --from`,
    );
  if (from === '' || (from !== undefined && (solution ?? samples) !== undefined))
    throw new UsageError('--from needs the path of a package, and goes without --solution and --samples');
  if (from !== undefined)
    return initFromPackage({ folder, from, warn: (message) => warn(terminal, message) });
  if (solution === '' || samples === '') throw new UsageError('--solution and --samples each need a path');
  const request = { folder, samples, encoding, provided, warn: (message: string) => warn(terminal, message) };
  if (name !== undefined && solution !== undefined)
    return initFromFunction({ ...request, solution, function: name });
  if (samples !== undefined) return initFromSamples({ ...request, solution, samples });
  if (solution !== undefined)
    throw new UsageError('--solution needs --samples, a folder with a few inputs, or --function');
  return undefined;
}

async function init(folder: string, flags: InitFlags, terminal: Terminal): Promise<void> {
  if (folder === '') throw new UsageError('init needs the name of a folder');
  const made = await describe(folder, flags, terminal);
  if (!made) return copySample(folder, flags, terminal);
  if (flags.json) printJson(terminal, initDocument(made));
  else terminal.out(initText(made, asPath(folder)));
  if (!made.ready) throw new UsageError(made.problem);
}

export function addInit(program: Command, terminal: Terminal): void {
  const command = program
    .command('init')
    .description(
      'start an assignment of your own, from a solution and samples or from a small one that works',
    )
    .argument('<dir>', 'where to write it; no file is replaced')
    .option('--solution <path>', 'a right program: its file or folder')
    .option(
      '--samples <path>',
      'a folder with a few inputs, with or without answers; for a function, a file of calls',
    )
    .option('--function <name>', "the solution's function that students are to write, in place of a program")
    .option(
      '--provided <path>',
      'a source or folder that every submission is compiled with; may be repeated',
      (path: string, paths: string[] = []) => [...paths, path],
    )
    .option(
      '--from <package>',
      'a Kattis, ICPC, DOMjudge or Polygon package, or tests with answers; folder or zip',
    )
    .action((folder: string, flags: InitFlags) => init(folder, flags, terminal));
  withExamples(
    withFlags(command, ['encoding']),
    'antlion init lab --solution ref.c --samples tests',
    'antlion init lab --solution ref.py --function search --samples calls.txt',
    'antlion init lab --from problem.zip',
    'antlion init coins',
    'antlion verify --game coins',
  );
}
