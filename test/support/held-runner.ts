/** A runner that stays open until the process ends, and with it the compilers that the runners of all its tests share. */
import { createRunner } from '../../harness/programs/runner.ts';

// This runs again before each file.
globalThis.heldRunner ??= await createRunner({ sandbox: 'off', jobs: 1 });
