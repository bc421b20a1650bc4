/** Keeps a build where its supervisors can run it, for as long as it is open. */
import { basename, join } from 'node:path';
import { removeFolder } from '../../base/scratch.ts';
import { readableFolder } from '../sandbox/folders.ts';
import type { SupervisorPool } from '../sandbox/pool.ts';
import type { RunLimits } from '../sandbox/protocol.ts';
import { type SupervisorPlan, seenAt } from '../sandbox/supervisor.ts';
import type { Build } from '../toolchain/language.ts';
import { planOf } from './plan.ts';

/** What the mounts of one plan share. */
interface Root {
  readonly plan: SupervisorPlan;
  users: number;
}

/** A build with no warm host to lose, which needs no more of a sandbox than the plan gives. */
const fits = (build: Build, { tools, copies, cwd }: SupervisorPlan): boolean =>
  build.startsQuickly === true &&
  !build.copies &&
  !copies &&
  build.cwd === cwd &&
  build.tools.every((tool) => tools.includes(tool));

export class Mount {
  readonly plan: SupervisorPlan;
  /** The build's folder, as the program sees it. */
  readonly folder: string;
  private readonly root: Root;
  private readonly subfolder: string | undefined;

  /**
   * `beside` holds another build of the same submission. Starting a supervisor costs as much as a hundred runs of a
   * C program, so a build that fits shares those of the other.
   */
  constructor(
    private readonly pool: SupervisorPool,
    build: Build,
    limits: RunLimits,
    beside?: Mount,
  ) {
    const shared = beside?.root.users && fits(build, beside.plan) ? beside.root : undefined;
    this.root = shared ?? { plan: planOf(pool.isolation, build, limits), users: 0 };
    this.plan = this.root.plan;
    this.subfolder = shared && readableFolder(this.plan.program, build.files ?? new Map());
    this.folder = join(seenAt(pool.isolation, 'program', this.plan.program), basename(this.subfolder ?? ''));
    this.root.users++;
  }

  async close(): Promise<void> {
    const isLast = --this.root.users === 0;
    if (isLast) await this.pool.release(this.plan);
    const unused = isLast ? this.plan.program : this.subfolder;
    if (unused) removeFolder(unused);
  }
}
