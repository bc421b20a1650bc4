import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { Option } from 'commander';
import { saveFailure } from '../../harness/check/save.ts';
import { locateCorpus } from '../../harness/corpus/location.ts';
import { messageOf, UsageError } from '../../harness/errors.ts';
import type { Game } from '../../harness/game.ts';
import { readTerms, type Terms } from '../../harness/grade/frozen.ts';
import { type Graded, gradeClass } from '../../harness/grade/grade.ts';
import type { ClassReport } from '../../harness/grade/results.ts';
import type { RequestedTerms } from '../../harness/grade/terms.ts';
import { gradeText, who } from '../../harness/report/text/grade.ts';
import { createRunner } from '../../harness/run/runner.ts';
import {
  FEEDBACK_LEVELS,
  type FeedbackLevel,
  type Settings,
  settingsSchema,
} from '../../harness/settings.ts';
import { plural, printable } from '../../harness/text.ts';
import { GAMES } from '../../properties/games.ts';
import {
  corpusFrom,
  type Flags,
  gameFrom,
  jobsFrom,
  seedFrom,
  settingsFrom,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import { gradeProgress } from '../cli/progress.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

const TABLES = {
  roster: 'a CSV of ids and names, to show who handed in nothing',
  adjustments: 'a CSV of id, points and reason',
  worksheet: "Moodle's grading worksheet, to be filled in",
} as const;
type TableName = keyof typeof TABLES;

interface GradeFlags extends Flags, Readonly<Partial<Record<TableName, string | false>>> {
  readonly out: string;
  readonly tests?: string | false;
  readonly regrade?: boolean;
  readonly feedback?: FeedbackLevel;
  readonly assignment?: string;
}

/** Paths are made absolute, since a later run may start in another folder. */
async function gradeSettings(game: Game, flags: GradeFlags, frozen?: Settings): Promise<Settings> {
  const settings = await settingsFrom(game, flags, frozen);
  const besideSettings = (path: string): string => resolve(dirname(flags.settings ?? '.'), path);
  const table = (name: TableName): string | undefined => {
    const [flag, set] = [flags[name], settings[name]];
    if (flag !== undefined) return flag === false ? undefined : resolve(flag);
    return set === undefined ? frozen?.[name] : besideSettings(set);
  };
  const { command } = settings.rubric;
  return settingsSchema.parse({
    ...settings,
    rubric: {
      ...settings.rubric,
      command: command && { ...command, files: command.files.map(besideSettings) },
    },
    feedback: flags.feedback ?? settings.feedback,
    assignment: flags.assignment || (settings.assignment ?? frozen?.assignment),
    roster: table('roster'),
    adjustments: table('adjustments'),
    worksheet: table('worksheet'),
  });
}

async function requestedTerms(
  path: string,
  flags: GradeFlags,
  terminal: Terminal,
  frozen?: Terms,
): Promise<RequestedTerms> {
  const source = flags.game ?? frozen?.gameSource;
  const game = await gameFrom({ ...flags, game: source });
  if (frozen && frozen.game !== game.name) {
    throw new UsageError(`${flags.out} holds results for ${frozen.game}; choose another --out`);
  }
  const readsCorpus = !frozen || (flags.regrade && flags.corpus !== undefined);
  const corpus = readsCorpus ? await corpusFrom(game, flags, terminal) : undefined;
  return {
    game,
    gameSource: GAMES.includes(game) ? game.name : resolve(source as string),
    seed: seedFrom({ seed: flags.seed ?? frozen?.seed }),
    settings: await gradeSettings(game, flags, frozen?.settings),
    download: resolve(path),
    // `off` holds for one run only.
    sandbox: flags.sandbox === 'off' ? 'prefer' : (flags.sandbox ?? frozen?.sandbox ?? 'require'),
    tests: flags.tests && resolve(flags.tests),
    saved: corpus?.entries.map(({ input }) => input),
    readsRubricFiles: flags.settings !== undefined,
    regrade: flags.regrade === true,
  };
}

/** The shortest case for each mistake, or a large class would flood the corpus. */
async function saveCounterexamples(game: Game, root: string, report: ClassReport): Promise<void> {
  const failures = report.submissions.flatMap((each) => each.failures).filter(({ rule }) => rule !== null);
  const longestFirst = failures.sort((first, second) => second.input.length - first.input.length);
  for (const failure of new Map(longestFirst.map((each) => [each.mistake ?? each.rule, each])).values()) {
    await saveFailure(game, root, failure, {
      origin: 'grade',
      seed: report.seed,
      readings: report.settings.readings,
    });
  }
}

function announce(graded: Graded, flags: GradeFlags, terminal: Terminal): void {
  const { title, feedback, doubtfulCases, warnings, ...results } = graded.report;
  for (const message of warnings) warn(terminal, message);
  for (const { failed, ran } of doubtfulCases.slice(0, 1)) {
    warn(
      terminal,
      `${failed} of ${ran} programs fail one case, so the assignment may be at fault; see the report`,
    );
  }
  if (flags.json)
    printJson(terminal, { ...results, judged: graded.judged, changes: graded.changes, warnings });
  else terminal.out(gradeText(graded, flags.out));
  for (const each of results.ungraded)
    terminal.err(printable(`antlion: ${who(each)} was not graded: ${each.fault}\n`));
  if (results.ungraded.length === 0) return;
  terminal.err('The same command tries those again.\n');
  terminal.exitCode = 2;
}

async function grade(path: string, flags: GradeFlags, terminal: Terminal): Promise<void> {
  const frozen = await readTerms(flags.out);
  const requested = await requestedTerms(path, flags, terminal, frozen);
  const corpus = locateCorpus(flags.corpus ?? 'corpus').save;
  const jobs = jobsFrom(flags);
  const progress = gradeProgress(terminal);
  const runner = await createRunner({
    sandbox: flags.sandbox ?? requested.sandbox,
    jobs,
    warn: (text) => warn(terminal, text),
  });
  const graded = await gradeClass({
    ...{ results: flags.out, requested, frozen, runner, jobs, progress: progress.update },
    ownFiles: [flags.settings, flags.tests || frozen?.tests, corpus].flatMap((each) => each || []),
    started({ site, students, cases, differences }) {
      const from = site ? ` from ${site}` : '';
      terminal.err(
        `${plural(students, 'student')}${from}, ${plural(cases, 'case')}, seed ${requested.seed}\n`,
      );
      for (const difference of differences) terminal.err(printable(`regrading with ${difference}\n`));
    },
  }).finally(() => {
    progress.stop();
    return runner.close();
  });
  if (corpus !== undefined && graded.judged > 0) {
    await saveCounterexamples(requested.game, corpus, graded.report).catch((error: unknown) =>
      warn(terminal, `the counterexamples were not saved: ${messageOf(error)}`),
    );
  }
  announce(graded, flags, terminal);
}

export function addGrade(program: Command, terminal: Terminal): void {
  const command = program
    .command('grade')
    .description('grade a class, from the download to the gradebook')
    .argument('<path>', 'a folder or zip with one entry per student')
    .requiredOption('--out <dir>', 'the results folder; its first run freezes the cases and settings')
    .option('--regrade', 'allow other settings than the frozen ones, and list the grades that change')
    .option('--tests <path>', 'run only this case or folder of cases')
    .option('--no-tests', 'go back to generated cases')
    .option('--assignment <title>', "the assignment's name in the gradebook")
    .addOption(new Option('--feedback <level>', 'how much a student is shown').choices(FEEDBACK_LEVELS));
  for (const [name, about] of Object.entries(TABLES)) {
    command.option(`--${name} <file>`, about).option(`--no-${name}`, 'forget the one given earlier');
  }
  withFlags(
    command,
    'game',
    'seed',
    'cases',
    'task',
    'reading',
    'settings',
    'submission',
    'running',
    'jobs',
    'corpus',
    'json',
  );
  withExamples(
    command,
    'antlion grade submissions.zip --out results',
    'antlion grade submissions.zip --out results --worksheet worksheet.csv',
    'antlion grade submissions.zip --out results --regrade --time-limit 5',
  ).action((path: string, flags: GradeFlags) => grade(path, flags, terminal));
}
