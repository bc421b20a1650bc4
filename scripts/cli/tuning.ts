/** Sets V8 up for a process whose other cores are running programs. */
import { setFlagsFromString } from 'node:v8';

/** Once a flag is set, Node has to compile each of its own modules that is loaded. By this time most are. */
const AFTER_MS = 200;

/** V8 complains of a flag that it does not know. */
export function flagsFor(nodeVersion: string): string[] {
  return [
    // A collection that waits for those cores costs more than it saves.
    '--no-parallel-scavenge',
    // The heap may otherwise grow to four times what is in use, and a long run would look like a leak.
    '--heap-growing-percent=150',
    // Deep inlining takes a third of the compiler's time, and does not win it back.
    '--max-inlined-bytecode-size-cumulative=200',
    // Code that is only warm is not worth optimising. Later releases have a cheaper compiler for it.
    ...(nodeVersion.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
  ];
}

export function tuneV8(): void {
  setTimeout(() => setFlagsFromString(flagsFor(process.versions.node).join(' ')), AFTER_MS).unref();
}
