import { together } from '../base/lists.ts';
import { beforeExit, removeFolder } from '../base/scratch.ts';
import type { Runner, RunnerOptions } from '../model/program.ts';
import { Commons } from './sandbox/commons.ts';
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
  const commons = Commons.join();
  // Loaded only now, so that a command which runs no program does not wait for the languages.
  const [isolation, { openHelper, openSubmitted, prepareFor }] = await together(
    prepareIsolation({ ...commons.bare, scratch }, options),
    import('./open.ts'),
  ).catch(async (error) => {
    await commons.leave().finally(cleanUp);
    throw error;
  });
  const slots = new Slots(options.jobs);
  const pool = new SupervisorPool(isolation, slots, borrowed);
  const builder = new Builder(pool, commons.compilersIn(isolation));
  started = pool;
  let closing: Promise<unknown> | undefined;
  return {
    slots,
    sandbox: isolation.sandbox ? 'bubblewrap' : 'none',
    prepareFor: (path) => Promise.race([builder.nextCompile(), prepareFor(builder, path)]),
    open: (request) => openSubmitted(builder, request),
    openHelper: (request) => openHelper(builder, request),
    versions: () => ({ ...builder.versions }),
    async close() {
      closing ??= together(pool.close(), commons.leave()).finally(cleanUp);
      await closing;
    },
  };
}
