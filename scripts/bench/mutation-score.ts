/** Ends `npm run mutation` with the score from Stryker's report. Exit 1 means a missed target. */
import { readFile } from 'node:fs/promises';
import { messageOf } from '../../harness/base/errors.ts';
import { MutationReport, tally } from './mutation-tally.ts';

const REPORT = 'reports/mutation/mutation.json';

try {
  const { lines, met } = tally(MutationReport.parse(JSON.parse(await readFile(REPORT, 'utf8'))));
  console.log(lines.join('\n'));
  if (!met) process.exitCode = 1;
} catch (error) {
  console.error(`${REPORT} cannot be read: ${messageOf(error)}`);
  process.exitCode = 2;
}
