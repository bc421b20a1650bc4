/** The one runner of an assignment's own programs. It starts when one is needed, and closes when none has been for a while. */
import { Semaphore } from 'async-mutex';
import type { Opened, Runner, RunnerOptions } from '../model/program.ts';
import { createRunner, type SlottedRunner } from '../programs/runner.ts';
import { gameFault, shownPath } from './fault.ts';

/** A caller of the library need not close anything. */
const IDLE_MS = 2000;
/** More than an assignment has programs. Closing takes all the places, and so waits for the work under way. */
const PLACES = 1000;
const running = new Set<SharedRunner>();
/** The runners of submissions that are at work, the latest last. */
const judging: SlottedRunner[] = [];

/** Safe at any time: it waits for the answers under way, and a later question opens the programs again. */
export async function closeSolutions(): Promise<void> {
  await Promise.all([...running].map((each) => each.close()));
}

/** Meanwhile the assignment's programs stay open, and count among the runner's jobs. At the end all are closed. */
export async function besideSolutions<Result>(
  runner: SlottedRunner,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  judging.push(runner);
  try {
    return await use(runner);
  } finally {
    judging.splice(judging.indexOf(runner), 1);
    await Promise.all([runner.close(), closeSolutions()]);
  }
}

interface Closable {
  close(): unknown;
}

export class SharedRunner {
  private readonly places = new Semaphore(PLACES);
  private readonly held = new Set<Closable>();
  private readonly warned = new Set<string>();
  private runner: Promise<Runner> | undefined;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly options: RunnerOptions) {}

  /** Tells the teacher, once. */
  readonly warn = (message: string): void => {
    if (!this.warned.has(message)) this.options.warn?.(message);
    this.warned.add(message);
  };

  /** The work must not call `use` itself. */
  use<Result>(work: (runner: Runner) => Promise<Result>): Promise<Result> {
    return this.places.runExclusive(async () => {
      this.postpone();
      this.runner ??= createRunner({ ...this.options, warn: this.warn }, () => judging.at(-1)?.slots);
      return this.runner.then(work).finally(() => this.postpone());
    });
  }

  /** It is in use now, and is to be closed with the runner. */
  hold(program: Closable): void {
    this.held.add(program);
    this.postpone();
  }

  close(): Promise<void> {
    return this.places.runExclusive(async () => {
      const [{ runner }, held] = [this, [...this.held]];
      running.delete(this);
      clearTimeout(this.idle);
      this.held.clear();
      this.runner = undefined;
      await Promise.all(held.map((each) => each.close()));
      await (await runner?.catch(() => undefined))?.close();
    }, PLACES);
  }

  private postpone(): void {
    running.add(this);
    clearTimeout(this.idle);
    this.idle = setTimeout(() => {
      if (!this.isBusy()) this.close().catch(() => undefined);
    }, IDLE_MS).unref();
  }

  private isBusy(): boolean {
    return this.places.getValue() < PLACES || judging.length > 0;
  }
}

/** `role` names it in an error, such as `the solution`. */
export function readyProgram<Ready>(opened: Opened<Ready>, path: string, role: string): Ready {
  if (opened.status === 'ready') return opened.program;
  const what = opened.status === 'compile-error' ? 'does not compile' : 'is not a program';
  throw gameFault(shownPath(path), `${role} ${what}`, { Messages: opened.messages });
}
