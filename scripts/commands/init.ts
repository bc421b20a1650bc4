import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import type { Command } from 'commander';
import { fileError, UsageError } from '../../harness/base/errors.ts';
import { writeAtomically } from '../../harness/base/files.ts';
import { packagePath } from '../../harness/base/package.ts';
import { printable, shellWord } from '../../harness/base/text.ts';
import { GAMES } from '../../properties/games.ts';
import { type Flags, withExamples, withFlags } from '../cli/flags.ts';
import { printJson, type Terminal } from '../cli/terminal.ts';

const SAMPLE = packagePath('examples/assignment');

async function sampleFiles(): Promise<string[]> {
  const entries = await readdir(SAMPLE, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(SAMPLE, join(parentPath, name)))
    .sort();
}

function nextSteps(folder: string): string[] {
  // A bare name could be taken for a built-in game, or for a flag.
  const bare = !isAbsolute(folder) && (folder.startsWith('-') || GAMES.some(({ name }) => name === folder));
  const path = bare ? `./${folder}` : folder;
  const inside = (name: string): string => shellWord(`${path.replace(/\/+$/, '')}/${name}`);
  const game = `--game ${shellWord(path)}`;
  return [
    `antlion verify ${game}`,
    `antlion check ${inside('class/sample-02')} ${game}`,
    `antlion grade ${inside('class')} --out results ${game}`,
  ];
}

async function init(folder: string, flags: Flags, terminal: Terminal): Promise<void> {
  if (folder === '') throw new UsageError('init needs the name of a folder');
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

export function addInit(program: Command, terminal: Terminal): void {
  const command = program
    .command('init')
    .description('start an assignment of your own, from a small one that works')
    .argument('<dir>', 'where to write it; no file is replaced')
    .action((folder: string, flags: Flags) => init(folder, flags, terminal));
  withExamples(withFlags(command, []), 'antlion init coins', 'antlion verify --game coins');
}
