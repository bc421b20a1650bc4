/** Tells an uncaught exception from `System.exit`, and finds its line. */
import type { Build } from '../../../toolchain/language.ts';
import type { JavaSource } from '../javac/sources.ts';

const UNCAUGHT = 'Exception in thread "';
/** The supervisor leaves out the middle of long messages, where the exception's first line may be. */
const CUT_TRACE = /\n\[\.\.\.\]\n[\s\S]*\n\tat /;
const NO_INPUT =
  /NoSuchElementException.*\n\tat java\.base\/java\.util\.Scanner\.|"java\.(lang\.System\.console|io\.BufferedReader\.readLine)\(\)" is null/;

export function crashReader(sources: readonly JavaSource[]): Build['crashOf'] {
  const says = (pattern: RegExp): boolean => sources.some(({ code }) => pattern.test(code));
  const [mayExit, usesConsole] = [says(/exit\(|halt\(/), says(/System\.(in|console)/)];
  return (code, stderr) => {
    if (mayExit && (code !== 1 || !(stderr.includes(UNCAUGHT) || CUT_TRACE.test(stderr)))) return undefined;
    const trace = stderr.slice(Math.max(0, stderr.lastIndexOf(UNCAUGHT)));
    // The JDK's own frames begin with their module and a slash.
    const [at] = [...trace.matchAll(/^\tat [^/(\n]+\((.+\.java):(\d+)\)$/gm)].flatMap(([, file, line]) => {
      const source = sources.find(({ fileName }) => fileName === file);
      return source ? `${source.name}:${line}` : [];
    });
    return { at, waitedForKey: usesConsole && NO_INPUT.test(trace) };
  };
}
