import { together } from '../base/lists.ts';
import { beforeExit, removeFolder } from '../base/scratch.ts';
import type { Runner, RunnerOptions } from '../model/program.ts';
import { makeRunnerFolder } from './sandbox/folders.ts';
import { prepareIsolation } from './sandbox/isolation.ts';
import { SupervisorPool } from './sandbox/pool.ts';
import { Slots } from './sandbox/slots.ts';
import { Builder } from './toolchain/builder.ts';

export interface SlottedRunner extends Runner {
  readonly slots: Slots;
}

/** It takes the slots that `borrowed` gives, whenever there are such. Throws `UsageError` when a sandbox is required and there is none. */
export async function createRunner(
  options: RunnerOptions,
  borrowed?: () => Slots | undefined,
): Promise<SlottedRunner> {
  const scratch = makeRunnerFolder();
  let started: SupervisorPool | undefined;
  const cleanUp = beforeExit(() => {
    started?.dismiss();
    removeFolder(scratch);
  });
  // Loaded only now, so that a command which runs no program does not wait for the languages.
  const [isolation, { openHelper, openSubmitted, prepareFor }] = await together(
    prepareIsolation(scratch, options),
    import('./open.ts'),
  ).catch((error) => {
    cleanUp();
    throw error;
  });
  const slots = new Slots(options.jobs);
  const pool = new SupervisorPool(isolation, slots, borrowed);
  const builder = new Builder(pool);
  started = pool;
  return {
    slots,
    sandbox: isolation.sandbox ? 'bubblewrap' : 'none',
    prepareFor: (path) => Promise.race([pool.nextRun(), prepareFor(builder, path)]),
    open: (request) => openSubmitted(builder, request),
    openHelper: (request) => openHelper(builder, request),
    versions: () => ({ ...builder.versions }),
    close: () => pool.close().finally(cleanUp),
  };
}
