import { holds } from '../../../source/code.ts';
import type { Grammar } from '../../../source/syntax.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { orComplaint } from '../../toolchain/compile.ts';
import type { Candidate, Language } from '../../toolchain/language.ts';
import { type CalledScript, functionsAmong, programsAmong, type Script } from '../../toolchain/scripts.ts';
import { build } from './build.ts';
import { IDIOM } from './idiom.ts';
import { PYTHON_3 } from './tool.ts';

/** The words of each line that begins with `import` or `from`. */
function importsOf({ tokens, plain }: ParsedSource): string[] {
  const words: string[] = [];
  let [imports, reached] = [false, 0];
  for (const [at, { kind, text, start }] of tokens.entries()) {
    if (at === 0 || plain.slice(reached, start).includes('\n'))
      imports = text === 'import' || text === 'from';
    else if (imports && kind === 'word') words.push(text);
    reached = start + text.length;
  }
  return words;
}

function asScript(source: ParsedSource): Script {
  return { ...source, imports: importsOf(source), hasMainGuard: holds(source, '__name__', '==') };
}

const SPELLING = {
  not: 'not ',
  truths: ['True', 'False'],
  nothing: 'pass',
  rivals: { '/': ['//', '*'], '//': ['/', '%'], '%': ['//'], '*': ['+', '//'] },
} as const;

const GRAMMAR: Grammar = { name: 'python', literals: ['string'], spelling: SPELLING, idiom: IDIOM };

function candidateOf({
  entry,
  all,
  unused,
  complaint,
}: Pick<CalledScript, 'entry' | 'all'> & Partial<CalledScript>): Candidate {
  return {
    language: 'python',
    entry,
    unused,
    tool: PYTHON_3,
    kinds: ['traced'],
    build: async (builder, tool, request) =>
      orComplaint(await build(entry, all, builder, tool, request), complaint),
  };
}

export const PYTHON: Language = {
  name: 'python',
  extensions: { py: GRAMMAR },
  tools: [PYTHON_3],
  candidates: (sources, provided) =>
    programsAmong(sources.map(asScript), provided.map(asScript)).map(candidateOf),
  async called(sources, provided, entry) {
    if (entry.kind !== 'function') return [];
    const manners = { grammarOf: () => GRAMMAR, nothing: SPELLING.nothing, asScript };
    return (await functionsAmong(sources.map(asScript), provided.map(asScript), entry, manners)).map(
      candidateOf,
    );
  },
};
