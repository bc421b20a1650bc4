/** Reads a game's statement, validators and solutions, and says what a package will lack. */

import { basename } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import type { KitFile } from '../../model/game.ts';
import { chosenTasks, rulesFor } from '../../model/parts.ts';
import type { ExportRequest } from './bundle.ts';
import { type Helper, readHelpers, readSolutions, type Solution, shippedText } from './programs.ts';

export interface Judge {
  /** Its own checker takes the flags of the ICPC format. */
  readonly takesFlags: boolean;
  /** Programs can read and write the files of the contract. */
  readonly offersFiles: boolean;
}

/** How answers are compared: by the checker, or else by the output validator, or else by the judge itself. */
export interface Checking {
  readonly checker?: Helper;
  readonly outputValidator?: string;
  /** For whichever it is. */
  readonly flags: readonly string[];
}

export interface Kit extends Checking {
  /** Markdown. */
  readonly statement: string;
  readonly inputValidator?: string;
  readonly validators: readonly Helper[];
  readonly accepted: readonly Solution[];
  readonly wrong: readonly Solution[];
  /** What is missing from a whole package. */
  readonly notes: readonly string[];
}

async function textOf(file: KitFile | undefined): Promise<string | undefined> {
  return typeof file === 'string' ? shippedText(file) : file?.();
}

async function readStatement({ game, settings }: ExportRequest): Promise<string> {
  const tasks = chosenTasks(game, settings.tasks);
  const list = (items: readonly string[]): string => items.map((item) => `- ${item}\n`).join('');
  const section = (title: string, items: readonly string[]): string =>
    items.length > 0 ? `\n## ${title}\n\n${list(items)}` : '';
  const rules = rulesFor(game, tasks);
  const body = (await textOf(game.problem?.statement)) ?? list(rules.map((rule) => rule.sentence));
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

export function hasSeveralAnswers({ tests }: ExportRequest): boolean {
  return tests.some((test) => test.severalAnswers);
}

/** Why a package has a checker or an output validator. */
export function whyChecked(request: ExportRequest): string {
  return hasSeveralAnswers(request)
    ? 'Some tests have several right answers'
    : 'Answers are compared as the assignment says';
}

/** Undefined when the game has none. */
export async function outputValidatorFor({ game, settings }: ExportRequest): Promise<string | undefined> {
  const pinned = `PINNED_READINGS = ${JSON.stringify(settings.readings)}`;
  return (await textOf(game.problem?.outputValidator))?.replace(/^PINNED_READINGS = \{\}$/m, () => pinned);
}

export async function readChecking(request: ExportRequest, takesFlags: boolean): Promise<Checking> {
  const { problem } = request.game;
  const [checker] = await readHelpers(problem?.checker ? [problem.checker] : []);
  if (checker) return { checker, flags: checker.args };
  const answers = request.tests.map(({ expected }) => expected);
  const flags = problem?.flagsFor ? takesFlags && problem.flagsFor(answers) : ['case_sensitive'];
  return flags && !hasSeveralAnswers(request)
    ? { flags }
    : { outputValidator: await outputValidatorFor(request), flags: [] };
}

/** A package fails its own check if one of its programs does not do as its folder says. */
async function programsFor(
  { game, failures }: ExportRequest,
  judge: Judge,
): Promise<Pick<Kit, 'accepted' | 'wrong' | 'notes'>> {
  const { problem, contract } = game;
  const lacking =
    judge.offersFiles || !problem?.needsFitting
      ? []
      : [contract.inputFile ?? [], contract.outputFile ?? []].flat();
  const notes: string[] = [];
  function fits({ path, files }: Solution): boolean {
    const needed = lacking.find((name) => Object.values(files).some((text) => text.includes(name)));
    const why = needed ? `it names ${needed}` : failures?.get(path) === null && 'no test catches it';
    if (why) notes.push(`${basename(path)} is left out, since ${why}.`);
    return !why;
  }
  const accepted = (await readSolutions(problem?.accepted ?? [])).filter(fits);
  return { accepted, wrong: (await readSolutions(problem?.wrong ?? [])).filter(fits), notes };
}

export async function readKit(request: ExportRequest, judge: Judge): Promise<Kit> {
  const { name, problem } = request.game;
  const checking = await readChecking(request, judge.takesFlags);
  if (hasSeveralAnswers(request) && !checking.outputValidator && !checking.checker) {
    throw new UsageError(
      `tests of ${name} have several right answers and it has no output validator, so this judge would fail right programs; use --format gradescope or plain`,
    );
  }
  const programs = await programsFor(request, judge);
  const validators = await readHelpers(problem?.validators ?? []);
  const lacking = [
    problem?.statement ? [] : 'a full statement (it only lists the rules)',
    problem?.inputValidator || validators.length > 0 ? [] : 'an input validator',
    programs.accepted.length > 0 ? [] : 'an accepted solution',
  ].flat();
  const incomplete = lacking.length > 0 ? [`The package is not whole. Add ${lacking.join(', ')}.`] : [];
  return {
    ...{ ...checking, ...programs, validators },
    statement: await readStatement(request),
    inputValidator: await textOf(problem?.inputValidator),
    notes: [...(problem?.notes ?? []), ...programs.notes, ...incomplete],
  };
}

/** Contestants need an example. The longest small test shows most, and the teacher's own tests stay secret. */
export function withExample(request: ExportRequest): ExportRequest {
  const { game, tests } = request;
  if (!game.problem?.needsFitting || tests.some(({ kind }) => kind === 'example')) return request;
  const shown = tests
    .slice(0, -1)
    .filter(({ kind, input }) => kind === 'small' && !game.tests?.has(input))
    .sort((a, b) => b.input.length - a.input.length)[0];
  return { ...request, tests: tests.map((test) => (test === shown ? { ...test, kind: 'example' } : test)) };
}
