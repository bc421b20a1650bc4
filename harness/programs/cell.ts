/** One supervisor process, in a sandbox of its own where there is one. It takes one order at a time. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { chmodSync, chownSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { UsageError } from '../base/errors.ts';
import { removeFolder } from '../base/scratch.ts';
import { readableFolder } from './folders.ts';
import { MIB, type Order, REPORT, type Report } from './protocol.ts';
import { INSIDE, NOBODY, processLimit, type Sandbox, sandboxCommand, type User } from './sandbox.ts';
import { NODE, PRLIMIT, type Tool, WINDOWS } from './tools.ts';

/** What all the cells of a runner have in common. */
export interface Site {
  readonly sandbox: Sandbox | undefined;
  readonly user: User | undefined;
  readonly scratch: string;
  readonly assets: string;
}

export interface CellPlan {
  /** Shown read-only. */
  readonly program: string;
  readonly tools: readonly Tool[];
  /** Whether `copies/` of the program's folder, as listed in its `copies.json`, is copied to the working folder. */
  readonly copies?: boolean;
  /** Where in the working folder the program starts. */
  readonly cwd?: string;
  readonly boxBytes: number;
}

const MAX_LINE_LENGTH = 400 * MIB;
/** The supervisor keeps the time itself. This only catches one that the program has stopped. */
const silenceLimit = (order: Order): number => Math.min(2 ** 31 - 1, 90_000 + 10 * order.limits.ms);

/** A folder's path as the program sees it. */
export function seenAt(site: Site, part: 'program' | 'assets', folder: string): string {
  return site.sandbox ? INSIDE[part] : folder;
}

function environment(site: Site, plan: CellPlan): NodeJS.ProcessEnv {
  const usual = site.sandbox ? '/usr/local/bin:/usr/bin:/bin' : process.env.PATH;
  return {
    PATH: [...plan.tools.map((tool) => dirname(tool.path)), usual].join(delimiter),
    LANG: 'C.UTF-8',
    TZ: 'UTC',
    MALLOC_ARENA_MAX: '2',
    PYTHONUTF8: '1',
    PYTHONDONTWRITEBYTECODE: '1',
    ...(WINDOWS && { SystemRoot: process.env.SystemRoot, ComSpec: process.env.ComSpec }),
  };
}

function launch(site: Site, plan: CellPlan, box: string): ChildProcessWithoutNullStreams {
  const { sandbox } = site;
  const program = seenAt(site, 'program', plan.program);
  const setup = {
    box,
    boxBytes: plan.boxBytes,
    cwd: plan.cwd ?? '.',
    sandboxed: sandbox !== undefined,
    copies: plan.copies && { folder: join(program, 'copies'), list: join(program, 'copies.json') },
    // An id that nobody else has, so that the process limit counts this cell alone.
    becomeId: sandbox?.identity === 'root' && randomInt(2 ** 30, 2 ** 30 + 2 ** 28),
  };
  const main = join(seenAt(site, 'assets', site.assets), 'supervisor', 'main.cjs');
  const node = [NODE.path, '--v8-pool-size=1', '--max-semi-space-size=2', main, JSON.stringify(setup)];
  const toolFolders = [NODE, ...plan.tools].flatMap((tool) => tool.folders);

  const [command, ...args] = sandbox
    ? [
        ...sandboxCommand(sandbox, { ...plan, assets: site.assets, toolFolders }),
        ...(PRLIMIT ? [PRLIMIT, `--nproc=${processLimit(sandbox)}`, '--core=0'] : []),
        ...node,
      ]
    : node;
  const user = sandbox ? sandbox.identity === 'nobody' && NOBODY : site.user;
  // Detached, so that Ctrl-C reaches Antlion alone and is never taken for a crash of the program.
  return spawn(command as string, args, {
    cwd: site.scratch,
    env: environment(site, plan),
    detached: !WINDOWS,
    ...user,
  });
}

export class Cell {
  alive = true;
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly started: Promise<unknown[]>;
  private readonly ended: Promise<void>;
  private readonly sandboxed: boolean;
  private dismissed = false;
  private complaint = '';
  private lines: unknown[] = [];
  private finish: () => void = () => undefined;
  private silence: NodeJS.Timeout | undefined;

  constructor(site: Site, plan: CellPlan) {
    this.sandboxed = site.sandbox !== undefined;
    const box = site.sandbox ? INSIDE.box : readableFolder(site.scratch, new Map());
    if (!site.sandbox) chmodSync(box, 0o700);
    if (!site.sandbox && site.user) chownSync(box, site.user.uid, site.user.gid);
    this.child = launch(site, plan, box);
    this.started = this.untilDone();
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => {
        this.complaint += error.message;
      });
      this.child.on('close', () => {
        this.alive = false;
        if (!site.sandbox) removeFolder(box);
        this.finish();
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
        if (pending === '"done"') this.finish();
        else this.lines.push(pending);
        pending = part;
      }
      if (pending.length > MAX_LINE_LENGTH) this.child.kill('SIGKILL');
    });
  }

  private untilDone(): Promise<unknown[]> {
    this.lines = [];
    return new Promise((resolve) => {
      this.finish = () => resolve(this.lines);
      if (!this.alive) this.finish();
    });
  }

  /** Throws when the supervisor cannot start. */
  async ready(): Promise<void> {
    await this.started;
    if (!this.alive && !this.dismissed) {
      throw new UsageError(
        `Programs cannot be started here: ${this.complaint.trim() || 'no cause was given'}`,
      );
    }
  }

  /** At least one report, and at most one per run. */
  async run(order: Order): Promise<Report[]> {
    await this.ready();
    const done = this.untilDone();
    this.silence = setTimeout(() => this.child.kill('SIGKILL'), silenceLimit(order));
    this.child.stdin.write(`${JSON.stringify(order)}\n`);
    const lines = await done;
    clearTimeout(this.silence);
    this.silence = undefined;
    if (this.dismissed) throw new Error('The runner was closed while a program was running.');
    const reports: Report[] = [];
    try {
      for (const line of lines) reports.push(REPORT.parse(JSON.parse(line as string)));
    } catch {
      await this.close();
    }
    if (!this.alive || reports.length === 0) {
      reports.push(REPORT.parse({ lost: 'it ends or wrecks the process that supervises it' }));
    }
    return reports.slice(0, order.runs.length);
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
