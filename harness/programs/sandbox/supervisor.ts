/** One supervisor process, in a sandbox of its own where there is one. It takes one batch at a time. */
import {
  type ChildProcessWithoutNullStreams,
  type SpawnOptionsWithoutStdio,
  spawn,
} from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, chownSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { removeFolder } from '../../base/scratch.ts';
import { INSIDE, NOBODY, processLimit, type Sandbox, sandboxCommand, type User } from './bubblewrap.ts';
import { NODE, PRLIMIT, type Tool, WINDOWS } from './executables.ts';
import { readableFolder } from './folders.ts';
import { type Batch, MIB, REPORT, type Report } from './protocol.ts';
import { COMMANDS_FOLDER } from './stand-ins.ts';

/** How a runner keeps its programs from the machine. */
export interface Isolation {
  readonly sandbox: Sandbox | undefined;
  readonly user: User | undefined;
  readonly scratch: string;
  readonly assets: string;
}

export interface SupervisorPlan {
  /** Shown read-only. */
  readonly program: string;
  readonly tools: readonly Tool[];
  /** Whether `copies/` of the program's folder, as listed in its `copies.json`, is copied to the working folder. */
  readonly copies?: boolean;
  /** Where in the working folder the program starts. */
  readonly cwd?: string;
  readonly boxBytes: number;
}

export const MAX_LINE_LENGTH: number = 400 * MIB;
/** The supervisor keeps the time itself. This only catches one that the program has stopped. */
export const silenceLimit = (batch: Batch): number => Math.min(2 ** 31 - 1, 90_000 + 10 * batch.limits.ms);

/** A folder's path as the program sees it. */
export function seenAt(isolation: Isolation, part: 'program' | 'assets', folder: string): string {
  return isolation.sandbox ? INSIDE[part] : folder;
}

function environment(isolation: Isolation, plan: SupervisorPlan): NodeJS.ProcessEnv {
  const usual = isolation.sandbox ? '/usr/local/bin:/usr/bin:/bin' : process.env.PATH;
  const standIns = join(seenAt(isolation, 'assets', isolation.assets), COMMANDS_FOLDER);
  return {
    PATH: [...plan.tools.map((tool) => dirname(tool.path)), usual, standIns].join(delimiter),
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    MALLOC_ARENA_MAX: '2',
    PYTHONUTF8: '1',
    PYTHONDONTWRITEBYTECODE: '1',
    ...(WINDOWS && { SystemRoot: process.env.SystemRoot, ComSpec: process.env.ComSpec }),
  };
}

/** The folder that a supervisor's programs may write to. */
export function makeBox({ sandbox, scratch, user }: Isolation): string {
  if (sandbox) return INSIDE.box;
  const box = readableFolder(scratch, new Map());
  chmodSync(box, 0o700);
  if (user) chownSync(box, user.uid, user.gid);
  return box;
}

/** What `spawn` is given. */
export function supervisorCommand(
  isolation: Isolation,
  plan: SupervisorPlan,
  box: string,
): [command: string, args: string[], options: SpawnOptionsWithoutStdio] {
  const { sandbox } = isolation;
  const program = seenAt(isolation, 'program', plan.program);
  const setup = {
    box,
    boxBytes: plan.boxBytes,
    cwd: plan.cwd ?? '.',
    sandboxed: sandbox !== undefined,
    copies: plan.copies && { folder: join(program, 'copies'), list: join(program, 'copies.json') },
    // An id that nobody else has, so that the process limit counts this supervisor alone.
    becomeId: sandbox?.identity === 'root' && randomInt(2 ** 30, 2 ** 30 + 2 ** 28),
  };
  const main = join(seenAt(isolation, 'assets', isolation.assets), 'supervisor', 'main.cjs');
  // A flag of V8's here would make Node compile its own modules anew.
  const node = [NODE.path, '--v8-pool-size=1', main, JSON.stringify(setup)];
  const toolFolders = [NODE, ...plan.tools].flatMap((tool) => tool.folders);

  const [command, ...args] = sandbox
    ? [
        ...sandboxCommand(sandbox, { ...plan, assets: isolation.assets, toolFolders }),
        ...(PRLIMIT ? [PRLIMIT, `--nproc=${processLimit(sandbox)}`, '--core=0'] : []),
        ...node,
      ]
    : node;
  const user = sandbox ? sandbox.identity === 'nobody' && NOBODY : isolation.user;
  // Detached, so that Ctrl-C reaches Antlion alone and is never taken for a crash of the program.
  const options = { cwd: isolation.scratch, env: environment(isolation, plan), detached: !WINDOWS, ...user };
  return [command as string, args, options];
}

