/** Makes the folder of a described assignment. It is tried in a scratch folder, so an error leaves nothing behind. */
import { existsSync, lstatSync } from 'node:fs';
import { chmod, mkdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { loadDescription } from '../../assignments/description/game.ts';
import {
  DESCRIPTION_FILE,
  type Description,
  SCHEMA_FILE,
  schemaText,
} from '../../assignments/description/schema.ts';
import { shownPath } from '../../assignments/fault.ts';
import { closeSolutions } from '../../assignments/solution-program.ts';
import { decodeText } from '../../base/encoding.ts';
import { failingAt, fileError, UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { hashOf } from '../../base/hash.ts';
import { withScratch } from '../../base/scratch.ts';
import { slug } from '../../base/text.ts';
import { drawCases } from '../../cases/draw-cases.ts';
import { searchSolution } from '../../cases/guided/solution.ts';
import { type Inferred, inferFormat, type Sample } from '../../formats/infer/infer.ts';
import type { Game } from '../../model/game.ts';
import type { Place } from '../../model/trace.ts';
import { isSourceName } from '../../programs/languages/list.ts';
import { settingsOf } from '../options.ts';
import { withRunner } from '../running.ts';
import { BLANK_FORMAT, descriptionText, type Remarks } from './description-text.ts';
import { hintsIn } from './hints.ts';
import { guessOutput } from './output.ts';

export type Files = ReadonlyMap<string, string | Uint8Array>;

export interface NewAssignment {
  readonly folder: string;
  /** What goes into the folder, by its path there. */
  readonly files: Files;
  /** Keys of the description. `output` and `files` are guessed unless they are here. */
  readonly fields: Partial<Description>;
  /** The inputs to infer the format from. With none, or with no solution, the description has no `input`. */
  readonly samples: readonly Sample[];
  /** Its tests are enough: where no format is found that works, it is ready without one. */
  readonly mayLackFormat?: boolean;
  /** Why the game's new inputs may not be used, though its format works. */
  vet?(game: Game<string>): Promise<string | undefined>;
  /** Completes the description, where that is not done from the samples. */
  describe?(given: Partial<Description>, load: Load): Promise<Described>;
  warn?(message: string): void;
}

/** Loads the text of a description, as if it lay in the new folder. */
export type Load = (text: string) => Promise<Game<string>>;

export interface Described extends Pick<Initialized, 'description' | 'remarks' | 'problem'> {
  /** What can be used in its place, should it not work. */
  readonly fallback?: Pick<Initialized, 'description' | 'remarks'>;
}

export interface Initialized {
  readonly folder: string;
  readonly files: readonly string[];
  readonly ready: boolean;
  /** Why there is no format that works. Unless `ready`, the description is left for the teacher to finish. */
  readonly problem?: string;
  readonly description: Partial<Description>;
  readonly remarks: Remarks;
  /** A few generated inputs. */
  readonly inputs: readonly string[];
  /** The lines of the solution that no input of the description was found to reach. */
  readonly unreached?: readonly Place[];
  /** The kind of package that it was made from, and what was left out or derived. */
  readonly imported?: { readonly format: string; readonly notes: readonly string[] };
}

type Tried = Omit<Initialized, 'folder' | 'files'>;

const TRIAL_CASES = 300;
const SHOWN = { inputs: 3, among: 60, length: 300 };

/** Writes all or none. A file that is already there with the same content is left as it is. */
export async function writeNew(folder: string, files: Files): Promise<void> {
  const made: string[] = [];
  try {
    for (const [name, content] of await notYetIn(folder, files)) {
      const path = join(folder, name);
      made.push((await mkdir(dirname(path), { recursive: true }).catch(failingAt(dirname(path)))) ?? path);
      await writeAtomically(path, content, { flush: false });
      if (Buffer.from(content.slice(0, 2)).toString() === '#!') await chmod(path, 0o755);
    }
  } catch (error) {
    for (const path of made) await rm(path, { recursive: true, force: true });
    throw error;
  }
}

async function notYetIn(folder: string, files: Files): Promise<Files> {
  const missing = new Map(files);
  for (const [name, content] of files) {
    const path = join(folder, name);
    const present =
      existsSync(dirname(path)) &&
      lstatSync(dirname(path)).isDirectory() &&
      lstatSync(path, { throwIfNoEntry: false });
    if (!present && !existsSync(path)) continue;
    const same = await readFile(path).then(
      (bytes) => bytes.equals(Buffer.from(content)),
      () => false,
    );
    if (!same) throw fileError(path, { code: 'EEXIST' });
    missing.delete(name);
  }
  return missing;
}

async function shownInputs(game: Game<string>): Promise<string[]> {
  const drawn = new Set<string>();
  let tries = 0;
  for (const { instance } of drawCases(game.families, 1)) {
    if (!game.examples.includes(instance)) drawn.add(instance);
    if (++tries >= SHOWN.among) break;
  }
  const reasons = await Promise.all([...drawn].map((input) => game.screen?.(input)));
  const sound = [...drawn].filter((_, at) => reasons[at] === undefined).sort((a, b) => a.length - b.length);
  const short = sound.filter(({ length }, at) => length <= SHOWN.length || at === 0);
  const picks = Array.from(
    { length: SHOWN.inputs },
    (_, at) => short[Math.floor((at * short.length) / SHOWN.inputs)],
  );
  return [...new Set(picks.filter((each) => each !== undefined))];
}

async function unreachedIn(game: Game): Promise<readonly Place[]> {
  const settings = await settingsOf(game, { cases: TRIAL_CASES });
  // Loading the description has already said what there is to say of the sandbox.
  return (await withRunner({ warn() {} }, (runner) => searchSolution(game, runner, 1, settings))).unreached;
}

function solutionSources({ files, fields: { solution } }: NewAssignment): string[] {
  return [...files]
    .filter(([name]) => (name === solution || name.startsWith(`${solution}/`)) && isSourceName(name))
    .map(([, content]) => decodeText(Buffer.from(content)));
}

async function fromSamples(
  request: NewAssignment,
  given: Partial<Description>,
  load: Load,
): Promise<Described> {
  const { samples, fields, mayLackFormat } = request;
  const hints = hintsIn(solutionSources(request));
  const bare = await load(descriptionText(given));
  const ask = async (input: string): Promise<string | undefined> =>
    (await bare.screen?.(input)) === undefined ? bare.solve(input, {}) : undefined;
  const answered = samples.map(async ({ text }) => ({
    input: text,
    answer: await bare.solve(bare.parse(text), {}),
  }));
  const guessed =
    fields.output || fields.checker
      ? undefined
      : guessOutput(await Promise.all(answered), hints.usesFloat ?? false);
  const plain = { ...given, output: fields.output ?? guessed?.output };
  const inferred: Inferred = await inferFormat(samples, { ...hints, ask });
  const { defeat, source = BLANK_FORMAT } = inferred;
  return {
    description: { ...plain, ...(source as Partial<Description>) },
    remarks: { inferred, output: guessed?.note },
    problem: defeat && `${defeat.sample}:${defeat.line}: ${defeat.cause}`,
    fallback: mayLackFormat ? { description: plain, remarks: { output: guessed?.note } } : undefined,
  };
}

async function tryOut(request: NewAssignment, load: Load): Promise<Tried> {
  const { samples, fields, describe } = request;
  const title = basename(resolve(request.folder));
  // Many folders are called `lab`, and they must not share a corpus or a results folder.
  const mark = hashOf([...request.files.values()]).slice(0, 6);
  const files = describe ? undefined : hintsIn(solutionSources(request)).files;
  const given = { name: `${slug(title) || 'assignment'}-${mark}`, title, files, ...fields };
  if (!describe && (samples.length === 0 || fields.solution === undefined))
    return {
      ready: true,
      description: given,
      remarks: {},
      inputs: await shownInputs(await load(descriptionText(given))),
    };

  const { description, remarks, problem, fallback } = await (describe?.(given, load) ??
    fromSamples(request, given, load));
  const failed = (cause: string): Tried => ({
    ready: fallback !== undefined,
    problem: cause,
    description,
    remarks,
    ...fallback,
    inputs: [],
  });
  if (problem) return failed(problem);
  try {
    const game = await load(descriptionText(description, remarks));
    const doubt = await request.vet?.(game);
    if (doubt) return failed(doubt);
    return {
      ready: true,
      description,
      remarks,
      inputs: await shownInputs(game),
      unreached: await unreachedIn(game),
    };
  } catch (error) {
    if (error instanceof UsageError) return failed(error.message);
    throw error;
  }
}

export function refuseDescribed(folder: string): void {
  if (existsSync(join(folder, DESCRIPTION_FILE)))
    throw fileError(join(folder, DESCRIPTION_FILE), { code: 'EEXIST' });
}

/** Infers the format, writes the folder, and proves that it loads. No file is replaced. */
export async function writeAssignment(request: NewAssignment): Promise<Initialized> {
  const { folder } = request;
  const files = new Map(request.files).set(SCHEMA_FILE, schemaText());
  refuseDescribed(folder);
  await notYetIn(folder, files);
  // The description is loaded several times.
  const warnings = new Set<string>();
  const tried = await withScratch(async (stage) => {
    await writeNew(stage, files);
    const path = join(stage, DESCRIPTION_FILE);
    async function load(text: string): Promise<Game<string>> {
      await writeAtomically(path, text, { flush: false });
      return loadDescription(path, { warn: (message) => warnings.add(unstaged(message)) });
    }
    const unstaged = (text: string): string =>
      text.replaceAll(stage + sep, '').replaceAll(shownPath(stage) + sep, '');
    try {
      const result = await tryOut(request, load);
      return { ...result, problem: result.problem && unstaged(result.problem) };
    } catch (error) {
      throw error instanceof UsageError ? new UsageError(unstaged(error.message)) : error;
    } finally {
      await closeSolutions();
    }
  });
  for (const message of warnings) request.warn?.(message);
  files.set(DESCRIPTION_FILE, descriptionText(tried.description, tried.remarks));
  await writeNew(folder, files);
  return { folder, files: [...files.keys()].sort(), ...tried };
}
