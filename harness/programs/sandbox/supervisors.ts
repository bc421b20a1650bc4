/** Supervisors that are started on demand. One that is done waits, warm, for the next batch of the same plan. */
import type { Batch, Report } from './protocol.ts';
import { type Isolation, Supervisor, type SupervisorPlan } from './supervisor.ts';

export class Supervisors {
  private readonly plans = new Map<Supervisor, SupervisorPlan>();
  /** Least recently used first. */
  private readonly idle = new Set<Supervisor>();
  private readonly hosting = new WeakSet<Supervisor>();
  private closed = false;

  constructor(
    readonly isolation: Isolation,
    private readonly mostIdle: number = Number.POSITIVE_INFINITY,
  ) {}

  idleFor(plan: SupervisorPlan): Supervisor[] {
    return [...this.idle].filter((each) => this.plans.get(each) === plan);
  }

  /** The caller holds a slot. */
  async run(plan: SupervisorPlan, batch: Batch): Promise<Report[]> {
    if (this.closed) throw new Error('The runner is closed.');
    const ready = this.idleFor(plan).filter((each) => each.alive);
    const supervisor =
      ready.findLast((each) => this.hosting.has(each)) ??
      ready.at(-1) ??
      new Supervisor(this.isolation, plan);
    if (batch.launch.hosted) this.hosting.add(supervisor);
    this.idle.delete(supervisor);
    this.plans.set(supervisor, plan);
    try {
      return await supervisor.run(batch);
    } finally {
      this.idle.add(supervisor);
      await this.retire(supervisor.alive ? [...this.idle].slice(0, -this.mostIdle) : [supervisor]);
    }
  }

  release(plan: SupervisorPlan): Promise<void> {
    return this.retire([...this.plans.keys()].filter((each) => this.plans.get(each) === plan));
  }

  dismiss(): void {
    this.closed = true;
    for (const supervisor of this.plans.keys()) supervisor.dismiss();
  }

  close(): Promise<void> {
    this.dismiss();
    return this.retire([...this.plans.keys()]);
  }

  private async retire(supervisors: readonly Supervisor[]): Promise<void> {
    for (const each of supervisors) this.idle.delete(each);
    await Promise.all(supervisors.map((each) => each.close()));
    for (const each of supervisors) this.plans.delete(each);
  }
}
