/** The flags that commands share. Each is worded once, and every `--help` lists them in this order. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Choice } from '../../harness/model/game.ts';
import { SANDBOX_MODES, type SandboxMode } from '../../harness/model/program.ts';
import { defaultSettings, usualGuided } from '../../harness/model/settings.ts';
import { BY_NAME } from '../../properties/by-name.ts';

export interface Flags {
  readonly game?: string;
  readonly seed?: number;
  readonly json?: boolean;
  readonly corpus?: string | false;
  readonly reading?: Choice;
  readonly task?: readonly string[];
  readonly settings?: string;
  readonly encoding?: string;
  readonly cases?: number;
  readonly guided?: number | false;
  readonly tests?: string | false;
  readonly jobs?: number;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly sandbox?: SandboxMode;
  readonly cmd?: string;
  readonly strict?: boolean;
  readonly waive?: readonly string[];
  readonly cold?: boolean;
  readonly locate?: boolean;
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seconds(most: number): (text: string) => number {
  return (text) => {
    if (Number(text) > 0 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a number of seconds above 0 and up to ${most}.`);
  };
}

export function oneOf(choices: readonly string[]): (text: string) => string {
  return (text) => {
    if (choices.includes(text)) return text;
    throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
  };
}

function moreNames(text: string, names: readonly string[] = []): string[] {
  return [...names, ...text.split(',')];
}

function morePins(text: string, pins: Choice = {}): Choice {
  const [, id, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (id === undefined || value === undefined) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return { ...pins, [id]: value };
}

const GAME_NAMES: readonly string[] = [...BY_NAME.keys()];

interface SharedFlag {
  readonly group: string;
  readonly usage: string;
  readonly about: string;
  /** What holds without the flag, in words. Commander is not told, so that a settings file can tell it was left out. */
  readonly usual?: string | number;
  readonly parse?: (text: string, earlier: never) => unknown;
}

const [ASSIGNMENT, CASES, PROGRAMS, OUTPUT] = ['The assignment:', 'Cases:', 'Running programs:', 'Output:'];
const USUAL = defaultSettings();

const SHARED = {
  game: {
    group: ASSIGNMENT,
    usage: '--game <name>',
    about: `${GAME_NAMES.join(', ')}, or the path of your own`,
    usual: GAME_NAMES[0],
  },
  task: {
    group: ASSIGNMENT,
    usage: '--task <name>',
    about: 'only this part of the assignment; repeatable',
    parse: moreNames,
  },
  reading: {
    group: ASSIGNMENT,
    usage: '--reading <name=value>',
    about: 'pin an open point; repeatable',
    parse: morePins,
  },
  waive: {
    group: ASSIGNMENT,
    usage: '--waive <rule>',
    about: 'let this rule fail nobody; repeatable',
    parse: moreNames,
  },
  settings: {
    group: ASSIGNMENT,
    usage: '--settings <file>',
    about: 'weights, readings and limits, as YAML or JSON',
  },
  encoding: {
    group: ASSIGNMENT,
    usage: '--encoding <name>',
    about: 'the code page of your files that are not Unicode, such as windows-1250',
    usual: 'guessed, with a warning',
  },
  cases: {
    group: CASES,
    usage: '--cases <n>',
    about: 'how many cases to run; every saved case is run, even beyond that',
    usual: USUAL.cases,
    parse: wholeNumber(1, 10_000_000),
  },
  seed: {
    group: CASES,
    usage: '--seed <n>',
    about: 'the same seed gives the same cases',
    usual: 'a random one',
    parse: wholeNumber(Number.MIN_SAFE_INTEGER),
  },
  tests: { group: CASES, usage: '--tests <path>', about: 'run only this case, or this folder of cases' },
  'no-tests': { group: CASES, usage: '--no-tests', about: 'forget the --tests given earlier' },
  corpus: {
    group: CASES,
    usage: '--corpus <dir>',
    about: 'your saved cases, used beside the shipped ones',
    usual: './corpus',
  },
  'no-corpus': { group: CASES, usage: '--no-corpus', about: 'use no saved cases, and save none' },
  guided: {
    group: CASES,
    usage: '--guided <n>',
    about: 'the most runs that the guided search may add',
    usual: `5 for each case, up to ${usualGuided(USUAL.cases)}`,
    parse: wholeNumber(0, 10_000_000),
  },
  'no-guided': { group: CASES, usage: '--no-guided', about: 'run the usual cases only' },
  cmd: {
    group: PROGRAMS,
    usage: '--cmd <command>',
    about: 'run by this shell command, for any other language',
  },
  strict: {
    group: PROGRAMS,
    usage: '--strict',
    about: "fail a departure from the assignment's file contract",
  },
  'time-limit': {
    group: PROGRAMS,
    usage: '--time-limit <seconds>',
    about: 'per case',
    usual: USUAL.timeLimit,
    parse: seconds(3600),
  },
  'memory-limit': {
    group: PROGRAMS,
    usage: '--memory-limit <MiB>',
    about: 'per case',
    usual: USUAL.memoryLimit,
    parse: wholeNumber(16, 1_048_576),
  },
  cold: { group: PROGRAMS, usage: '--cold', about: 'start a new process for every case' },
  sandbox: {
    group: PROGRAMS,
    usage: '--sandbox <mode>',
    about: 'require, prefer or off',
    usual: 'prefer',
    parse: oneOf(SANDBOX_MODES),
  },
  jobs: {
    group: PROGRAMS,
    usage: '--jobs <n>',
    about: 'how many programs run at once',
    usual: 'all cores',
    parse: wholeNumber(1, 256),
  },
  locate: { group: OUTPUT, usage: '--locate', about: 'look for the faulty line, whatever the settings say' },
  'no-locate': { group: OUTPUT, usage: '--no-locate', about: 'do not look for the faulty line' },
  json: { group: OUTPUT, usage: '--json', about: 'print one JSON document' },
} satisfies Record<string, SharedFlag>;

