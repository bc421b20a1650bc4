/** `npm run demo`: the engine, a wrong program, an assignment of one's own, and a class, which is graded into ./demo-results. */

import { spawnSync } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, UsageError } from '../harness/base/errors.ts';
import { writeAtomically } from '../harness/base/files.ts';
import { packagePath } from '../harness/base/package.ts';
import { shellWord } from '../harness/base/text.ts';
import { csv } from '../harness/class/gradebook/table.ts';
import { readTerms } from '../harness/class/grading/frozen.ts';
import { complain, processTerminal } from './cli/terminal.ts';
import { main } from './main.ts';
import { samplePrograms } from './sample-class.ts';

const RESULTS = 'demo-results';
const CLASS = join(RESULTS, 'sample-class');
const ROSTER = join(RESULTS, 'sample-roster.csv');
const ASSIGNMENT = join(RESULTS, 'sample-assignment');
const SHARED = ['--seed', '1', '--no-corpus'];
const PREFER = ['--sandbox', 'prefer'];

const example = (path: string): string => relative('.', packagePath('examples', path));

const terminal = processTerminal();

async function step(story: string, expectedCode: number, ...args: string[]): Promise<void> {
  terminal.out(`\n${story}\n$ antlion ${args.map(shellWord).join(' ')}\n`);
  const code = await main(args, processTerminal());
  if (code !== expectedCode)
    throw new UsageError(`the demo stops, since that ended with the exit code ${code}`);
}

/** Laid out as Moodle lays out a download. The last two hand in only a report, and nothing at all. */
async function writeClass(): Promise<void> {
  const hasJdk = spawnSync('javac', ['-version']).status === 0;
  const programs = [...(await samplePrograms('javascript')), ...(hasJdk ? await samplePrograms('java') : [])];
  const handedIn = [...programs, { file: 'report.txt', text: 'The program will follow.\n' }, undefined];
  const roster = [['id', 'name']];
  for (const [index, work] of handedIn.entries()) {
    const [id, name] = [String(101 + index), `sample-${String(index + 1).padStart(2, '0')}`];
    roster.push([id, name]);
    if (work) await writeAtomically(join(CLASS, `${name}_${id}_assignsubmission_file`, work.file), work.text);
  }
  await writeAtomically(ROSTER, csv(roster));
}

async function demo(): Promise<void> {
  const earlier = await readTerms(RESULTS);
  if (earlier && earlier.download !== resolve(CLASS))
    throw new UsageError(`./${RESULTS} holds the grades of another class; move it, and run the demo again`);
  const engine = '1. The engine of Insects, a grid game, is held against a second reading of the rules.';
  await step(engine, 0, 'verify', '--game', 'insects', '--cases', '2000', ...SHARED);
  const wrong = '2. A wrong program gets the smallest board that shows its mistake, and the line to look at.';
  await step(wrong, 1, 'check', example('insects/wrong/javascript'), ...SHARED, ...PREFER);
  await rm(ASSIGNMENT, { recursive: true, force: true });
  const own = '3. Any other assignment starts from a solution and a few sample inputs.';
  const given = [
    '--solution',
    example('described/sums/solution.cjs'),
    '--samples',
    example('described/sums/samples'),
  ];
  await step(own, 0, 'init', ASSIGNMENT, ...given);
  await rm(CLASS, { recursive: true, force: true });
  await writeClass();
  const settings = ['--settings', example('class/settings.yaml'), '--roster', ROSTER];
  const again = earlier ? ['--regrade'] : [];
  await step(
    "4. A class's download is graded, with feedback for each student.",
    0,
    'grade',
    CLASS,
    '--out',
    RESULTS,
    ...settings,
    ...SHARED,
    ...PREFER,
    ...again,
  );
  terminal.out(`\nOpen the report: ${pathToFileURL(join(RESULTS, 'index.html'))}\n`);
}

await demo().catch((error: unknown) => {
  complain(terminal, messageOf(error));
  process.exitCode = 2;
});
