#!/usr/bin/env node
import { processTerminal } from './cli/terminal.ts';
import { tuneV8 } from './cli/tuning.ts';
import { main } from './main.ts';

tuneV8();
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));
process.exitCode = await main(process.argv.slice(2), processTerminal());
