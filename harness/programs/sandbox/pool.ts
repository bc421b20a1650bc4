/** The supervisors of one runner. One that is done waits, warm, for the next batch of the same program. */
import type { Batch, Report } from './protocol.ts';
import type { Slots } from './slots.ts';
import { type Isolation, Supervisor, type SupervisorPlan } from './supervisor.ts';

export class SupervisorPool {
  openPrograms = 0;
  private readonly plans = new Map<Supervisor, SupervisorPlan>();
  /** Least recently used first. */
  private readonly idle = new Set<Supervisor>();
  private readonly hosting = new WeakSet<Supervisor>();
  private closed = false;
  private onRun: (() => void) | undefined;

  constructor(
    readonly isolation: Isolation,
    private readonly own: Slots,
    private readonly borrowed?: () => Slots | undefined,
  ) {}

  get slots(): Slots {
    return this.borrowed?.() ?? this.own;
  }

  /** Borrowed slots never raise it: a module's solution may not bear a second copy of itself. */
  get jobs(): number {
    return Math.min(this.own.size, this.slots.size);
  }

  idleFor(plan: SupervisorPlan): Supervisor[] {
    return [...this.idle].filter((each) => this.plans.get(each) === plan);
  }

  /** For one caller at a time. */
  nextRun(): Promise<void> {
    return new Promise((resolve) => {
      this.onRun = resolve;
    });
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
    this.onRun?.();
    try {
      return await supervisor.run(batch);
    } finally {
      this.idle.add(supervisor);
      const spare = [...this.idle]
        .filter((each) => !this.plans.get(each)?.isShared)
        .slice(0, -(3 * this.own.size + 2));
      await this.retire(supervisor.alive ? spare : [supervisor]);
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
