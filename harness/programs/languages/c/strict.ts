/** The teacher's flags: whether the compiler knows them, and whether a program stands up to them. */
import type { Source } from '../../../source/source.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Builder, Compiled } from '../../toolchain/builder.ts';
import type { CompileError } from '../../toolchain/language.ts';
import { badFlags } from '../../toolchain/tools.ts';
import { BINARY, link } from './compile.ts';
import { type CLanguage, namesDialect, refusesWarnings } from './flags.ts';

export const PROBE: Record<string, string> = { 'probe.c': 'int main(void) { return 0; }\n' };

/** With none of Antlion's own flags: `-w` would hide warnings, and `-O2` bring some that the author never saw. */
function compileAsGiven(
  builder: Builder,
  tool: Tool,
  args: readonly string[],
  files: Record<string, string>,
): Promise<Compiled> {
  return builder.compile(
    tool,
    { argv: [tool.path, '-o', BINARY, ...args, '-lm', '-pthread'] },
    { stdin: '', files },
  );
}

/** Throws `UsageError` for flags with which not even an empty program compiles. */
export async function checkFlags(
  builder: Builder,
  tool: Tool,
  language: CLanguage,
  flags: readonly string[],
): Promise<void> {
  if (flags.length === 0) return;
  const args = ['-x', language, 'probe.c', ...flags];
  await builder.once(JSON.stringify([tool.path, args]), async () => {
    const asGiven = await compileAsGiven(builder, tool, args, PROBE);
    for (const compiled of [asGiven, await link(builder, tool, args, PROBE)]) {
      if ('messages' in compiled) throw badFlags(language, flags, compiled.messages);
      if (!compiled.products.has(BINARY)) throw badFlags(language, flags);
    }
    // Another language's dialect is only warned of, and then ignored.
    const dialects = flags.filter((flag) => namesDialect([flag]));
    const known = await compileAsGiven(
      builder,
      tool,
      ['-x', language, 'probe.c', '-Werror', ...dialects],
      PROBE,
    );
    if ('messages' in known) throw badFlags(language, flags, known.messages);
  });
}

/** Where the flags make errors of warnings, the sources are compiled once more, just as they were handed in. */
export async function refusalUnder(
  builder: Builder,
  tool: Tool,
  language: CLanguage,
  flags: readonly string[],
  units: readonly string[],
  sources: readonly Source[],
): Promise<CompileError | undefined> {
  if (!refusesWarnings(flags)) return undefined;
  const files = Object.fromEntries(sources.map(({ name, text }) => [name, text]));
  const compiled = await compileAsGiven(builder, tool, ['-x', language, ...units, ...flags], files);
  return 'messages' in compiled ? compiled : undefined;
}
