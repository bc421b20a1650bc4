import { dirname, resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { UsageError } from '../../harness/base/errors.ts';
import { plural, printable } from '../../harness/base/text.ts';
import { locateCorpus } from '../../harness/cases/corpus/location.ts';
import { inputsOf } from '../../harness/cases/corpus/store.ts';
import { saveFailures } from '../../harness/check/save.ts';
import { readTerms, type Terms } from '../../harness/class/grading/frozen.ts';
import { type Graded, gradeClass } from '../../harness/class/grading/grade.ts';
import { resultsIn } from '../../harness/class/grading/publish.ts';
import type { ClassResults } from '../../harness/class/grading/results.ts';
import type { RequestedTerms } from '../../harness/class/grading/terms.ts';
import type { Game } from '../../harness/model/game.ts';
import type { Runner } from '../../harness/model/program.ts';
import {
  FEEDBACK_LEVELS,
  type FeedbackLevel,
  type Settings,
  settingsSchema,
} from '../../harness/model/settings.ts';
import { gradeText, who } from '../../harness/report/text/grade.ts';
import { GAMES } from '../../properties/games.ts';
import {
  ASSIGNMENT_FLAGS,
  type Flags,
  oneOf,
  RUNNING_FLAGS,
  SUITE_FLAGS,
  withExamples,
  withFlags,
} from '../cli/flags.ts';
import {
  corpusFrom,
  gameFrom,
  jobsFrom,
  savedOrWarned,
  seedFrom,
  settingsFrom,
  withRunner,
} from '../cli/from-flags.ts';
import { hintAtGame } from '../cli/hints.ts';
import { gradeProgress } from '../cli/progress.ts';
import { complain, printJson, type Terminal, warn } from '../cli/terminal.ts';

const TABLES = {
  roster: 'a CSV of ids and names, to show who handed in nothing',
  adjustments: 'a CSV of id, points and reason',
  worksheet: "Moodle's grading worksheet, to be filled in",
} as const;
type TableName = keyof typeof TABLES;

interface GradeFlags extends Flags, Readonly<Partial<Record<TableName, string | false>>> {
  readonly out: string;
  readonly regrade?: boolean;
  readonly feedback?: FeedbackLevel;
  readonly assignment?: string;
  readonly playUrl?: string;
}

function webAddress(text: string): string {
  if (settingsSchema.shape.playUrl.safeParse(text).success) return text;
  throw new InvalidArgumentError('Give an address that begins with https:// or http://.');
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
    playUrl: flags.playUrl ?? settings.playUrl ?? frozen?.playUrl,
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
    saved: corpus && inputsOf(corpus.entries),
    readsRubricFiles: flags.settings !== undefined,
    regrade: flags.regrade === true,
  };
}

/** The shortest case for each mistake, or a large class would flood the corpus. */
function saveShortest(
  game: Game,
  corpus: string,
  { submissions, seed, settings }: ClassResults,
): Promise<unknown[]> {
  const failures = submissions.flatMap((each) => each.failures);
  const longestFirst = failures.sort((first, second) => second.input.length - first.input.length);
  const shortest = new Map(longestFirst.map((each) => [each.mistake ?? each.rule, each]));
  return saveFailures(game, corpus, [...shortest.values()], {
    origin: 'grade',
    seed,
    readings: settings.readings,
  });
}

function announce(graded: Graded, flags: GradeFlags, terminal: Terminal): void {
  const { doubtfulCases, warnings } = graded.report;
  const results = resultsIn(graded.report);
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
  for (const each of results.ungraded) complain(terminal, `${who(each)} was not graded: ${each.fault}`);
  if (results.ungraded.length === 0) return;
  terminal.err('The same command tries those again.\n');
  terminal.exitCode = 2;
}

async function grade(path: string, flags: GradeFlags, terminal: Terminal): Promise<void> {
  const frozen = await readTerms(flags.out);
  const requested = await requestedTerms(path, flags, terminal, frozen);
  const corpus = locateCorpus(flags.corpus).save;
  const jobs = jobsFrom(flags);
  const progress = gradeProgress(terminal);
  const gradeWith = (runner: Runner): Promise<Graded> =>
    gradeClass({
      ...{ results: flags.out, requested, frozen, runner, jobs, progress: progress.update },
      ownFiles: [flags.settings, flags.tests || frozen?.tests, corpus].flatMap((each) => each || []),
      started({ site, students, cases, differences }) {
        const from = site ? ` from ${site}` : '';
        terminal.err(
          `${plural(students, 'student')}${from}, ${plural(cases, 'case')} of ${printable(requested.game.title)}, seed ${requested.seed}\n`,
        );
        for (const difference of differences) terminal.err(printable(`regrading with ${difference}\n`));
      },
    });
  const graded = await withRunner(flags, terminal, gradeWith, requested.sandbox).finally(progress.stop);
  if (corpus !== undefined && graded.judged > 0)
    await savedOrWarned(saveShortest(requested.game, corpus, graded.report), terminal);
  announce(graded, flags, terminal);
  hintAtGame(requested.game, graded.report.submissions, flags, terminal);
}

export function addGrade(program: Command, terminal: Terminal): void {
  const command = program
    .command('grade')
    .description('grade a class, from the download to the gradebook')
    .argument('<path>', 'a folder or archive with one entry per student')
    .requiredOption('--out <dir>', 'the results folder; its first run freezes the cases and settings')
    .option('--regrade', 'allow other settings than the frozen ones, and list the grades that change')
    .option('--assignment <title>', "the assignment's name in the gradebook")
    .option(
      '--play-url <url>',
      "where the pages' links lead to step through a case (default: antlion play)",
      webAddress,
    )
    .option(
      '--feedback <level>',
      'how much a student is shown: verdict, rule or board (default: board)',
      oneOf(FEEDBACK_LEVELS),
    );
  for (const [name, about] of Object.entries(TABLES)) {
    command.option(`--${name} <file>`, about).option(`--no-${name}`, 'forget the one given earlier');
  }
  withFlags(command, [...ASSIGNMENT_FLAGS, ...SUITE_FLAGS, ...RUNNING_FLAGS, 'no-tests', 'strict'], {
    sandbox: 'require',
  });
  withExamples(
    command,
    'antlion grade submissions.zip --out results',
    'antlion grade submissions.zip --out results --worksheet worksheet.csv',
    'antlion grade submissions.zip --out results --regrade --time-limit 5',
  ).action((path: string, flags: GradeFlags) => grade(path, flags, terminal));
}
