#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { processTerminal } from './cli/terminal.ts';
import { main } from './main.ts';

// The other cores are running programs, and a collection that waits for them costs more than it saves.
setFlagsFromString('--no-parallel-scavenge');
// A reader that stops early, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 2));
process.exitCode = await main(process.argv.slice(2), processTerminal());
