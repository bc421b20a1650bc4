/** What a command needs of the machine. A lack here is for the command's author to mend, and never a verdict. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, isAbsolute, posix, resolve } from 'node:path';
import { UsageError } from '../../../base/errors.ts';
import { isShown } from '../../sandbox/bubblewrap.ts';
import { installationOf, onPath, type Tool } from '../../sandbox/executables.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { ToolKind } from '../../toolchain/tools.ts';

export interface Command {
  readonly command: string;
  /** The submission's. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The tools of the other languages. */
  readonly known: readonly ToolKind[];
}

const NOT_FOUND =
  /no such file|not found|can(not|'t) (open|find)|could not (open|find)|unable to access|permission denied/i;
const HOME = /^(~|\$HOME|\$\{HOME\})(?=\/)/;

function notFound(word: string, sandboxed: boolean): UsageError {
  const hint = sandboxed
    ? ' The sandbox shows only the submission, the system and the tools that the command names.'
    : '';
  return new UsageError(`--cmd: ${word} was not found. Install it, or correct the command.${hint}`);
}

function outOfReach(word: string): UsageError {
  return new UsageError(
    `--cmd: ${word} is out of the command's reach. It runs in a copy of the submission, and the sandbox shows no other file of yours. To use a script of your own, make it executable and begin the command with its full path.`,
  );
}

/** The first word of each simple command. */
function programsNamed(command: string): string[] {
  return command
    .split(/[;&|(]+/)
    .flatMap((part) => /^\s*(?:\w+=\S*\s+|exec\s+)*["']?([^\s"']+)/.exec(part)?.[1] ?? []);
}

/** The words that may name a file to read. */
function filesNamed(command: string): string[] {
  const words = command.matchAll(/(>\s*|-o\s+)?(?:"([^"]*)"|'([^']*)'|([^\s;&|()<>="']+))/g);
  return [...words].flatMap(([, written, ...word]) => (written ? [] : word.join('') || []));
}

async function toolFor(word: string, { known }: Command, builder: Builder): Promise<Tool[]> {
  const kind = known.find(({ commands }) => commands.includes(word));
  // `python` is one of two names, and the shell is to report it when it is the missing one.
  if (kind && (word !== 'python' || onPath(word))) return [await builder.tool(kind)];
  const path = isAbsolute(word) ? word : word.includes('/') ? undefined : onPath(word);
  if (!path || !existsSync(path)) return [];
  return [{ path, version: '', folders: [...installationOf(path), path, realpathSync(path)] }];
}

function isFile(word: string): boolean {
  try {
    return statSync(resolve(word.replace(HOME, homedir()))).isFile();
  } catch {
    return false;
  }
}

/** Throws for what is plainly missing. `vet` throws for what only the messages of a failed run show to be. */
export async function findTools(
  given: Command,
  builder: Builder,
): Promise<{ tools: Tool[]; vet(stderr: string): void }> {
  const sandboxed = builder.pool.isolation.sandbox !== undefined;
  const programs = programsNamed(given.command);
  const isHandedIn = (word: string): boolean => given.files.has(posix.normalize(word));
  const [first] = programs;
  if (first === undefined) throw new UsageError('--cmd: the command is empty');
  if (/^\.\/[\w./-]+$/.test(first) && !isHandedIn(first))
    throw isFile(first) ? outOfReach(first) : notFound(first, false);
  const tools = (await Promise.all(programs.map((word) => toolFor(word, given, builder)))).flat();
  const outside = filesNamed(given.command).filter(
    (word) => !isHandedIn(word) && (isAbsolute(word) || isFile(word)),
  );
  const shown = tools.flatMap(({ folders }) => folders);
  const hidden = outside.find((word) =>
    isAbsolute(word)
      ? sandboxed && isFile(word) && !isShown(word, shown)
      : word.startsWith('../') || HOME.test(word),
  );
  if (hidden !== undefined) throw outOfReach(hidden);
  // A tool puts its own name before what it says of a student's file, and /tmp holds what the command itself makes.
  const suspects = outside.filter((word) =>
    isAbsolute(word) ? !existsSync(word) && !/^\/tmp\/[^/.]*$/.test(word) : !programs.includes(word),
  );
  const vet = (stderr: string): void => {
    const complaints = stderr.split('\n').filter((line) => NOT_FOUND.test(line));
    const unseen = suspects.find((word) =>
      complaints.some((line) => line.includes(isAbsolute(word) ? word : basename(word))),
    );
    if (unseen !== undefined) throw isFile(unseen) ? outOfReach(unseen) : notFound(unseen, sandboxed);
    const missing = /^\/bin\/sh: (?:line )?(?:\d+: )?(?:exec: )?(\S+): (?:command )?not found$/m.exec(
      stderr,
    )?.[1];
    if (missing && programs.includes(missing) && !missing.startsWith('.')) throw notFound(missing, sandboxed);
  };
  return { tools, vet };
}
