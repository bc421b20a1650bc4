/** Runs inside a Gradescope autograder, with the root folder as its argument. */
import { join } from 'node:path';
import { autograde } from '../harness/app/autograde.ts';
import { GameError, messageOf, UsageError } from '../harness/base/errors.ts';
import { writeAtomically } from '../harness/base/files.ts';
import { jsonText } from '../harness/base/text.ts';
import { gradescopeFault } from '../harness/report/gradescope.ts';
import { BY_NAME } from '../properties/by-name.ts';
import { complain, processTerminal } from './cli/terminal.ts';

const root = process.argv[2] as string;
const write = (results: object): Promise<void> =>
  writeAtomically(join(root, 'results', 'results.json'), jsonText(results));

try {
  const { submission, results } = await autograde(BY_NAME, root);
  // Only staff see standard output, so it has the whole result at every feedback level.
  process.stdout.write(jsonText(submission));
  await write(results);
} catch (error) {
  complain(processTerminal(), messageOf(error));
  process.exitCode = 2;
  // The fault that run_autograder wrote beforehand stands, unless there is a cause that a student may read.
  if (error instanceof UsageError && !(error instanceof GameError))
    await write(gradescopeFault(error.message));
}
