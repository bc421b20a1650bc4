import { createContext, Script } from 'node:vm';
import { isMainThread, Worker } from 'node:worker_threads';
import { errorCode } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';

export class Hung extends Error {}

/** The watchdog waits so much longer than the timer, which is enough for a promise that merely never settles. */
const GRACE_MS = 1000;

const context = createContext({});
const CALL = new Script('work()');

/** Throws `Hung`. */
export function callWithin<Value>(seconds: number, work: () => Value): Value {
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: Math.ceil(seconds * 1000), displayErrors: false });
  } catch (error) {
    throw errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Hung() : error;
  }
}

const watchdogs = new Map<number, Int32Array>();
let calls = 0;

/** `node:vm` cannot stop a loop that comes after an `await`; only another thread can. */
function watchdogFor(seconds: number): Int32Array {
  const running = watchdogs.get(seconds);
  if (running) return running;
  const call = new Int32Array(new SharedArrayBuffer(4));
  if (isMainThread) {
    const workerData = { call, milliseconds: seconds * 1000 + GRACE_MS };
    new Worker(packagePath('harness/assignments/module/assets/watchdog.cjs'), { workerData, execArgv: [] })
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
