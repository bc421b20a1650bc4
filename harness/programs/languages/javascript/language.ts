import { holds } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import type { Language } from '../../toolchain/language.ts';
import { entriesAmong, type Script } from '../../toolchain/scripts.ts';
import { build } from './build.ts';
import { GRAMMAR, NODE_JS } from './tool.ts';

function asScript(source: ParsedSource): Script {
  const { tokens } = source;
  const imports = tokens.flatMap(({ kind, text }, at) => {
    const keyword = tokens[tokens[at - 1]?.text === '(' ? at - 2 : at - 1]?.text ?? '';
    const isOwnFile = kind === 'literal' && text[1] === '.' && /^(require|from|import)$/.test(keyword);
    return isOwnFile ? text.split(/[^\p{L}\d_-]+/u) : [];
  });
  const hasMainGuard = ['==', '==='].some((equals) => holds(source, 'require', '.', 'main', equals));
  return { ...source, imports, hasMainGuard };
}

export const JAVASCRIPT: Language = {
  name: 'javascript',
  extensions: { js: GRAMMAR, mjs: GRAMMAR, cjs: GRAMMAR },
  dataExtensions: ['json'],
  tools: [NODE_JS],
  candidates(sources) {
    const all = sources.map(asScript);
    return entriesAmong(all).map((entry) => ({
      language: 'javascript',
      entry,
      tool: NODE_JS,
      kinds: ['traced'],
      build: (builder, tool, request) => build(entry, all, builder, tool, request),
    }));
  },
};
