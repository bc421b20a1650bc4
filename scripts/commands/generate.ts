import type { Command } from 'commander';
import { gameFiles } from '../../harness/assignments/bundle.ts';
import { UsageError } from '../../harness/base/errors.ts';
import { plural, printable } from '../../harness/base/text.ts';
import type { Bundle } from '../../harness/judge-tests/export/bundle.ts';
import {
  FORMATS,
  type Format,
  isProblemPackage,
  nameWarnings,
  TEST_FORMATS,
} from '../../harness/judge-tests/export/formats.ts';
import { autograderBundle } from '../../harness/judge-tests/export/gradescope/autograder.ts';
import { type TestsRecord, testsRecord, withManifest } from '../../harness/judge-tests/export/manifest.ts';
import { checkDestination, writeBundle } from '../../harness/judge-tests/export/write-bundle.ts';
import { chooseTests } from '../../harness/judge-tests/generate/choose-tests.ts';
import type { Coverage } from '../../harness/judge-tests/generate/coverage.ts';
import type { Game } from '../../harness/model/game.ts';
import { chosenTasks } from '../../harness/model/parts.ts';
import type { Settings } from '../../harness/model/settings.ts';
import { coverageSentence, whyOutOfReach } from '../../harness/report/text/coverage.ts';
import { GAMES } from '../../properties/games.ts';
import { oneOf, wholeNumber, withExamples } from '../cli/flags.ts';
import { gameFrom, seedFrom, settingsFrom } from '../cli/from-flags.ts';
import { type SuspectFlags, withSources, withSuspectFlags } from '../cli/suspects.ts';
import { printJson, type Terminal, warn } from '../cli/terminal.ts';

interface GenerateFlags extends SuspectFlags {
  readonly out: string;
  readonly count?: number;
  readonly format?: Format;
}

interface Job {
  readonly game: Game;
  readonly settings: Settings;
  readonly seed: number;
  readonly flags: GenerateFlags;
  readonly terminal: Terminal;
}

interface Made {
  readonly bundle: Bundle;
  readonly record?: TestsRecord;
  readonly what: string;
  readonly summary: string;
  readonly warnings: readonly string[];
}

const DEFAULT_COUNT = 60;

function missWarnings({ missed, bySpacingOnly }: Coverage, count: number, format: Format): string[] {
  const catchable = missed.filter(({ why }) => why === 'catchable').map(({ id }) => id);
  return [
    catchable.length > 0
      ? `--count ${count} is too few; raise it to catch these ${catchable.length} too: ${catchable.join(', ')}`
      : [],
    ...missed
      .filter(({ why }) => why !== 'catchable')
      .map((each) => `no test catches ${each.id}: ${whyOutOfReach(each)}`),
    bySpacingOnly.length > 0 && (isProblemPackage(format) || format === 'polygon')
      ? `this judge ignores spacing, so it may let these through: ${bySpacingOnly.join(', ')}`
      : [],
  ].flat();
}

async function makeTests(job: Job, format: keyof typeof TEST_FORMATS): Promise<Made> {
  const { game, settings, seed, flags } = job;
  const count = flags.count ?? DEFAULT_COUNT;
  const chosen = await withSources(job, (sources) =>
    chooseTests(game, { seed, count, tasks: settings.tasks, pins: settings.readings, ...sources }),
  );
  const bundle = await TEST_FORMATS[format]({ game, settings, tests: chosen.tests });
  return {
    bundle,
    record: testsRecord(chosen, bundle.inputPaths),
    what: plural(count, 'test'),
    summary: coverageSentence(chosen),
    warnings: missWarnings(chosen, count, format),
  };
}

async function makeAutograder({ game, settings, flags }: Job): Promise<Made> {
  if (flags.wrong !== undefined || typeof flags.corpus === 'string') {
    throw new UsageError(
      'an autograder runs a whole check, not chosen tests, so it takes no --wrong or --corpus',
    );
  }
  const own = GAMES.includes(game) ? {} : await gameFiles(flags.game as string, game);
  const summary = `It runs each submission on ${plural(settings.cases, 'case')}, or ${Math.min(settings.cases, settings.slowCases)} if it starts slowly.`;
  return { bundle: await autograderBundle(settings, own), what: 'an autograder', summary, warnings: [] };
}

async function generate(flags: GenerateFlags, terminal: Terminal): Promise<void> {
  const { format = 'plain' } = flags;
  const game = await gameFrom(flags);
  const settings = await settingsFrom(game, { ...flags, cases: flags.count });
  const seed = seedFrom(flags);
  const destination = { path: flags.out, force: flags.force === true };
  await checkDestination(destination);

  const job = { game, settings, seed, flags, terminal };
  const made = await (format === 'gradescope' ? makeAutograder(job) : makeTests(job, format));
  const terms = {
    game: game.name,
    format,
    seed,
    tasks: chosenTasks(game, settings.tasks),
    readings: settings.readings,
  };
  const { manifest, ...bundle } = withManifest(made.bundle, terms, made.record);
  await writeBundle(destination, bundle);

  for (const message of [...made.warnings, ...nameWarnings(format, flags.out)]) warn(terminal, message);
  if (flags.json) return printJson(terminal, manifest);
  const headline = `Wrote ${made.what} to ${flags.out} (${game.title}, ${format}, seed ${seed}).`;
  terminal.out(
    printable(`${[headline, made.summary, ...bundle.notes.map((note) => `Note: ${note}`)].join('\n')}\n`),
  );
}

export function addGenerate(program: Command, terminal: Terminal): void {
  const command = program
    .command('generate')
    .description('write judge tests that are chosen to catch the known mistakes, or a Gradescope autograder')
    .requiredOption('--out <path>', 'a folder, or a file that ends in .zip or .kpp')
    .option(
      '--count <n>',
      `how many tests (default: ${DEFAULT_COUNT}), or cases for an autograder`,
      wholeNumber(1, 10_000),
    )
    .option('--format <name>', `for which judge: ${FORMATS.join(', ')} (default: plain)`, oneOf(FORMATS));
  withSuspectFlags(command, 'strict');
  withExamples(
    command,
    'antlion generate --out tests --seed 1',
    'antlion generate --out insects.zip --format domjudge --wrong last-year',
    'antlion generate --out autograder.zip --format gradescope --settings course.yaml',
  );
  command.action((flags: GenerateFlags) => generate(flags, terminal));
}
