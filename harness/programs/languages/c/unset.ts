/** Asks the compiler which variables may be read before they are set. It errs both ways, so this only names what a run has shown. */
import type { UnsetRead } from '../../../model/program.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { Recipe } from './compile.ts';
import { ownPlace } from './hazards.ts';

/** The warnings need an optimiser, but not one that takes an unset variable for whatever constant suits it. */
const FLAGS = [
  '-O1',
  ...['inline', 'tree-ccp', 'tree-dominator-opts', 'tree-copy-prop', 'tree-fre'].map(
    (pass) => `-fno-${pass}`,
  ),
  '-Werror=uninitialized',
  '-Werror=maybe-uninitialized',
];
const SAID = /^(.{1,300}?):(\d+):\d+: (error|note): [‘']([^’']{1,100})[’'] (.*)$/gm;

/** The certain ones first. */
export function unsetReadsIn(messages: string, own: readonly string[]): UnsetRead[] {
  const said = [...messages.matchAll(SAID)].map(([, path, line, kind, subject, rest]) => ({
    place: ownPlace(path as string, line as string, own),
    isNote: kind === 'note',
    // Of `row[2]` or `point.x`, the variable. The compiler's own have a number after a dot.
    name: /^[*(]*([\p{L}_][\p{L}\d_]*)(?!\w|\.\d)/u.exec(subject as string)?.[1],
    rest: rest as string,
  }));
  const reads = said.flatMap(({ place, isNote, name, rest }, at) => {
    const next = said[at + 1];
    const declared = next?.isNote && next.name === name ? next.place : undefined;
    const read = place ?? declared;
    if (isNote || !name || !read || !rest.includes('used uninitialized')) return [];
    return { name, place: read, ...(declared && { declared }), isCertain: rest.startsWith('is') };
  });
  return reads
    .sort((first, second) => Number(second.isCertain) - Number(first.isCertain))
    .filter(({ name }, at) => reads.findIndex((other) => other.name === name) === at)
    .map(({ isCertain, ...read }) => read);
}

export async function unsetReads(
  builder: Builder,
  tool: Tool,
  { options, units, given, files }: Recipe,
  own: readonly string[],
): Promise<UnsetRead[]> {
  const quiet = given.filter((flag) => !/^(-w$|-W|--?pedantic|-fsanitize)/.test(flag));
  const argv = [tool.path, '-S', '-fno-diagnostics-show-caret', ...options, ...units, ...quiet, ...FLAGS];
  const compiled = await builder.compile(tool, { argv }, { stdin: '', files });
  return 'messages' in compiled ? unsetReadsIn(compiled.messages, own) : [];
}
