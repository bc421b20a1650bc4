import { holds } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { orComplaint } from '../../toolchain/compile.ts';
import type { Candidate, Language } from '../../toolchain/language.ts';
import { type CalledScript, functionsAmong, programsAmong, type Script } from '../../toolchain/scripts.ts';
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

function candidateOf({
  entry,
  all,
  unused,
  complaint,
}: Pick<CalledScript, 'entry' | 'all'> & Partial<CalledScript>): Candidate {
  return {
    language: 'javascript',
    entry,
    unused,
    tool: NODE_JS,
    kinds: ['traced'],
    build: async (builder, tool, request) =>
      orComplaint(await build(entry, all, builder, tool, request), complaint),
  };
}

export const JAVASCRIPT: Language = {
  name: 'javascript',
  extensions: { js: GRAMMAR, mjs: GRAMMAR, cjs: GRAMMAR },
  dataExtensions: ['json'],
  tools: [NODE_JS],
  candidates: (sources, provided) =>
    programsAmong(sources.map(asScript), provided.map(asScript)).map(candidateOf),
  async called(sources, provided, entry) {
    if (entry.kind !== 'function') return [];
    const manners = { grammarOf: () => GRAMMAR, nothing: ';', takesFewer: true, asScript };
    return (await functionsAmong(sources.map(asScript), provided.map(asScript), entry, manners)).map(
      candidateOf,
    );
  },
};
