/**
 * One run to a results folder. Each run leaves a file with its name and then looks for the others, so two
 * never both go on, and the file of a run that was killed holds nobody up.
 *
 * proper-lockfile gives neither: it knows a dead run only by the age of its lock, so the next must wait, and
 * two that find the same stale lock can each remove it and both go on.
 */
import { randomUUID } from 'node:crypto';
import { readFileSync, rmSync } from 'node:fs';
import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { errorCode, fileError, UsageError } from '../../base/errors.ts';
import { hashOf } from '../../base/hash.ts';
import { beforeExit } from '../../base/scratch.ts';

const LOCK = /^\.lock-(?<host>\w+)-(?<pid>\d+)-(?<started>\d*)-/;
const HEARTBEAT_MS = 5000;
const TRIES = 3;

/** When a process started, which tells it from a later one with its number. Empty where that is unknown. */
function startOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return undefined;
  }
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return '';
  }
}

async function otherRun(folder: string, own: string, thisHost: string): Promise<string | undefined> {
  for (const name of await readdir(folder)) {
    const { host, pid, started } = LOCK.exec(name)?.groups ?? {};
    if (pid === undefined || name === own) continue;
    if (host === thisHost) {
      if ([started, ''].includes(startOf(Number(pid)))) return `process ${pid}`;
    } else {
      const touched = (await stat(join(folder, name)).catch(() => undefined))?.mtimeMs ?? 0;
      if (Date.now() - touched < 6 * HEARTBEAT_MS) return 'on another machine, within the last half minute';
    }
    await rm(join(folder, name), { force: true });
  }
  return undefined;
}

async function acquire(folder: string): Promise<string> {
  const host = hashOf([hostname()]);
  const name = `.lock-${host}-${process.pid}-${startOf(process.pid)}-${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  for (let tries = 1; ; tries++) {
    await writeFile(join(folder, name), '');
    const other = await otherRun(folder, name, host);
    if (other === undefined) return join(folder, name);
    await rm(join(folder, name));
    if (tries === TRIES) throw new Error(`another run is grading into this folder (${other})`);
    // Two that start together both step back; the first to return goes on.
    await setTimeout(Math.random() * 100);
  }
}

export async function withLock<T>(folder: string, use: () => Promise<T>): Promise<T> {
  const path = await acquire(folder).catch((error: unknown): never => {
    throw errorCode(error) === 'EEXIST'
      ? new UsageError(`${folder}: is not a folder`)
      : fileError(folder, error);
  });
  const touch = (): unknown => utimes(path, new Date(), new Date()).catch(() => undefined);
  const heartbeat = setInterval(touch, HEARTBEAT_MS).unref();
  const release = beforeExit(() => {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  });
  return use().finally(release);
}
