import type { Language } from '../../toolchain/language.ts';
import { build } from './build.ts';
import { GRAMMAR, outlineJava } from './javac/sources.ts';
import { partsCandidate } from './parts/candidate.ts';
import { JDK } from './tool.ts';

export const JAVA: Language = {
  name: 'java',
  extensions: { java: GRAMMAR },
  tools: [JDK],
  candidates(sources) {
    const all = sources.map(outlineJava);
    // Without any main method, compiling the longest file still tells the author the most.
    const entries = all.some(({ hasMain }) => hasMain)
      ? all.filter(({ hasMain }) => hasMain)
      : all.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
    return entries.map((entry) => ({
      language: 'java',
      entry,
      tool: JDK,
      kinds: ['traced'],
      build: (builder, tool, request) => build(entry, all, builder, tool, request),
    }));
  },
  parts: (...found) => partsCandidate(JDK, ...found),
};
