/** Prepares the place where a runner's programs run, and finds out which sandbox works here. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { messageOf, UsageError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import type { RunnerOptions } from '../model/program.ts';
import { Cell, type Site } from './cell.ts';
import { readableFolder } from './folders.ts';
import { MIB } from './protocol.ts';
import { type Sandbox, sandboxAdvice, type User } from './sandbox.ts';
import { onPath } from './tools.ts';

export function assetText(name: string): string {
  return readFileSync(packagePath('harness/programs/assets', name), 'utf8');
}

/** A copy, because the user who runs the programs may be unable to read Antlion's own folder. */
function publishAssets(scratch: string): string {
  const root = packagePath('harness/programs/assets');
  const names = readdirSync(root).flatMap((folder) =>
    readdirSync(join(root, folder)).map((name) =>
      relative(root, join(root, folder, name)).replaceAll(sep, '/'),
    ),
  );
  return readableFolder(
    scratch,
    new Map(names.filter((name) => /\.(cjs|py|java)$/.test(name)).map((name) => [name, assetText(name)])),
  );
}

export function plainSite(scratch: string): Site {
  return { scratch, assets: publishAssets(scratch), user: undefined, sandbox: undefined };
}

function userToRunAs(options: RunnerOptions): User | undefined {
  const text = process.env.ANTLION_RUN_AS;
  if (options.user || !text) return options.user;
  const [, uid, gid] = /^(\d{1,9}):(\d{1,9})$/.exec(text) ?? [];
  if (!uid)
    throw new UsageError(`ANTLION_RUN_AS: expected UID:GID, such as 65534:65534, but found "${text}"`);
  return { uid: Number(uid), gid: Number(gid) };
}

async function trySite(site: Site): Promise<void> {
  const cell = new Cell(site, { program: site.assets, tools: [], boxBytes: MIB });
  await cell.ready().finally(() => cell.close());
}

/** The sandbox, or why there is none and what to do about it. */
export async function findSandbox(site: Site): Promise<Sandbox | string> {
  const bwrap = process.platform === 'linux' ? onPath('bwrap') : undefined;
  const advice = sandboxAdvice(process.platform, bwrap !== undefined);
  if (!bwrap) return `bubblewrap is not installed. ${advice}`;
  const identities = process.getuid?.() === 0 ? (['root', 'nobody'] as const) : (['user'] as const);
  let cause = '';
  for (const sandbox of identities.flatMap((identity) =>
    [true, false].map((sized) => ({ bwrap, identity, sized })),
  )) {
    try {
      await trySite({ ...site, sandbox });
      return sandbox;
    } catch (error) {
      cause = messageOf(error)
        .replace(/^[^:]*: /, '')
        .split('\n')[0] as string;
    }
  }
  return `bubblewrap does not start (${cause}). ${advice}`;
}

export async function prepareSite(scratch: string, options: RunnerOptions): Promise<Site> {
  const site = { ...plainSite(scratch), user: userToRunAs(options) };
  if (options.sandbox !== 'off') {
    const sandbox = await findSandbox(site);
    if (typeof sandbox !== 'string') return { ...site, sandbox };
    if (options.sandbox === 'require') {
      throw new UsageError(
        `There is no sandbox: ${sandbox} To run programs that you trust without one, pass --sandbox off.`,
      );
    }
    options.warn?.(
      `Running without a sandbox, so the program can reach your files and the network: ${sandbox}`,
    );
  }
  if (site.user && process.getuid?.() !== 0) {
    throw new UsageError('ANTLION_RUN_AS: only root can run programs as another user');
  }
  return site;
}
