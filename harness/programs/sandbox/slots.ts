import { Semaphore } from 'async-mutex';

/** Shares out the right to run a program or a compiler, first come first served. */
export class Slots {
  /** For programs. */
  readonly size: number;
  /** A program often waits for Antlion, so for every two of them a further compiler uses the cores meanwhile. */
  private readonly room: number;
  private readonly programs: Semaphore;
  private readonly all: Semaphore;
  private started = 0;

  constructor(size: number) {
    this.size = Math.max(1, size);
    this.room = Math.floor(1.5 * this.size);
    this.programs = new Semaphore(this.size);
    this.all = new Semaphore(this.room);
  }

  /** `wasAlone` tells whether nothing else has run since the work began. */
  one<Value>(work: (wasAlone: () => boolean) => Promise<Value>): Promise<Value> {
    return this.programs.runExclusive(() => this.any(work));
  }

  /** It may be one beyond `size`, and so is for a compiler. */
  any<Value>(work: (wasAlone: () => boolean) => Promise<Value>): Promise<Value> {
    return this.all.runExclusive((free) => {
      const turn = ++this.started;
      return work(() => free === this.room && turn === this.started);
    });
  }

  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.programs.runExclusive(() => this.all.runExclusive(() => work(), this.room), this.size);
  }
}
