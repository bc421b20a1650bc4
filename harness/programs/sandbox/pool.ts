/** The supervisors of one runner's programs, and the jobs that they share. */
import type { Slots } from './slots.ts';
import type { Isolation } from './supervisor.ts';
import { Supervisors } from './supervisors.ts';

export class SupervisorPool extends Supervisors {
  openPrograms = 0;

  constructor(
    isolation: Isolation,
    private readonly own: Slots,
    private readonly borrowed?: () => Slots | undefined,
  ) {
    super(isolation, 3 * own.size + 2);
  }

  get slots(): Slots {
    return this.borrowed?.() ?? this.own;
  }

  /** Borrowed slots never raise it: a module's solution may not bear a second copy of itself. */
  get jobs(): number {
    return Math.min(this.own.size, this.slots.size);
  }
}