export function cannotStart(complaint: string): UsageError {
  return new UsageError(`Programs cannot be started here: ${complaint.trim() || 'no cause was given'}`);
}

/** Undefined for nonsense. */
export function reportIn(line: string): Report | undefined {
  try {
    return REPORT.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

type Heard = (Report | undefined)[];

/** At least one, and at most one per run. `isSound` is false when the supervisor has ended or talks nonsense. */
export function reportsIn(
  heard: Heard,
  isAlive: boolean,
  { runs }: Batch,
): { reports: Report[]; isSound: boolean } {
  const nonsense = heard.indexOf(undefined);
  const reports = heard.slice(0, nonsense < 0 ? undefined : nonsense) as Report[];
  const isSound = isAlive && nonsense < 0;
  if (!isSound || reports.length === 0)
    reports.push(REPORT.parse({ lost: 'it ends or wrecks the process that supervises it' }));
  return { reports: reports.slice(0, runs.length), isSound };
}

export class Supervisor {
  alive = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly started: Promise<Heard>;
  private readonly ended: Promise<void>;
  private readonly sandboxed: boolean;
  private dismissed = false;
  private complaint = '';
  private readonly heard: Heard = [];
  /** Each waits for a `done`: first the start, and then a batch. */
  private readonly waiting: ((heard: Heard) => void)[] = [];
  private hasStarted = false;
  private silence: NodeJS.Timeout | undefined;

  constructor(isolation: Isolation, plan: SupervisorPlan) {
    this.sandboxed = isolation.sandbox !== undefined;
    const box = makeBox(isolation);
    this.child = spawn(...supervisorCommand(isolation, plan, box));
    this.started = this.untilDone();
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => {
        this.complaint += error.message;
      });
      this.child.on('close', () => {
        this.alive = false;
        if (!isolation.sandbox) removeFolder(box);
        while (this.waiting.length > 0) this.finish();
        resolve();
      });
    });
    this.listen();
  }

  private listen(): void {
    let pending = '';
    this.child.stdin.on('error', () => undefined);
    this.child.stderr.on('data', (text) => {
      this.complaint = (this.complaint + text).slice(-2000);
    });
    this.child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.silence?.refresh();
      const [first, ...rest] = text.split('\n');
      pending += first;
      for (const part of rest) {
        this.hasStarted = true;
        if (pending === '"done"') this.finish();
        else this.heard.push(reportIn(pending));
        pending = part;
      }
      if (pending.length > MAX_LINE_LENGTH) this.child.kill('SIGKILL');
    });
  }

  private untilDone(): Promise<Heard> {
    return new Promise((resolve) => (this.alive ? this.waiting.push(resolve) : resolve([])));
  }

  private finish(): void {
    this.waiting.shift()?.(this.heard.splice(0));
  }

  /** Throws when the supervisor cannot start. */
  async ready(): Promise<void> {
    await this.started;
    if (!this.hasStarted && !this.dismissed) throw cannotStart(this.complaint);
  }

  /** At least one report, and at most one per run. */
  async run(batch: Batch): Promise<Report[]> {
    // One that is still starting finds the batch waiting, however busy this process is by then.
    this.child.stdin.write(`${JSON.stringify(batch)}\n`);
    const done = this.untilDone();
    this.silence = setTimeout(() => this.child.kill('SIGKILL'), silenceLimit(batch));
    const heard = await done;
    clearTimeout(this.silence);
    this.silence = undefined;
    await this.ready();
    if (this.dismissed) throw new Error('The runner was closed while a program was running.');
    const { reports, isSound } = reportsIn(heard, this.alive, batch);
    if (!isSound) await this.close();
    return reports;
  }

  /** Starts the end without waiting for it. Outside a sandbox, only the supervisor knows what to kill. */
  dismiss(): void {
    this.dismissed = true;
    this.child.stdin.destroy();
    if (this.sandboxed) this.child.kill('SIGKILL');
  }

  async close(): Promise<void> {
    this.dismiss();
    const impatience = setTimeout(() => this.child.kill('SIGKILL'), 5000);
    await this.ended;
    clearTimeout(impatience);
  }
}
