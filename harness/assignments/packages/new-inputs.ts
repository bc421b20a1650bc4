/** A guessed format may add inputs to a package only as far as the package itself vouches for them. */
import { UsageError } from '../../base/errors.ts';
import { abridged } from '../../base/text.ts';
import { drawCases } from '../../cases/draw-cases.ts';
import type { Game } from '../../model/game.ts';
import type { Outcome } from '../../model/program.ts';
import { screened } from '../../model/readings.ts';
import { limitsOf, settingsSchema } from '../../model/settings.ts';
import { openValidators } from '../description/helpers/validators.ts';
import { DescriptionFile } from '../description/read.ts';
import { readyProgram } from '../shared-runner.ts';
import type { LaidProgram } from './layout.ts';
import { isRunnable, type PackageHelper } from './problem.ts';
import type { Draft, Stage } from './stage.ts';

const DRAWS = 200;
/** Where the validators refuse more, the format has missed something that they may miss too. */
const LEAST_VALID = 0.25;

export function helperKey({ path, program }: LaidProgram<PackageHelper>): NonNullable<Draft['checker']> {
  const { args, convention } = program;
  return { program: path, ...(args.length > 0 && { args: [...args] }), convention };
}

/** Each validator may check a part of the rules, so one that cannot be used leaves new inputs unproven. */
export async function whyUnvalidated(
  stage: Stage,
  validators: readonly LaidProgram<PackageHelper>[],
  inputs: readonly string[],
): Promise<string | undefined> {
  if (validators.length === 0) return 'the package has no input validator';
  const foreign = validators.find(({ program }) => !isRunnable(program));
  if (foreign) return `Antlion cannot run the validator ${foreign.program.path}`;
  const file = await DescriptionFile.read(await stage.describe({ validators: validators.map(helperKey) }));
  try {
    for (const screen of await openValidators(file, stage.runner)) {
      const reasons = await Promise.all(inputs.map(screen));
      if (!reasons.includes(undefined))
        return `even for the package's own tests, ${stage.causeOf(reasons[0])}`;
    }
    return undefined;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return stage.causeOf(error).split('\n')[0];
  }
}

/** `others` are the accepted programs besides the game's solution. */
export async function whyUntrusted(
  stage: Stage,
  others: readonly LaidProgram[],
  game: Game<string>,
): Promise<string | undefined> {
  const drawn: { instance: string }[] = [];
  for (const each of drawCases(game.families, 2)) if (drawn.push(each) >= DRAWS) break;
  const valid = await screened(game, drawn);
  if (valid.length < LEAST_VALID * drawn.length)
    return `the validators and the solution take only ${valid.length} of ${drawn.length} generated inputs`;
  const inputs = [...new Set(valid.map(({ instance }) => instance))];
  const answers = await Promise.all(inputs.map((input) => game.solve(input, {})));
  const request = { contract: game.contract, limits: limitsOf(settingsSchema.parse(game.defaults)) };
  const isWrong = ({ status, output }: Outcome, at: number): boolean =>
    status !== 'answered' || !game.judge(inputs[at] as string, output, {}, answers[at] as string).right;
  for (const { path, program: listed } of others) {
    const at = await stage.runner.use(async (runner) => {
      const program = readyProgram(await runner.open({ ...request, path: stage.pathOf(path) }), path, 'it');
      return (await program.search.answer(inputs).finally(() => program.close())).findIndex(isWrong);
    });
    if (at >= 0)
      return `${listed.path} and the solution disagree on ${JSON.stringify(abridged(inputs[at] as string, 8, 80))}`;
  }
  return undefined;
}
