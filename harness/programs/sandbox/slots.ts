import { Semaphore } from 'async-mutex';

/** Shares out the right to run a program, first come first served. */
export class Slots {
  readonly size: number;
  private readonly semaphore: Semaphore;
  private started = 0;

  constructor(size: number) {
    this.size = Math.max(1, size);
    this.semaphore = new Semaphore(this.size);
  }

  /** `wasAlone` tells whether nothing else has run since the work began. */
  one<Value>(work: (wasAlone: () => boolean) => Promise<Value>): Promise<Value> {
    return this.semaphore.runExclusive((free) => {
      const turn = ++this.started;
      return work(() => free === this.size && turn === this.started);
    });
  }

  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.semaphore.runExclusive(() => work(), this.size);
  }
}
