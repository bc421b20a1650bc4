import { setImmediate } from 'node:timers/promises';

/** Does some work once a batch that has just been asked for is on its way to the program. */
export const meanwhile = <Result>(work: () => Result): Promise<Awaited<Result>> =>
  setImmediate().then(work) as Promise<Awaited<Result>>;
