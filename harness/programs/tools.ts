/** Finds compilers and interpreters, and says how to get those that are missing. */
import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import { promisify } from 'node:util';
import { UsageError } from '../base/errors.ts';

export const TOOL_NAMES = ['java', 'g++', 'gcc', 'python', 'node'] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export interface Tool {
  readonly path: string;
  readonly version: string;
  /** What the sandbox has to show for it to work. */
  readonly folders: readonly string[];
}

export const WINDOWS: boolean = process.platform === 'win32';

const C_ADVICE = 'on macOS, `xcode-select --install`; on Windows, use WSL';
const INSTALL_ADVICE: Readonly<Record<ToolName, string>> = {
  java: 'Install a JDK, 17 or later: `sudo apt install default-jdk-headless` on Debian or Ubuntu, `brew install openjdk` on macOS. Or set JAVA_HOME to one.',
  'g++': `Install it with \`sudo apt install g++\` on Debian or Ubuntu; ${C_ADVICE}.`,
  gcc: `Install it with \`sudo apt install gcc\` on Debian or Ubuntu; ${C_ADVICE}.`,
  python:
    'Install it with `sudo apt install python3` on Debian or Ubuntu, or `brew install python` on macOS.',
  node: 'Install Node.js 20 or later.',
};

function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function onPath(name: string, path: string = process.env.PATH ?? ''): string | undefined {
  const folders = path.split(delimiter).filter(isAbsolute);
  return folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)).find(isExecutable);
}

export const PRLIMIT: string | undefined =
  process.platform === 'linux' ? onPath('prlimit', '/usr/bin:/bin') : undefined;

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** The installation that an executable belongs to, unless that would show the user's own files. */
export function installationOf(executable: string): string[] {
  const real = realpathSync(executable);
  const prefix = dirname(dirname(real));
  const shared = ['/usr/local', '/opt', homedir(), join(homedir(), '.local'), tmpdir(), process.cwd()];
  const isPrivate = (folder: string): boolean => !shared.some((other) => isWithin(other, folder));
  for (let folder = prefix; isPrivate(folder) && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'conda-meta'))) return [folder];
  }
  return dirname(real) === join(prefix, 'bin') && isPrivate(prefix) ? [prefix] : [real];
}

export async function outputOfTool(path: string, ...args: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(path, args, { cwd: tmpdir(), timeout: 60_000 });
  return stdout + stderr;
}

function toolAt(path: string, version: string): Tool {
  return { path: realpathSync(path), version, folders: installationOf(path) };
}

async function findJava(): Promise<Tool | undefined> {
  const { JAVA_HOME } = process.env;
  const javac = JAVA_HOME ? onPath('javac', join(JAVA_HOME, 'bin')) : onPath('javac');
  const launcher = javac && onPath('java', dirname(realpathSync(javac)));
  if (!launcher) return undefined;
  // Asking gets past the stand-ins of macOS and of version managers.
  const settings = await outputOfTool(
    launcher,
    '-XX:TieredStopAtLevel=1',
    '-XshowSettings:properties',
    '-version',
  );
  const setting = (name: string): string => new RegExp(` ${name} = (.*)`).exec(settings)?.[1]?.trim() ?? '';
  const java = onPath('java', join(setting('java.home'), 'bin'));
  const version = setting('java.version');
  return java && Number.parseInt(version, 10) >= 17 ? toolAt(java, version) : undefined;
}

async function findCompiler(...names: string[]): Promise<Tool | undefined> {
  const path = names.map((name) => onPath(name)).find(Boolean);
  if (!path) return undefined;
  const version = (await outputOfTool(path, '--version')).split('\n')[0] as string;
  // clang++ is a link to clang, and tells the language by the name that it is called by.
  return { path, version, folders: [...installationOf(path), path] };
}

async function findPython(): Promise<Tool | undefined> {
  const launcher = onPath('python3') ?? onPath('python');
  if (!launcher) return undefined;
  // The interpreter behind a version manager's script starts many times faster than the script.
  const answer = await outputOfTool(
    launcher,
    '-ISc',
    'import sys; print(sys.executable); print(sys.version.split()[0])',
  );
  const [path = '', version = ''] = answer.split(/\r?\n/);
  return version.startsWith('3.') ? toolAt(path, version) : undefined;
}

export const NODE: Tool = toolAt(process.execPath, process.versions.node);

const FINDERS: Readonly<Record<ToolName, () => Promise<Tool | undefined>>> = {
  java: findJava,
  'g++': () => findCompiler('g++', 'clang++'),
  gcc: () => findCompiler('gcc', 'clang'),
  python: findPython,
  node: async () => NODE,
};

export function findTool(name: ToolName): Promise<Tool | undefined> {
  return FINDERS[name]().catch(() => undefined);
}

export function installAdvice(name: ToolName): string {
  const { JAVA_HOME } = process.env;
  const misled =
    name === 'java' && JAVA_HOME ? `JAVA_HOME is ${JAVA_HOME}, which holds no JDK 17 or later. ` : '';
  return misled + INSTALL_ADVICE[name];
}

export function missingTool(name: ToolName): UsageError {
  const what = name === 'java' ? 'Java compiler (javac)' : name;
  return new UsageError(
    `No working ${what} was found. ${installAdvice(name)} \`antlion doctor\` checks the rest.`,
  );
}
