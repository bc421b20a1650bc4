/** The bubblewrap command line. docs/sandbox.md says what it stops. */
import { existsSync, lstatSync, readdirSync, readlinkSync } from 'node:fs';
import { release } from 'node:os';
import { packagePath } from '../../base/package.ts';
import { isWithin } from './executables.ts';

export interface User {
  readonly uid: number;
  readonly gid: number;
}

export interface Sandbox {
  readonly bwrap: string;
  /**
   * The kernel does not limit root's processes. So root either builds the sandbox and then takes a user id of
   * its own in it (`root`), or starts it as nobody. Anyone else is `user`.
   */
  readonly identity: 'root' | 'nobody' | 'user';
  /** Older versions cannot size a tmpfs; the supervisor's watch is then the only limit. */
  readonly sized: boolean;
}

export const NOBODY: User = { uid: 65534, gid: 65534 };
export const INSIDE = { box: '/box', program: '/program', assets: '/antlion' } as const;

const PARTS = ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'];
const SETTINGS = /^(alternatives|ld\.so\..*|java.*|\.java|python.*|crypto-policies)$/;

/** Not all of /usr: containers keep the user's project in /usr/src. */
function systemPaths(): string[] {
  const parts = ['', '/usr', '/usr/local'].flatMap((root) => PARTS.map((part) => `${root}/${part}`));
  const settings = readdirSync('/etc').filter((name) => SETTINGS.test(name));
  return [...parts, ...settings.map((name) => `/etc/${name}`)].filter((path) => existsSync(path));
}

export function isShown(path: string, toolFolders: readonly string[]): boolean {
  return [...systemPaths(), '/dev', '/proc', ...toolFolders].some((folder) => isWithin(path, folder));
}

/** Before Linux 5.14 the count takes in the user's processes outside the sandbox too. */
export function processLimit(sandbox: Sandbox): number {
  const [major = 0, minor = 0] = release().split('.').map(Number);
  return sandbox.identity === 'root' || major * 100 + minor >= 514 ? 128 : 4096;
}

export interface View {
  readonly assets: string;
  readonly program: string;
  readonly toolFolders: readonly string[];
  readonly boxBytes: number;
}

function showing(toolFolders: readonly string[]): string[] {
  const system = systemPaths();
  const shown = [...system];
  for (const folder of [...toolFolders].sort()) {
    if (!shown.some((other) => isWithin(folder, other))) shown.push(folder);
  }
  const parents = new Set(
    shown.flatMap((path) => [...path.matchAll(/(?<=.)\//g)].map(({ index }) => path.slice(0, index))),
  );
  // A global installation lies in a folder that is shown, and holds the reference solution.
  const hidden = [packagePath(), process.cwd()].filter(
    (path, at, all) =>
      shown.some((other) => path !== other && isWithin(path, other)) &&
      !toolFolders.some((folder) => isWithin(folder, path)) &&
      !(at === 1 && isWithin(path, all[0] as string)),
  );
  return [
    ...[...parents].flatMap((folder) => ['--perms', '0755', '--dir', folder]),
    ...shown.flatMap((path) =>
      /^\/\w+$/.test(path) && system.includes(path) && lstatSync(path).isSymbolicLink()
        ? ['--symlink', readlinkSync(path), path]
        : ['--ro-bind', path, path],
    ),
    ...hidden.flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
    ...(parents.has('/tmp') ? [] : ['--symlink', `${INSIDE.box}/tmp`, '/tmp']),
  ];
}

export function sandboxCommand(sandbox: Sandbox, view: View): string[] {
  const identity =
    sandbox.identity === 'root'
      ? ['--cap-drop', 'ALL', '--cap-add', 'CAP_SETUID', '--cap-add', 'CAP_SETGID']
      : ['--unshare-user'];
  return [
    sandbox.bwrap,
    ...identity,
    ...['--unshare-pid', '--unshare-net', '--unshare-ipc', '--unshare-uts', '--unshare-cgroup-try'],
    ...['--die-with-parent', '--new-session', '--hostname', 'sandbox'],
    ...showing(view.toolFolders),
    ...['--ro-bind', view.assets, INSIDE.assets, '--ro-bind', view.program, INSIDE.program],
    ...['--proc', '/proc', '--dev', '/dev', '--remount-ro', '/dev'],
    ...(sandbox.sized ? ['--size', String(view.boxBytes)] : []),
    ...['--perms', '0777', '--tmpfs', INSIDE.box],
    ...['--remount-ro', '/', '--chdir', '/', '--'],
  ];
}

export function sandboxAdvice(platform: string, installed: boolean): string {
  if (platform === 'win32') return 'Run Antlion in WSL 2, with `sudo apt install bubblewrap`.';
  if (platform !== 'linux') return 'Run Antlion in a Linux virtual machine or container with bubblewrap.';
  return installed
    ? 'User namespaces may be blocked. On Ubuntu 24.04 and later, give bubblewrap an AppArmor profile, as docs/sandbox.md shows. Failing that, `sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0` allows them for every program on the machine. For containers, see the same page.'
    : 'Install it with `sudo apt install bubblewrap`.';
}
