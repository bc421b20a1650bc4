/** Calls a user's JavaScript in this process, and gets control back even from an endless loop. */
import { randomUUID } from 'node:crypto';
import { Session } from 'node:inspector';
import { runInThisContext } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';
import { packagePath } from '../base/package.ts';

export class Hung extends Error {}

/** Its own for each copy of this module. */
const HOOK = `antlion${randomUUID().slice(0, 8)}`;
let inspector: { readonly session: Session; readonly hook: { run?: () => void } } | undefined;
/** The watchdog waits so much longer than the timer, which is enough for a promise that merely never settles. */
const GRACE_MS = 1000;

function refuseExit(): never {
  throw new Error('it called process.exit');
}

/** `node:vm` has a timeout too, but starts a thread for each call, which is several times slower. */
function runInterruptibly(milliseconds: number, run: () => void): void {
  if (!inspector) {
    inspector = { session: new Session(), hook: {} };
    inspector.session.connect();
    Object.defineProperty(runInThisContext('globalThis'), HOOK, { value: inspector.hook });
  }
  inspector.hook.run = run;
  // A session in its own thread answers before `post` returns.
  inspector.session.post('Runtime.evaluate', { expression: `${HOOK}.run()`, timeout: milliseconds });
}

/** Throws `Hung`. What `work` prints goes to standard error, since standard output may hold a document. */
export function callWithin<Value>(seconds: number, work: () => Value): Value {
  const { exit, stdout, stderr } = process;
  const { write } = stdout;
  let ended: { value: Value } | { error: unknown } | undefined;
  process.exit = refuseExit;
  stdout.write = stderr.write.bind(stderr);
  runInterruptibly(Math.ceil(seconds * 1000), () => {
    try {
      ended = { value: work() };
    } catch (error) {
      ended = { error };
    }
  });
  process.exit = exit;
  stdout.write = write;
  if (ended && 'value' in ended) return ended.value;
  throw ended ? ended.error : new Hung();
}

export function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';
}

const watchdogs = new Map<number, Int32Array>();
let calls = 0;

function watchdogFor(seconds: number): Int32Array {
  const running = watchdogs.get(seconds);
  if (running) return running;
  const call = new Int32Array(new SharedArrayBuffer(4));
  if (isMainThread) {
    const workerData = { call, milliseconds: seconds * 1000 + GRACE_MS };
    new Worker(packagePath('harness/assignments/assets/watchdog.cjs'), { workerData, execArgv: [] })
      .on('exit', () => watchdogs.delete(seconds))
      .unref();
  }
  watchdogs.set(seconds, call);
  return call;
}

/**
 * Rejects with `Hung`, also for a loop after an `await`. For one promise at a time. Breaking such a loop drops
 * every waiting microtask, so start the work in a new turn of the event loop, and `await` this directly.
 */
export function settleWithin<Value>(seconds: number, promise: PromiseLike<Value>): Promise<Value> {
  const call = watchdogFor(seconds);
  const announce = (number: number): void => {
    Atomics.store(call, 0, number);
    Atomics.notify(call, 0);
  };
  announce(++calls);
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Value>((resolve, reject) => {
    timer = setTimeout(() => reject(new Hung()), seconds * 1000);
    promise.then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    announce(0);
  });
}
