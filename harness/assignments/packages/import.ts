/** Turns a problem package into the files and keys of a described assignment. */
import { UsageError } from '../../base/errors.ts';
import { withScratch } from '../../base/scratch.ts';
import type { Game } from '../../model/game.ts';
import type { LoadOptions } from '../../model/program.ts';
import { type Content, type Contents, distinct, readContents } from './contents.ts';
import { type Files, type LaidProgram, layOutPrograms, layOutStatement, layOutTests } from './layout.ts';
import { helperKey, whyUntrusted, whyUnvalidated } from './new-inputs.ts';
import { isRunnable, noteOn, type Problem } from './problem.ts';
import { readPackage } from './read-package.ts';
import { trySolutions } from './solutions.ts';
import { type Draft, Stage } from './stage.ts';
import { Tree } from './tree.ts';

export interface Imported {
  readonly format: string;
  readonly files: Files;
  readonly fields: Draft;
  readonly notes: readonly string[];
  /** What to infer a format from; none where `whyTestsAlone` says why not. */
  readonly samples: readonly { readonly name: string; readonly text: string }[];
  readonly whyTestsAlone?: string;
  /** Why the inputs of an inferred format may not be used. */
  vet(game: Game<string>): Promise<string | undefined>;
}

/** Beside the samples, the tests that show the format. They are spread over the short ones, to widen the bounds. */
const SHOWING = { tests: 12, characters: 1500 };

function showingFormat(contents: Contents): Content[] {
  const samples = [...contents.byTest].flatMap(([{ isSample }, content]) => (isSample ? content : []));
  const short = distinct(contents).filter(({ input }) => input.length <= SHOWING.characters);
  const step = Math.ceil(short.length / SHOWING.tests);
  return [...new Set([...samples, ...short.filter((_, at) => at % step === 0)])];
}

function dropUnanswered({ byTest }: Contents): string[] {
  const unanswered = [...byTest].flatMap(([test, { answer }]) => (answer === undefined ? test : []));
  for (const test of unanswered) byTest.delete(test);
  return noteOn(
    unanswered.map(({ input }) => input),
    'test',
    'with no answer',
  );
}

const filesOf = (parts: readonly { readonly files: Files }[]): Files =>
  new Map(parts.flatMap(({ files }) => [...files]));
const listed = (programs: readonly LaidProgram[]): string[] | undefined =>
  programs.length > 0 ? programs.map(({ path }) => path) : undefined;

async function assemble(tree: Tree, problem: Problem, stage: Stage): Promise<Imported> {
  if (problem.checker && !isRunnable(problem.checker))
    tree.refuse(`Antlion cannot run its checker ${problem.checker.path}, so it cannot judge answers`);
  const contents = await readContents(tree, problem);
  if (contents.byTest.size === 0)
    tree.refuse(['it has no tests.', ...problem.notes, ...contents.notes].join(' '));
  const checkers = await layOutPrograms(tree, 'checker', problem.checker ? [problem.checker] : []);
  const validators = await layOutPrograms(tree, 'validators', problem.validators);
  const accepted = await layOutPrograms(tree, 'accepted', problem.accepted.filter(isRunnable));
  const wrong = await layOutPrograms(tree, 'wrong', problem.wrong.filter(isRunnable));
  await stage.put(filesOf([...checkers, ...validators, ...accepted]));

  const judging = {
    files: problem.files,
    ...(checkers[0] ? { checker: helperKey(checkers[0]) } : { output: problem.output }),
  };
  const { passing, settings, notes } = await trySolutions(
    stage,
    problem,
    judging,
    accepted,
    distinct(contents),
  );
  const [solution, ...others] = passing;
  const unanswered = dropUnanswered(contents);
  if (contents.byTest.size === 0)
    tree.refuse(['no test has an answer, and no solution gives one.', ...notes].join(' '));
  const showing = showingFormat(contents);
  const whyTestsAlone = !solution
    ? 'there is no solution to answer new ones'
    : showing.length === 0
      ? 'no test is short enough to show the format'
      : await whyUnvalidated(
          stage,
          validators,
          showing.map(({ input }) => input),
        );
  const { files, notes: onTests, ...tests } = layOutTests(problem, contents);
  const statement = await layOutStatement(tree, problem);
  const foreign = [...problem.accepted, ...problem.wrong].flatMap((each) =>
    isRunnable(each) ? [] : each.path,
  );
  return {
    format: problem.format,
    files: filesOf([{ files }, statement, ...checkers, ...validators, ...passing, ...wrong]),
    fields: {
      ...{ title: problem.title, ...tests, ...judging, statement: statement.statement },
      ...{ solution: solution?.path, accepted: listed(others), wrong: listed(wrong) },
      validators: whyTestsAlone === undefined ? validators.map(helperKey) : undefined,
      settings: Object.values(settings).some(Boolean)
        ? { ...settings, languages: problem.languages }
        : undefined,
    },
    notes: [
      ...[...problem.notes, ...contents.notes, ...unanswered, ...onTests],
      ...noteOn(tree.broken, 'link', 'to nothing inside the package'),
      ...noteOn(foreign, 'solution', 'in a language that Antlion lacks'),
      ...[...notes, ...statement.notes],
    ],
    samples:
      whyTestsAlone === undefined ? showing.map(({ path, input }) => ({ name: path, text: input })) : [],
    whyTestsAlone,
    vet: (game) => whyUntrusted(stage, others, game),
  };
}

/** `path` is a folder or an archive, and is only read. Its programs run in the sandbox. */
export function withImported<Result>(
  path: string,
  options: Required<LoadOptions>,
  use: (imported: Imported) => Promise<Result>,
): Promise<Result> {
  return withScratch(async (folder) => {
    const stage = new Stage(folder, options);
    try {
      const imported = await Tree.with(path, async (tree) =>
        assemble(tree, await readPackage(tree), stage),
      ).catch((error: unknown) => {
        throw error instanceof UsageError ? new UsageError(stage.causeOf(error)) : error;
      });
      return await use(imported);
    } finally {
      await stage.runner.close();
    }
  });
}
