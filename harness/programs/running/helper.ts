/** A built helper. It is called on the fast path, for as long as new processes agree with that. */
import { posix } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { beforeExit, removeFolder } from '../../base/scratch.ts';
import type { Call, Helper, Limits, Reply } from '../../model/program.ts';
import { BlockingSupervisor } from '../sandbox/blocking.ts';
import { makeRunnerFolder } from '../sandbox/folders.ts';
import { noIsolation } from '../sandbox/isolation.ts';
import { runLimits, withKernelLimits } from '../sandbox/limits.ts';
import type { Launch, Report, Run, RunLimits } from '../sandbox/protocol.ts';
import { type Isolation, type SupervisorPlan, seenAt } from '../sandbox/supervisor.ts';
import type { Build, Launches } from '../toolchain/language.ts';
import { readReply } from './outcome.ts';
import { planOf } from './plan.ts';

/** The folders are its own, since it may be started again when the runner's are gone. */
interface Started {
  readonly isolation: Isolation;
  readonly plan: SupervisorPlan;
  readonly launches: Launches;
  close(): void;
}

const CHUNK = 50;

const alike = (first: Reply, second: Reply): boolean =>
  first.status === second.status && first.code === second.code && first.stdout === second.stdout;

export class RunningHelper implements Helper {
  private readonly runLimits: RunLimits;
  private started: Started | undefined;
  private supervisor: BlockingSupervisor | undefined;
  private isWarm = true;
  private served = 0;
  /** A thinning sample of the fast path's replies is repeated in a new process. */
  private nextSample = 1;

  constructor(
    private readonly builtIn: Isolation,
    private readonly build: Build,
    private readonly limits: Limits,
  ) {
    this.runLimits = runLimits(limits, build.overhead);
  }

  call(calls: readonly Call[], isFault: (reply: Reply) => boolean): Reply[] {
    const replies: Reply[] = [];
    while (replies.length < calls.length) {
      // Few at first, so that one which fails on everything is soon found out.
      const end = replies.length + Math.min(CHUNK, this.served + 1);
      const more = this.confirmed(calls.slice(replies.length, end), isFault);
      replies.push(...more);
      if (more.some(isFault)) break;
    }
    return replies;
  }

  close(): void {
    this.started?.close();
    this.started = undefined;
  }

  /** For the first of the calls; for none where the fast path had to be given up. */
  private confirmed(calls: readonly Call[], isFault: (reply: Reply) => boolean): Reply[] {
    this.started ??= this.start();
    const { fresh, patient = fresh, warm } = this.started.launches;
    const launch = (this.isWarm && warm[0]) || fresh;
    const replies = this.execute(launch, calls);
    const fault = replies.findIndex(isFault);
    if (fault >= 0) replies.length = fault + 1;
    this.served += replies.length;
    const isSampled = launch !== fresh && this.served >= this.nextSample;
    if (replies.length === 0 || (fault < 0 && !isSampled)) return replies;
    this.nextSample = 4 * this.served;
    const lead = replies.pop() as Reply;
    const [again] = this.execute(patient, [calls[replies.length] as Call]) as [Reply];
    if (launch === fresh || alike(lead, again)) return [...replies, again];
    this.isWarm = false;
    return [];
  }

  private execute(launch: Launch, calls: readonly Call[]): Reply[] {
    const { isolation, plan, launches } = this.started as Started;
    if (!this.supervisor?.alive) this.supervisor = new BlockingSupervisor(isolation, plan);
    // Without a sandbox, the build names the runner's copy of the assets.
    const argv = launch.argv.map((word) => word.replace(this.builtIn.assets, () => isolation.assets));
    const reports = this.supervisor.run({
      launch: withKernelLimits({ ...launch, argv }, this.runLimits),
      limits: this.runLimits,
      runs: calls.map((call) => this.runOf(call)),
    });
    const { lost, unstarted } = reports.at(-1) as Report;
    if (launches.warm.includes(launch) && (lost ?? unstarted) !== undefined) {
      this.isWarm = false;
      return [];
    }
    if (unstarted !== undefined) throw new UsageError(`${argv[0]} could not be started: ${unstarted}`);
    return reports.map((report) => readReply(report, this.build, this.limits));
  }

  private runOf({ files = {}, folders = [], ...call }: Call): Run {
    const inWork = (path: string): string => posix.join(this.build.cwd ?? '.', path);
    const placed = Object.entries(files).map(([name, text]) => [inWork(name), text]);
    return { ...call, files: Object.fromEntries(placed), folders: folders.map(inWork) };
  }

  private start(): Started {
    const scratch = makeRunnerFolder();
    const close = beforeExit(() => {
      this.supervisor?.close();
      removeFolder(scratch);
    });
    const isolation = { ...noIsolation(scratch), sandbox: this.builtIn.sandbox, user: this.builtIn.user };
    const plan = planOf(isolation, this.build, this.runLimits);
    return {
      isolation,
      plan,
      launches: this.build.launches(seenAt(isolation, 'program', plan.program)),
      close,
    };
  }
}
