/** Where the right answers of a described assignment come from, and which inputs have none. */
import type { Contract } from '../../model/program.ts';
import type { Settings } from '../../model/settings.ts';
import { FailedCase, ROOMY, SolutionProgram } from '../solution-program.ts';
import type { Helpers } from './helpers/helpers.ts';
import type { Screen } from './helpers/validators.ts';
import type { DescriptionFile } from './read.ts';
import { sanitizerScreen } from './sanitized.ts';

export interface Reference {
  solve(input: string): Promise<string>;
  /** Why no program may be given this input, or undefined. */
  screen(input: string, care?: 'roughly'): Promise<string | undefined>;
}

/** For an input that was asked for by name, such as a sample. */
const PATIENT_SECONDS = 10;

/** The first reason that any gives. The later ones are not asked then. */
function inTurn(screens: readonly Screen[]): Screen {
  return async (input) => {
    for (const screen of screens) {
      const reason = await screen(input);
      if (reason !== undefined) return reason;
    }
    return undefined;
  };
}

export function referenceOf(
  file: DescriptionFile,
  { runner, validators }: Helpers,
  contract: Contract,
  { timeLimit, memoryLimit, outputLimit, compilerFlags }: Settings,
  agree: (input: string, first: string, second: string) => boolean,
): Reference {
  const { solution } = file.description;
  const path = file.resolve(solution ?? file.fail([], 'it needs a solution'), 'solution');
  const request = { path, contract, agree, runner, build: { flags: compilerFlags }, limitName: 'timeLimit' };
  // A right program may be slower than the solution, and wordier.
  const limits = { seconds: timeLimit / 2, memoryMib: memoryLimit, outputKib: Math.ceil(outputLimit / 2) };
  const strict = new SolutionProgram({ ...request, limits, mayFail: true, mustMostlyEnd: !!contract.entry });
  const patient = new SolutionProgram({
    ...request,
    limits: { ...ROOMY, seconds: Math.max(PATIENT_SECONDS, timeLimit) },
  });
  const unless =
    <Result>(failed: (error: FailedCase) => Result) =>
    (error: unknown): Result => {
      if (error instanceof FailedCase) return failed(error);
      throw error;
    };
  const whyNot = (answer: Promise<string>): ReturnType<Screen> =>
    answer.then(
      () => undefined,
      unless(({ message }) => message),
    );
  const roughly = inTurn([...validators, (input) => whyNot(strict.tentatively(input))]);
  const wholly = inTurn([
    ...validators,
    (input) => whyNot(strict.answer(input)),
    sanitizerScreen({ ...request, limits }, strict),
  ]);
  return {
    solve: (input) => strict.answer(input).catch(unless(() => patient.answer(input))),
    screen: (input, care) => (care ? roughly : wholly)(input),
  };
}
