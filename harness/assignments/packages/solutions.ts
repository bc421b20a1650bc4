/** Picks an imported assignment's solution among the package's accepted ones, and settles its limits. */
import { settingsSchema } from '../../model/settings.ts';
import { compareOutputs } from '../comparison/compare.ts';
import { NO_WORDING } from '../comparison/wording.ts';
import { openChecker } from '../description/helpers/checker.ts';
import { DescriptionFile } from '../description/read.ts';
import type { Content } from './contents.ts';
import type { LaidProgram } from './layout.ts';
import type { Problem } from './problem.ts';
import type { Draft, Stage } from './stage.ts';
import { type IsRight, settleTimeLimit, trialSeconds, trySolution } from './trial.ts';

export interface Solutions {
  /** Those that pass every test here, the quickest first. */
  readonly passing: readonly LaidProgram[];
  readonly settings: { timeLimit?: number; memoryLimit?: number; outputLimit?: number };
  readonly notes: readonly string[];
}

const within = (amount: number | undefined, least: number, most: number): number | undefined =>
  amount && Math.min(most, Math.max(least, amount));

/** The package's limits, as far as the settings reach. The output's has room for twice the longest answer. */
function spaceFor({ limits }: Problem, tests: readonly Content[]): Solutions['settings'] {
  const longest = tests.reduce((most, { answer = '' }) => Math.max(most, Buffer.byteLength(answer)), 0);
  const outputKib = limits.outputKib && Math.max(limits.outputKib, longest / 512);
  const whole = (amount?: number): number | undefined => amount && Math.ceil(amount);
  return {
    memoryLimit: within(whole(limits.memoryMib), 16, 1_048_576),
    outputLimit: within(whole(outputKib), 1, 65_536),
  };
}

async function judgeOn(stage: Stage, draft: Draft, tests: readonly Content[]): Promise<IsRight> {
  const file = await DescriptionFile.read(await stage.describe(draft));
  const checker = await openChecker(file, stage.runner);
  // A checker that refuses an answer of the package throws.
  for (const { input, answer } of tests) if (answer !== undefined) checker?.compare(input, answer, answer);
  return ({ input, answer }, output) =>
    answer === undefined ||
    (
      checker?.compare(input, output, answer) ??
      compareOutputs(output, answer, input, file.comparison, NO_WORDING)
    ).likeness === 'same';
}

/** The first that passes fills in the answers that the tests lack. */
export async function trySolutions(
  stage: Stage,
  problem: Problem,
  draft: Draft,
  accepted: readonly LaidProgram[],
  tests: readonly Content[],
): Promise<Solutions> {
  const isRight = await judgeOn(stage, draft, tests);
  const space = spaceFor(problem, tests);
  const { memoryLimit } = settingsSchema.parse(space);
  const request = {
    contract: { inputFile: problem.files?.input, outputFile: problem.files?.output },
    limits: {
      seconds: trialSeconds(problem.limits.time),
      memoryMib: memoryLimit,
      outputKib: space.outputLimit ?? 65_536,
    },
    cold: true,
  };
  const passing: { laid: LaidProgram; seconds: number }[] = [];
  const notes: string[] = [];
  for (const laid of accepted) {
    const path = stage.pathOf(laid.path);
    const trial = await stage.runner.use((runner) =>
      trySolution(runner, { ...request, path }, tests, isRight),
    );
    if (!trial.passes) notes.push(`Left out ${laid.program.path}, which fails here: ${trial.why}.`);
    else {
      for (const [at, test] of tests.entries()) test.answer ??= trial.answers[at];
      passing.push({ laid, seconds: trial.seconds });
    }
  }
  passing.sort((first, second) => first.seconds - second.seconds);
  const time = settleTimeLimit(problem.limits.time, passing.at(-1)?.seconds);
  return {
    passing: passing.map(({ laid }) => laid),
    settings: { timeLimit: within(time.seconds, 0, 3600), ...spaceFor(problem, tests) },
    notes: [...notes, ...time.notes],
  };
}
