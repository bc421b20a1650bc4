/** A log may hold any delay, and a timer overflows on one of weeks. */
const LONGEST_WAIT_MS = 60_000;
/** A page that was hidden or held up for longer goes on from where it was. */
const MOST_LAG_MS = 250;

/** Runs one action after another on time. Timers fire late, so those that are due together run together. */
export class Pacer {
  speed = 1;
  private next: { readonly due: number; readonly act: () => void } | undefined;
  private timer: number | undefined;
  /** When the running action was due. */
  private running: number | undefined;
  private waitingSince = 0;

  /** Of the game's milliseconds, since the present wait began. */
  get elapsed(): number {
    return (performance.now() - this.waitingSince) * this.speed;
  }

  /** Takes the place of whatever was to come next. */
  after(ms: number, act: () => void): void {
    this.waitingSince = this.running ?? performance.now();
    this.next = { due: this.waitingSince + Math.min(LONGEST_WAIT_MS, Math.max(0, ms) / this.speed), act };
    if (this.running === undefined) this.wake();
  }

  cancel(): void {
    this.next = undefined;
  }

  private wake(): void {
    clearTimeout(this.timer);
    if (this.next)
      this.timer = window.setTimeout(() => this.catchUp(), Math.ceil(this.next.due - performance.now()));
  }

  private catchUp(): void {
    const now = performance.now();
    while (this.next && this.next.due <= now) {
      const { due, act } = this.next;
      [this.next, this.running] = [undefined, Math.max(due, now - MOST_LAG_MS)];
      act();
    }
    this.running = undefined;
    this.wake();
  }
}
