/** Any other language: the user's shell command, run in a scratch copy of the submission. */
import type { Contract } from '../../../model/program.ts';
import type { Source } from '../../../source/source.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { WINDOWS } from '../../sandbox/executables.ts';
import { MIB } from '../../sandbox/protocol.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { Build } from '../../toolchain/language.ts';
import { findPlaces } from '../../toolchain/places.ts';
import { type Command, findTools } from './tool.ts';

/** A quoted text, or the sign that joins one to another. */
const LITERAL = /(["'`])(?:(?!\1)[^\\\n]|\\.){0,240}\1|[+,](?=\s{0,20}["'`])/g;
/** From here on, the code is the shell's report of a signal or of a failed start. */
const FIRST_SHELL_CODE = 126;

/** There is no grammar for a language that Antlion does not know, but quotes look alike in most. */
function withLiterals({ name, text }: Source): ParsedSource {
  const tokens = [...text.matchAll(LITERAL)].map(
    ({ 0: whole, 1: quote, index }) =>
      ({ kind: quote ? 'literal' : 'other', text: whole, start: index }) as const,
  );
  return { name, text, plain: text, tokens, comments: [], hasSyntaxError: false };
}

/** The files that may be sources. */
export function textsAmong(files: Command['files']): Source[] {
  return [...files]
    .filter(
      ([name, bytes]) =>
        bytes.length < MIB && !bytes.includes(0) && !/node_modules\/|\.(md|json|xml)$/.test(name),
    )
    .map(([name, bytes]) => ({ name, text: bytes.toString() }));
}

export async function buildCommand(builder: Builder, given: Command, contract: Contract): Promise<Build> {
  const { command, files } = given;
  const { tools, vet } = await findTools(given, builder);
  const texts = textsAmong(files).map(withLiterals);
  const { inputs, outputs } = findPlaces(texts, contract).places;
  // The submission's own data files stay as they are, unless they are old inputs.
  const served = new Map([...inputs].filter(([path]) => !files.has(path) || /input/i.test(path)));
  const replaced = [contract.inputFile, contract.outputFile, ...served.keys()];
  return {
    tools,
    sources: [],
    copies: new Map([...files].filter(([name]) => !replaced.includes(name))),
    places: { inputs: served, outputs },
    launches: () => ({
      fresh: WINDOWS ? { argv: [command], shell: true } : { argv: ['/bin/sh', '-c', command] },
      warm: [],
    }),
    overhead: { ms: 500, mib: 128 },
    outOfMemory: /OutOfMemoryError|MemoryError|bad_alloc|out of memory/i,
    crashOf(code, stderr) {
      vet(stderr);
      // Every runtime says something of an uncaught error, so only a silent exit is surely chosen.
      if (code < FIRST_SHELL_CODE && stderr.trim() === '' && !command.includes('2>')) return undefined;
      return {
        waitedForKey: /^EOFError\b|\(EOFError\)|NoSuchElementException.*\n.*\.Scanner\./m.test(stderr),
      };
    },
  };
}
