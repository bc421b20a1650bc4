/** Sets V8 up for a process whose other cores are running programs. */
import { setFlagsFromString } from 'node:v8';

const FLAGS = [
  // A collection that waits for those cores costs more than it saves.
  '--no-parallel-scavenge',
  // Deep inlining takes a third of the compiler's time, and does not win it back.
  '--max-inlined-bytecode-size-cumulative=200',
  // Code that is only warm is not worth optimising. Later releases have no such flag, and a cheaper compiler for that code.
  ...(process.versions.node.startsWith('20.') ? ['--interrupt-budget=600000'] : []),
];
/** Once a flag is set, Node has to compile each of its own modules that is loaded. By this time most are. */
const AFTER_MS = 200;

export function tuneV8(): void {
  setTimeout(() => setFlagsFromString(FLAGS.join(' ')), AFTER_MS).unref();
}
