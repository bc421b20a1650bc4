/** The programs of this machine, and what the sandbox has to show of them. */
import { execFile } from 'node:child_process';
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join, sep } from 'node:path';
import { promisify } from 'node:util';

export interface Tool {
  readonly path: string;
  readonly version: string;
  /** What the sandbox has to show for it to work. */
  readonly folders: readonly string[];
}

export const WINDOWS: boolean = process.platform === 'win32';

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

export function toolAt(path: string, version: string): Tool {
  return { path: realpathSync(path), version, folders: installationOf(path) };
}

export const NODE: Tool = toolAt(process.execPath, process.versions.node);
