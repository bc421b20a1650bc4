import type { Language } from '../../toolchain/language.ts';
import { joined, startsAmong } from '../../toolchain/provided.ts';
import { build } from './build.ts';
import { GRAMMAR, type JavaSource, outlineJava, withoutCopies } from './javac/sources.ts';
import { compileHost } from './launch/launch.ts';
import { calledCandidates } from './parts/candidate.ts';
import { JDK } from './tool.ts';

/** Without any main method, compiling the longest file still tells the author the most. */
function programsAmong(own: JavaSource[]): JavaSource[] {
  const mains = own.filter(({ hasMain }) => hasMain);
  return mains.length > 0 ? mains : own.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
}

export const JAVA: Language = {
  name: 'java',
  extensions: { java: GRAMMAR },
  tools: [JDK],
  prepare: async (builder) => compileHost(builder, await builder.tool(JDK)),
  candidates(sources, provided) {
    const given = provided.map(outlineJava);
    const files = joined(withoutCopies(sources.map(outlineJava), given), given);
    const { all } = files;
    return startsAmong(files, ({ hasMain }) => hasMain, programsAmong).map((entry) => ({
      language: 'java',
      entry,
      tool: JDK,
      kinds: ['traced'],
      build: (builder, tool, request) => build(entry, all, builder, tool, request),
    }));
  },
  called: (...found) => calledCandidates(JDK, ...found),
};
