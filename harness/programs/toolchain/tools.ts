/** Finds compilers and interpreters: the one in use, and newer ones that are installed beside it. */
import { readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { abridged, shellWord } from '../../base/text.ts';
import { onPath, type Tool } from '../sandbox/executables.ts';

/** A compiler or an interpreter, in whatever version. */
export interface ToolKind {
  /** In `doctor --json`, and among the versions of a result. */
  readonly name: string;
  /** The language that it serves. */
  readonly label: string;
  /** The words of a `--cmd` that mean it. */
  readonly commands: readonly string[];
  /** The names that its executable may have. */
  readonly executable: RegExp;
  /** The executable in use. */
  usual(): string | undefined;
  /** Where its other versions are usually installed. `*` stands for any part of a name, and `~` for the home folder. */
  homes(): readonly string[];
  /** Nothing, or an error, for one that is too old or does not work. */
  inspect(executable: string): Promise<Tool | undefined>;
  /** A number that grows with its versions. */
  releaseOf(tool: Tool): number;
  /** Such as `Java 21`. */
  releaseName(release: number): string;
  installAdvice(): string;
}

const CONDA_ROOTS = [
  '~/*conda*',
  '~/.conda',
  '~/*forge*',
  '~/*mamba*',
  '~/.local/share/mamba',
  '/opt/*conda*',
];

/** Where package managers put a tool of any kind. */
function sharedHomes({ name }: ToolKind): string[] {
  const { CONDA_PREFIX, MAMBA_ROOT_PREFIX } = process.env;
  const conda = [CONDA_PREFIX ?? [], MAMBA_ROOT_PREFIX ?? [], CONDA_ROOTS].flat();
  const managed = ['~/.asdf', '~/.local/share/mise'].map((root) => `${root}/installs/${name}*/*`);
  return [...conda.flatMap((root) => [root, `${root}/envs/*`]), ...managed];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}

function expanded(pattern: string): string[] {
  const [, folder, before = '', after = '', rest] = /^([^*]*\/)([^/*]*)\*([^/]*)(.*)$/.exec(pattern) ?? [];
  if (folder === undefined) return [pattern];
  const fits = (name: string): boolean =>
    name.startsWith(before) && !name.includes('*') && name.includes(after.replace('*', ''));
  return namesIn(folder).flatMap((name) => (fits(name) ? expanded(folder + name + rest) : []));
}

function installedExecutables(kind: ToolKind): string[] {
  const { ANTLION_TOOLCHAINS, PATH = '' } = process.env;
  const homes = ANTLION_TOOLCHAINS?.split(delimiter) ?? [...kind.homes(), ...sharedHomes(kind)];
  const folders = [
    ...(ANTLION_TOOLCHAINS === undefined ? PATH.split(delimiter) : []),
    ...homes.flatMap((home) => expanded(home.replace(/^~/, homedir()))).map((home) => join(home, 'bin')),
  ].filter(isAbsolute);
  const paths = folders.flatMap((folder) =>
    namesIn(folder)
      .map((name) => name.replace(/\.exe$/, ''))
      .flatMap((name) => (kind.executable.test(name) && onPath(name, folder)) || []),
  );
  return [...new Map(paths.toReversed().map((path) => [realpathSync(path), path])).values()];
}

const inspected = (kind: ToolKind, path: string): Promise<Tool | undefined> =>
  kind.inspect(path).catch(() => undefined);

/** The one in use, or the newest if that one is too old for Antlion itself. */
export async function findTool(kind: ToolKind): Promise<Tool | undefined> {
  const usual = kind.usual();
  return usual === undefined ? undefined : ((await inspected(kind, usual)) ?? findNewest(kind));
}

export async function findNewest(kind: ToolKind): Promise<Tool | undefined> {
  const tools = await Promise.all(installedExecutables(kind).map((path) => inspected(kind, path)));
  return tools.flatMap((tool) => tool ?? []).sort((a, b) => kind.releaseOf(b) - kind.releaseOf(a))[0];
}

export function badFlags(
  language: string,
  flags: readonly string[],
  said = 'They make no program.',
): UsageError {
  const what = `compilerFlags.${language}: no program can be compiled with ${flags.map(shellWord).join(' ')}`;
  return new UsageError(`${what}\n${abridged(said, 8)}`);
}

export function missingTool(kind: ToolKind): UsageError {
  return new UsageError(
    `No working ${kind.name} was found. ${kind.installAdvice()} \`antlion doctor\` checks the rest.`,
  );
}
