/** Reads a game's statement, validators and solutions, and says what a package will lack. */

import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import { failingAt, UsageError } from '../../base/errors.ts';
import { readText } from '../../base/files.ts';
import { packagePath } from '../../base/package.ts';
import { slug } from '../../base/text.ts';
import { chosenTasks, rulesFor } from '../../model/parts.ts';
import { type ExportRequest, type Files, textFile } from './bundle.ts';

export interface Solution {
  /** Unique among the accepted ones, or among the wrong ones. */
  readonly name: string;
  readonly files: Files;
}

export interface Kit {
  /** Markdown. */
  readonly statement: string;
  readonly inputValidator?: string;
  /** Present only when a test has several right answers. */
  readonly outputValidator?: string;
  readonly accepted: readonly Solution[];
  readonly wrong: readonly Solution[];
  /** What is missing from a whole package. */
  readonly notes: readonly string[];
}

export async function shippedText(path: string): Promise<string> {
  return textFile(await readText(packagePath(path)));
}

async function readSolutions(paths: readonly string[]): Promise<Solution[]> {
  const solutions: Solution[] = [];
  for (const path of paths.map((each) => packagePath(each))) {
    const found = await stat(path).catch(failingAt(path));
    const folder = found.isDirectory() ? path : dirname(path);
    const names = found.isDirectory()
      ? (await readdir(path, { withFileTypes: true }))
          .filter((entry) => entry.isFile())
          .map(({ name }) => name)
      : [basename(path)];
    const files: Record<string, string> = {};
    // Judges know JavaScript only as `.js`, and run that as CommonJS.
    for (const name of names.sort())
      files[name.replace(/\.cjs$/, '.js')] = await shippedText(join(folder, name));
    const stem = slug(/^main$/i.test(parse(path).name) ? basename(folder) : parse(path).name) || 'solution';
    const taken = solutions.some(({ name }) => name === stem);
    solutions.push({ name: taken ? `${stem}-${solutions.length + 1}` : stem, files });
  }
  return solutions;
}

async function readStatement({ game, settings }: ExportRequest): Promise<string> {
  const tasks = chosenTasks(game, settings.tasks);
  const list = (items: readonly string[]): string => items.map((item) => `- ${item}\n`).join('');
  const section = (title: string, items: readonly string[]): string =>
    items.length > 0 ? `\n## ${title}\n\n${list(items)}` : '';
  const rules = rulesFor(game, tasks);
  const body = game.problem?.statement
    ? await shippedText(game.problem.statement)
    : list(rules.map((rule) => rule.sentence));
  // The tests may rest on a pinned reading, so contestants have to be told of it.
  const pinned = game.readings.flatMap(({ id, question, values }) =>
    values
      .filter((value) => value.id === settings.readings[id])
      .map(({ sentence }) => `${question} ${sentence}`),
  );
  const only = tasks.length < game.tasks.length ? game.tasks.filter(({ id }) => tasks.includes(id)) : [];
  return (
    body +
    section(
      'Parts that are tested',
      only.map((task) => task.sentence),
    ) +
    section('Clarifications', pinned)
  );
}

export function needsValidator({ tests }: ExportRequest): boolean {
  return tests.some((test) => test.severalAnswers);
}

/** Undefined when the game has none, or no test needs one. */
export async function outputValidatorFor(request: ExportRequest): Promise<string | undefined> {
  const path = request.game.problem?.outputValidator;
  if (!path || !needsValidator(request)) return undefined;
  const pinned = `PINNED_READINGS = ${JSON.stringify(request.settings.readings)}`;
  return (await shippedText(path)).replace(/^PINNED_READINGS = \{\}$/m, () => pinned);
}

export async function readKit(request: ExportRequest): Promise<Kit> {
  const { name, problem } = request.game;
  if (needsValidator(request) && !problem?.outputValidator) {
    throw new UsageError(
      `tests of ${name} have several right answers and it has no output validator, so this judge would fail right programs; use --format gradescope or plain`,
    );
  }
  const optional = async (path?: string): Promise<string | undefined> => path && shippedText(path);
  const lacking = [
    problem?.statement ? [] : 'a full statement (it only lists the rules)',
    problem?.inputValidator ? [] : 'an input validator',
    problem?.accepted.length ? [] : 'an accepted solution',
  ].flat();
  return {
    statement: await readStatement(request),
    inputValidator: await optional(problem?.inputValidator),
    outputValidator: await outputValidatorFor(request),
    accepted: await readSolutions(problem?.accepted ?? []),
    wrong: await readSolutions(problem?.wrong ?? []),
    notes: lacking.length > 0 ? [`The package is not whole. Add ${lacking.join(', ')}.`] : [],
  };
}
