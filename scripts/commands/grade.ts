import { type Command, InvalidArgumentError } from 'commander';
import type { GradeOptions } from '../../harness/app/grade.ts';
import { grade } from '../../harness/app/grade.ts';
import type { SuiteOptions } from '../../harness/app/running.ts';
import { saveShortest } from '../../harness/app/save.ts';
import { printable } from '../../harness/base/text.ts';
import { readTerms } from '../../harness/class/grading/frozen.ts';
import { who } from '../../harness/class/student.ts';
import { type LatePolicy, lateSchema } from '../../harness/model/late.ts';
import { FEEDBACK_LEVELS, settingsSchema } from '../../harness/model/settings.ts';
import { gradeText } from '../../harness/report/text/grade.ts';
import {
  ASSIGNMENT_FLAGS,
  type Flags,
  LOCATE_FLAGS,
  oneOf,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { gameFrom, optionsFrom } from '../cli/from-flags.ts';
import { hintAtGame } from '../cli/hints.ts';
import { gradeProgress } from '../cli/progress.ts';
import { complain, printJson, type Terminal } from '../cli/terminal.ts';

const TABLES = {
  roster: 'a CSV of ids and names, to show who handed in nothing',
  adjustments: 'a CSV of id, points or a percentage, and reason',
  worksheet: "Moodle's grading worksheet, to be filled in",
  extensions: 'a CSV of id and extension, such as 2 days or a date',
  starter: 'the code that all were given, left out when looking for copies',
} as const;

interface LateFlags {
  readonly deadline?: string;
  readonly grace?: string;
  readonly latePerDay?: string;
  readonly lateCap?: string;
}

type GradeFlags = Flags & LateFlags & Omit<GradeOptions, keyof SuiteOptions>;

function latePart(name: keyof LatePolicy): (text: string) => string {
  return (text) => {
    const [issue] = lateSchema.shape[name].safeParse(text).error?.issues ?? [];
    if (issue) throw new InvalidArgumentError(`${issue.message.replace('expected', 'Give')}.`);
    return text;
  };
}

function webAddress(text: string): string {
  if (settingsSchema.shape.playUrl.safeParse(text).success) return text;
  throw new InvalidArgumentError('Give an address that begins with https:// or http://.');
}

async function run(path: string, flags: GradeFlags, terminal: Terminal): Promise<void> {
  const frozen = await readTerms(flags.out);
  const sandbox = flags.sandbox ?? frozen?.sandbox ?? 'require';
  const game = await gameFrom({ ...flags, game: flags.game ?? frozen?.gameSource, sandbox }, terminal);
  const { deadline, grace, latePerDay: perDay, lateCap: cap, ...others } = flags;
  const options = { ...optionsFrom(others, terminal), late: { deadline, grace, perDay, cap } };
  const bar = gradeProgress(terminal);
  const log = (line: string): void => terminal.err(`${printable(line)}\n`);
  const graded = await grade(game, path, { ...options, log, progress: bar.update }).finally(bar.stop);
  if (graded.judged > 0) await saveShortest(game, graded, options);
  if (flags.json) printJson(terminal, graded);
  else terminal.out(gradeText(game, graded, flags.out));
  hintAtGame(game, graded.submissions, flags, terminal);
  for (const each of graded.ungraded) complain(terminal, `${who(each)} was not graded: ${each.fault}`);
  if (graded.ungraded.length === 0) return;
  terminal.err('The same command tries those again.\n');
  terminal.exitCode = 2;
}

export function addGrade(program: Command, terminal: Terminal): void {
  const command = program
    .command('grade')
    .description('grade a class, from the download to the gradebook')
    .argument('<path>', 'a folder or archive with one entry per student')
    .option('--out <dir>', 'the results folder; its first run freezes the cases and settings', 'results')
    .option('--regrade', 'allow other settings than the frozen ones, and list the grades that change')
    .option(
      '--add-found',
      "with --regrade: give everybody the cases that the guided search found in anybody's program",
    )
    .option('--assignment <title>', "the assignment's name in the gradebook")
    .option('--play-url <url>', 'a copy of the site of antlion play, for the pages to link to', webAddress)
    .option(
      '--feedback <level>',
      'how much a student is shown: verdict, rule, board-only, board (also the faulty line; the default) or repair (also the edit)',
      oneOf(FEEDBACK_LEVELS),
    )
    .option(
      '--deadline <time>',
      'such as "2026-10-14 23:59"; of a git clone, the last commit before it is graded',
      latePart('deadline'),
    )
    .option(
      '--grace <span>',
      'work that is no later than this is on time, such as "15 minutes"',
      latePart('grace'),
    )
    .option(
      '--late-per-day <share>',
      'what each late day costs, such as 10% of full marks',
      latePart('perDay'),
    )
    .option('--late-cap <share>', 'the most that lateness costs, such as 50%', latePart('cap'));
  for (const [name, about] of Object.entries(TABLES)) {
    command.option(`--${name} <file>`, about).option(`--no-${name}`, 'forget the one given earlier');
  }
  withFlags(
    command,
    [...ASSIGNMENT_FLAGS, ...SUITE_FLAGS, ...RUNNING_FLAGS, ...LOCATE_FLAGS, 'no-tests', 'strict', 'waive'],
    {
      sandbox: 'require',
    },
  );
  withExamples(
    command,
    'antlion grade submissions.zip --out results',
    'antlion grade submissions.zip --out results --worksheet worksheet.csv',
    'antlion grade submissions.zip --out results --regrade --time-limit 5',
  ).action((path: string, flags: GradeFlags) => run(path, flags, terminal));
}
