/** Shares out the right to run a program, first come first served. */
export class Slots {
  readonly size: number;
  private free: number;
  private grants = 0;
  private readonly waiting: { count: number; grant: () => void }[] = [];

  constructor(size: number) {
    this.size = Math.max(1, size);
    this.free = this.size;
  }

  /** `wasAlone` tells whether nothing else has run since the work began. */
  one<Value>(work: (wasAlone: () => boolean) => Promise<Value>): Promise<Value> {
    return this.hold(1, () => {
      const [grants, first] = [this.grants, this.free === this.size - 1];
      return work(() => first && grants === this.grants);
    });
  }

  alone<Value>(work: () => Promise<Value>): Promise<Value> {
    return this.hold(this.size, work);
  }

  private async hold<Value>(count: number, work: () => Promise<Value>): Promise<Value> {
    await new Promise<void>((grant) => {
      this.waiting.push({ count, grant });
      this.admit();
    });
    try {
      return await work();
    } finally {
      this.free += count;
      this.admit();
    }
  }

  private admit(): void {
    for (let next = this.waiting[0]; next && next.count <= this.free; next = this.waiting[0]) {
      this.waiting.shift();
      this.free -= next.count;
      this.grants++;
      next.grant();
    }
  }
}
