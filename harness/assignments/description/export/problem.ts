/** What the judge tests of a described assignment have to catch, and what a problem package holds besides them. */
import { relative } from 'node:path';
import type { Game, KitProgram, ProblemKit } from '../../../model/game.ts';
import type { Wording } from '../../comparison/wording.ts';
import type { DescriptionFile } from '../read.ts';
import type { Description } from '../schema.ts';
import type { OwnTest } from '../tests.ts';
import { inputValidatorOf } from './input-validator.ts';
import { flagsFor, outputValidatorOf } from './output-validator.ts';
import { statementOf } from './statement.ts';

const MUTANTS = 36;

function notesOn({
  description: { statement, checker, groups, ending, settings },
  comparison,
}: DescriptionFile): string[] {
  const lost = groups ? 'groups with their points' : 'partial credit';
  return [
    `A judge passes or fails a whole submission, so it knows nothing of ${lost}.`,
    comparison.compare === 'values' && !checker
      ? 'A judge cannot compare values only: there, programs have to word their answers as the solution does.'
      : [],
    settings?.compilerFlags || settings?.languages
      ? 'A judge has its own compiler flags and languages; set them there.'
      : [],
    ending === 'none' || ending === 'either'
      ? 'Inputs that lack a last line break are kept so, since the answer may rest on it. Tools for packages warn of them.'
      : [],
    statement
      ? []
      : 'The statement is generated, and does not say what the task is. Name your own under "statement".',
  ].flat();
}

function problemOf(file: DescriptionFile, wording: Wording, tests: readonly OwnTest[]): ProblemKit {
  const { description, format, comparison } = file;
  const { solution, statement, validators = [], checker } = description;
  const listed = (key: 'accepted' | 'wrong'): string[] =>
    (description[key] ?? []).map((path, at) => file.resolve(path, key, at));
  function helper(given: NonNullable<Description['checker']>, ...keys: [string, ...number[]]): KitProgram {
    const {
      program,
      args = [],
      convention = 'plain',
    } = typeof given === 'string' ? { program: given } : given;
    return { path: file.resolve(program, ...keys), args, convention };
  }
  return {
    statement: statement
      ? file.resolve(statement, 'statement')
      : () => statementOf(format, checker ? undefined : comparison),
    inputValidator:
      format &&
      (() =>
        inputValidatorOf(
          format,
          tests.map(({ input }) => input),
        )),
    validators: validators.map((each, at) => helper(each, 'validators', at)),
    ...(checker
      ? { checker: helper(checker, 'checker') }
      : {
          outputValidator: () => outputValidatorOf(comparison, wording),
          flagsFor: (answers) => flagsFor(comparison, wording, answers),
        }),
    accepted: [
      ...new Set([...(solution ? [file.resolve(solution, 'solution')] : []), ...listed('accepted')]),
    ],
    wrong: listed('wrong'),
    needsFitting: true,
    notes: notesOn(file),
  };
}

export function exportsOf(
  file: DescriptionFile,
  wording: Wording,
  tests: readonly OwnTest[],
): Pick<Game, 'problem' | 'solutionPath' | 'suspects'> {
  const { solution } = file.description;
  const problem = problemOf(file, wording, tests);
  return {
    problem,
    solutionPath: solution && file.resolve(solution, 'solution'),
    suspects: {
      mutants: solution ? MUTANTS : 0,
      programs: Object.fromEntries(problem.wrong.map((path) => [relative(file.folder, path), path])),
    },
  };
}
