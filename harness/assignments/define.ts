/** Makes a game of a definition that is already in this process. */

import { resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { GameError } from '../base/errors.ts';
import type { Game } from '../model/game.ts';
import { hungIn, thrownBy } from './fault.ts';
import { callWithin, Hung, settleWithin } from './module/deadline.ts';
import type { Assignment, Definition } from './module/definition.ts';
import { DEFINITION } from './module/definition.ts';
import { gameOf } from './module/game.ts';
import { HANGS_AFTER } from './module/outline.ts';
import type { Call, Host, Operation } from './module/script.ts';
import { Script } from './module/script.ts';
import { TOOLS } from './module/tools.ts';

function inProcess(script: Script, source: string): Host {
  const { outline } = script;
  const seconds = outline.hangsAfter ?? HANGS_AFTER;
  /** After one hang, the rest of a batch must not each wait out the limit. */
  let hang: GameError | undefined;
  function blame({ part, evidence }: Call, error: unknown): never {
    if (error instanceof Hung) hang = hungIn(part, seconds, source, evidence);
    throw hang ?? thrownBy(part, error, source, evidence);
  }
  function start(operation: Operation, call: Call): unknown {
    if (hang) throw hang;
    try {
      return callWithin(seconds, () => script[operation](call));
    } catch (error) {
      return blame(call, error);
    }
  }
  // One at a time, so that a promise that never settles is charged to its own case.
  const inTurn = pLimit(1);
  const solve = (call: Call): Promise<unknown> =>
    inTurn(async () => {
      await setImmediate();
      return await settleWithin(seconds, start('solve', call) as Promise<unknown>).catch((error) =>
        blame(call, error),
      );
    });
  return {
    outline,
    source,
    run: (operation, call) => (operation === 'solve' ? solve(call) : start(operation, call)),
  } as Host;
}

/** Paths in the definition start from `folder`. Throws `UsageError` for one of the wrong shape. */
export function defineGame<Case = string>(
  definition: Definition<Case> | Assignment<Case>,
  folder: string = '.',
): Game<string> {
  const made = typeof definition === 'function' ? definition(TOOLS) : definition;
  const host = inProcess(new Script(made, resolve(folder), 'defineGame'), 'defineGame');
  return { ...gameOf(host, resolve(folder), []), [DEFINITION]: made };
}
