import { holds } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import type { Language } from '../../toolchain/language.ts';
import { entriesAmong, type Script } from '../../toolchain/scripts.ts';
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

export const PYTHON: Language = {
  name: 'python',
  extensions: { py: { name: 'python', literals: ['string'], spelling: SPELLING, idiom: IDIOM } },
  tools: [PYTHON_3],
  candidates(sources) {
    const all = sources.map(asScript);
    return entriesAmong(all).map((entry) => ({
      language: 'python',
      entry,
      tool: PYTHON_3,
      kinds: ['traced'],
      build: (builder, tool, request) => build(entry, all, builder, tool, request),
    }));
  },
};
