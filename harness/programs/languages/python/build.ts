import { posix } from 'node:path';
import { callText } from '../../../formats/calls/literal.ts';
import type { OpenRequest } from '../../../model/program.ts';
import { replaceTokens, wordsOf } from '../../../source/code.ts';
import { type Tool, WINDOWS } from '../../sandbox/executables.ts';
import { assetText, type Builder } from '../../toolchain/builder.ts';
import type { Build, CompileError, Crash } from '../../toolchain/language.ts';
import { onlyOnWindows } from '../../toolchain/notes.ts';
import { releaseNeeded } from '../../toolchain/releases.ts';
import {
  checkSyntax,
  copied,
  missingFeatures,
  missingModule,
  ownPlace,
  reachedFrom,
  type Script,
  scriptOf,
} from '../../toolchain/scripts.ts';
import { isReusable } from './reuse.ts';
import { NEWER_LIBRARY, NEWER_SYNTAX, PYTHON_3 } from './tool.ts';
import { traced } from './traced.ts';

const WINDOWS_MODULES = ['msvcrt', 'winsound'];
const EXITS = ['exit', 'quit', '_exit', 'SystemExit'];
const ASKS_FOR_PLATFORM = ['ImportError', 'ModuleNotFoundError', 'platform'];
const MAX_LINE = 200;
const STAND_IN = 'antlion_windows';

/** The copy is UTF-8, whatever its first lines claim. */
const inUtf8 = (text: string): string =>
  text.replace(/^((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+/, '$1utf-8');

/**
 * The stand-in has another name, because the standard library takes a module `msvcrt` as the sign of Windows.
 * An indented import in a file that asks for the platform is left alone: the program has its own way round.
 */
function withStandIn(source: Script): { source: Script; used: string[] } {
  const words = wordsOf(source);
  const isPortable =
    ASKS_FOR_PLATFORM.some((word) => words.has(word)) || /\bos\.name\b|except ?:/.test(source.text);
  const used: string[] = [];
  const edited = replaceTokens(source, ({ text, start }, at) => {
    const [before, after] = [source.tokens[at - 1]?.text ?? '', source.tokens[at + 1]?.text];
    if (WINDOWS || !WINDOWS_MODULES.includes(text) || !/^(import|from|,)$/.test(before) || after === '.')
      return undefined;
    const line = source.plain
      .slice(Math.max(0, start - MAX_LINE), start)
      .split('\n')
      .at(-1) as string;
    if (!/^\s*(import|from)\b/.test(line) || (isPortable && /^\s/.test(line))) return undefined;
    used.push(text);
    return before === 'from' || after === 'as' ? STAND_IN : `${STAND_IN} as ${text}`;
  });
  return { source: edited, used };
}

/** An uncaught exception gives code 1 and a traceback that starts at the top of the program. */
function crashOf(
  code: number,
  stderr: string,
  sources: readonly Script[],
  mayExit: boolean,
): Crash | undefined {
  const traceback = stderr.slice(Math.max(0, stderr.lastIndexOf('Traceback (most recent call last):')));
  const isUncaught = /Traceback \(most recent call last\):\n.*in <module>|\n\[\.\.\.\]\n/.test(stderr);
  if (mayExit && (code !== 1 || !isUncaught)) return undefined;
  const frames = [...traceback.matchAll(/^ {2}File "(.*)", line (\d+)/gm)].reverse();
  return {
    at: ownPlace(frames, sources),
    waitedForKey: /\n(EOFError(: EOF when reading a line)?|termios\.error: \(25, .*)\n$/.test(traceback),
    ...missingModule(PYTHON_3, /\nModuleNotFoundError: No module named '([\w.]{1,80})'/.exec(traceback)?.[1]),
  };
}

export async function build(
  entry: Script,
  written: readonly Script[],
  builder: Builder,
  python: Tool,
  request: OpenRequest,
): Promise<Build | CompileError> {
  const edited = written.map(withStandIn);
  const all = edited.map(({ source }) => source);
  const reached = reachedFrom(all[written.indexOf(entry)] as Script, all);
  // Without `site`, whose hooks can take longer than the rest of the start.
  const checker = ['-IS', builder.asset('python', 'check.py')];
  const checked = await checkSyntax(
    builder,
    python,
    checker,
    reached.map((each) => ({ ...each, text: inUtf8(each.text) })),
  );
  if ('messages' in checked)
    return { ...checked, needs: releaseNeeded(NEWER_SYNTAX, checked.messages, reached) };
  const { copies, ...placed } = copied(reached, all, request.contract);
  const stoodIn = [...new Set(edited.flatMap(({ source, used }) => (reached.includes(source) ? used : [])))];
  const files = new Map([...copies].map(([name, text]) => [name, inUtf8(text)]));
  if (stoodIn.length > 0)
    files.set(posix.join(posix.dirname(entry.name), `${STAND_IN}.py`), assetText('python', 'windows.py'));
  const words = new Set(reached.flatMap((source) => [...wordsOf(source)]));
  const { shortfalls, vet } = missingFeatures(NEWER_LIBRARY, words, PYTHON_3, python);
  const script = scriptOf(entry);
  const called =
    request.contract.entry?.kind === 'function' ? request.contract.entry.signature.name : undefined;
  const env = called ? { ANTLION_CALL: '1' } : undefined;
  const hosting = [python.path, '-s', builder.asset('python', 'host.py')];
  const forking = { argv: [...hosting, script], hosted: true, env };
  const reusing = isReusable(reached) && {
    argv: [...hosting, '--reuse', script],
    hosted: true,
    sharesFate: true,
    env,
  };
  const fresh = {
    argv: [python.path, '-s', ...(called ? [builder.asset('python', 'call.py')] : []), script],
  };
  const plain: Build = {
    ...placed,
    copies: files,
    tools: [python],
    launches: () => ({ fresh, warm: WINDOWS ? [] : [reusing || [], forking].flat() }),
    overhead: { ms: 100, mib: 32 },
    outOfMemory: /^MemoryError/m,
    crashOf(code, stderr) {
      vet(stderr);
      return crashOf(code, stderr, all, !called && EXITS.some((word) => words.has(word)));
    },
    caller: called
      ? { callOf: (args) => callText({ name: called, args }, 'python'), isExact: true, takesBatches: true }
      : undefined,
    shortfalls,
    notes: stoodIn.length > 0 ? [onlyOnWindows(stoodIn)] : [],
  };
  if (request.build?.kind !== 'traced') return plain;
  return traced(plain, { files, script, env }, builder, python, request.limits);
}
