/** Prepares the place where a runner's programs run, and finds out which sandbox works here. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { messageOf, UsageError } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';
import type { RunnerOptions } from '../../model/program.ts';
import { type Sandbox, sandboxAdvice, type User } from './bubblewrap.ts';
import { onPath } from './executables.ts';
import { readableFolder } from './folders.ts';
import { MIB } from './protocol.ts';
import { WINDOWS_COMMANDS } from './stand-ins.ts';
import { type Isolation, Supervisor } from './supervisor.ts';

/** The shipped files in the `assets` of these folders, each under its folder's name. */
function assetsIn(folders: Readonly<Record<string, string>>): [name: string, text: string][] {
  return Object.entries(folders).flatMap(([name, folder]) => {
    const assets = packagePath('harness/programs', folder, 'assets');
    const files = existsSync(assets) ? readdirSync(assets).filter((file) => file.includes('.')) : [];
    return files.map((file): [string, string] => [
      `${name}/${file}`,
      readFileSync(join(assets, file), 'utf8'),
    ]);
  });
}

/** The assets are copied, because the user who runs the programs may be unable to read Antlion's own folder. */
export function noIsolation(scratch: string): Isolation {
  const languages = readdirSync(packagePath('harness/programs/languages')).map((name) => [
    name,
    `languages/${name}`,
  ]);
  const shipped = assetsIn({ supervisor: 'sandbox', ...Object.fromEntries(languages) });
  const assets = readableFolder(scratch, new Map([...shipped, ...WINDOWS_COMMANDS]));
  return { scratch, assets, user: undefined, sandbox: undefined };
}

function userToRunAs(options: RunnerOptions): User | undefined {
  const text = process.env.ANTLION_RUN_AS;
  if (options.user || !text) return options.user;
  const [, uid, gid] = /^(\d{1,9}):(\d{1,9})$/.exec(text) ?? [];
  if (!uid)
    throw new UsageError(`ANTLION_RUN_AS: expected UID:GID, such as 65534:65534, but found "${text}"`);
  return { uid: Number(uid), gid: Number(gid) };
}

async function tryStarting(isolation: Isolation): Promise<void> {
  const supervisor = new Supervisor(isolation, { program: isolation.assets, tools: [], boxBytes: MIB });
  await supervisor.ready().finally(() => supervisor.close());
}

/** The sandbox, or why there is none and what to do about it. */
export async function findSandbox(isolation: Isolation): Promise<Sandbox | string> {
  const bwrap = process.platform === 'linux' ? onPath('bwrap') : undefined;
  const advice = sandboxAdvice(process.platform, bwrap !== undefined);
  if (!bwrap) return `bubblewrap is not installed. ${advice}`;
  const identities = process.getuid?.() === 0 ? (['root', 'nobody'] as const) : (['user'] as const);
  let cause = '';
  for (const sandbox of identities.flatMap((identity) =>
    [true, false].map((sized) => ({ bwrap, identity, sized })),
  )) {
    try {
      await tryStarting({ ...isolation, sandbox });
      return sandbox;
    } catch (error) {
      cause = messageOf(error)
        .replace(/^[^:]*: /, '')
        .split('\n')[0] as string;
    }
  }
  return `bubblewrap does not start (${cause}). ${advice}`;
}

/** A sandbox that has worked is not tried again for each runner. */
const working = new Map<string, Sandbox>();

async function knownSandbox(isolation: Isolation): Promise<Sandbox | string> {
  const key = JSON.stringify([onPath('bwrap'), dirname(isolation.scratch), process.getuid?.()]);
  const sandbox = working.get(key) ?? (await findSandbox(isolation));
  if (typeof sandbox !== 'string') working.set(key, sandbox);
  return sandbox;
}

export async function prepareIsolation(bare: Isolation, options: RunnerOptions): Promise<Isolation> {
  const isolation = { ...bare, user: userToRunAs(options) };
  if (options.sandbox !== 'off') {
    const sandbox = await knownSandbox(isolation);
    if (typeof sandbox !== 'string') return { ...isolation, sandbox };
    if (options.sandbox === 'require') {
      throw new UsageError(
        `There is no sandbox: ${sandbox} To run programs that you trust without one, pass --sandbox off.`,
      );
    }
    options.warn?.(
      `Running without a sandbox, so the program can reach your files and the network: ${sandbox}`,
    );
  }
  if (isolation.user && process.getuid?.() !== 0) {
    throw new UsageError('ANTLION_RUN_AS: only root can run programs as another user');
  }
  return isolation;
}
