/**
 * Decides whether one interpreter can run a script case after case, with no fork. It can when the script touches only
 * what assets/host.py puts back between cases: its own modules, the streams, and the names in a few modules of the library.
 */
import { posix } from 'node:path';
import { wordsOf } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';

const STATELESS = new Set(
  '__future__ abc array bisect collections copy dataclasses enum fractions functools heapq io itertools math operator os pathlib re statistics string sys typing'.split(
    ' ',
  ),
);
/** Ways to the interpreter's own state, or to a module that is not named. */
const REACHING =
  /^(__(import|builtins|subclasses|del|globals)__|exec|setattr|delattr|globals|vars|modules|meta_path|path_hooks|addaudithook|set(trace|profile|switchinterval|_\w+)|register|chmod)$/;
const HARMLESS_IN_OS = /^(path|linesep|sep|name|getcwd|listdir)$/;

/** The first word of each dotted name that is imported, and `os.X` for each use of that module. */
function modulesIn({ tokens, plain }: ParsedSource): string[] {
  const textAt = (at: number): string => tokens[at]?.text ?? '';
  const modules: string[] = [];
  let state: 'from' | 'names' | undefined;
  for (const [at, { text, start }] of tokens.entries()) {
    const gap = plain.slice((tokens[at - 1]?.start ?? 0) + textAt(at - 1).length, start);
    if (text === ';' || /(?<!\\)\n/.test(gap)) state = undefined;
    if (text === 'from' && textAt(at - 1) !== 'yield') {
      state = 'from';
      modules.push(textAt(at + 1) === 'os' && textAt(at + 2) !== '.' ? 'os.*' : textAt(at + 1));
    } else if (text === 'import') state = state === 'from' ? undefined : 'names';
    if (state === 'names' && (text === 'import' || text === ',')) modules.push(textAt(at + 1));
    const isImported = state === 'names' && textAt(at + 1) !== 'as';
    if (text === 'os' && !isImported && !(textAt(at + 1) === '.' && HARMLESS_IN_OS.test(textAt(at + 2))))
      modules.push('os.*');
  }
  return modules;
}

export function isReusable(sources: readonly ParsedSource[]): boolean {
  const own = new Set(sources.map(({ name }) => posix.parse(name).name));
  return sources.every(
    (source) =>
      source.tokens.length > 0 &&
      !source.hasSyntaxError &&
      ![...wordsOf(source)].some((word) => REACHING.test(word)) &&
      modulesIn(source).every((name) => STATELESS.has(name) !== own.has(name)),
  );
}