export type FlagName = keyof typeof SHARED;

export const ASSIGNMENT_FLAGS: readonly FlagName[] = ['game', 'task', 'reading', 'settings', 'encoding'];
export const CORPUS_FLAGS: readonly FlagName[] = ['corpus', 'no-corpus'];
export const LOCATE_FLAGS: readonly FlagName[] = ['locate', 'no-locate'];
export const GUIDED_FLAGS: readonly FlagName[] = ['guided', 'no-guided'];
export const SUITE_FLAGS: readonly FlagName[] = ['cases', 'seed', 'tests', ...CORPUS_FLAGS, ...GUIDED_FLAGS];
export const RUNNING_FLAGS: readonly FlagName[] = [
  'cmd',
  'time-limit',
  'memory-limit',
  'cold',
  'sandbox',
  'jobs',
];

/** Every command takes `--json`. `usual` has this command's defaults, where they are not the usual ones. */
export function withFlags(
  command: Command,
  names: readonly FlagName[],
  usual: Partial<Record<FlagName, string | number>> = {},
): Command {
  for (const [name, flag] of Object.entries(SHARED) as [FlagName, SharedFlag][]) {
    if (name !== 'json' && !names.includes(name)) continue;
    const { parse } = flag;
    const fallback = usual[name] ?? flag.usual;
    const option = new Option(
      flag.usage,
      fallback === undefined ? flag.about : `${flag.about} (default: ${fallback})`,
    );
    if (parse) option.argParser(parse as (text: string, earlier: unknown) => unknown);
    command.addOption(option.helpGroup(flag.group));
  }
  return command.addHelpOption(new Option('-h, --help', 'show this text').helpGroup(OUTPUT));
}

export function withExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`);
}

/** For `generate`, `audit` and `kit`: what to catch, and where else to look for cases. */
export function withSuspectFlags(
  command: Command,
  more: readonly FlagName[] = [],
  usual: { readonly corpus: string } = { corpus: 'none for tests, so that a seed always gives the same' },
): Command {
  command
    .option(
      '--wrong <dir>',
      'programs that the tests must catch too: each file, folder or archive in it is one',
    )
    .option(
      '--mutants <n>',
      'mutants of the solution that they must catch too (default: 36 for a description, else 0)',
      wholeNumber(0, 1000),
    )
    .option('--force', 'replace existing files');
  return withFlags(command, [...ASSIGNMENT_FLAGS, 'seed', ...CORPUS_FLAGS, ...RUNNING_FLAGS, ...more], usual);
}
