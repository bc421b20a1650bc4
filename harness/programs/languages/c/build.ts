/** A small host in the sandbox starts a new process for each case, which is both fast and final. */
import { UsageError } from '../../../base/errors.ts';
import type { OpenRequest } from '../../../model/program.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { type Tool, WINDOWS } from '../../sandbox/executables.ts';
import { assetText, type Builder } from '../../toolchain/builder.ts';
import type { Build, CompileError } from '../../toolchain/language.ts';
import { NO_SANITIZERS, warning } from '../../toolchain/notes.ts';
import { findPlaces } from '../../toolchain/places.ts';
import { releaseNeeded } from '../../toolchain/releases.ts';
import { BINARY, compileProgram, link } from './compile.ts';
import { isSanitized } from './flags.ts';
import { withoutHabits } from './habits.ts';
import { SANITIZED, sanitizerFlags, trippedIn } from './sanitizer.ts';
import { isC } from './sources.ts';
import { checkFlags, refusalUnder } from './strict.ts';
import { NEWER_C, NEWER_CPP } from './tool.ts';

async function compileHost(builder: Builder, tool: Tool): Promise<Buffer> {
  const compiled = await link(builder, tool, ['-x', 'c', 'host.c'], { 'host.c': assetText('c', 'host.c') });
  if ('messages' in compiled)
    throw new UsageError(`${tool.path} cannot compile a plain C program:\n${compiled.messages}`);
  return compiled.products.get(BINARY) as Buffer;
}

export async function build(
  entry: ParsedSource,
  all: readonly ParsedSource[],
  builder: Builder,
  tool: Tool,
  { contract, limits, build: options }: OpenRequest,
): Promise<Build | CompileError> {
  const host = WINDOWS
    ? undefined
    : await builder.once(`host for ${tool.path}`, () => compileHost(builder, tool));
  const language = isC(entry) ? 'c' : 'c++';
  const given = options?.flags?.[language] ?? [];
  await checkFlags(builder, tool, language, given);
  const sanitizing = options?.kind === 'sanitized' ? await sanitizerFlags(builder, tool, language) : [];
  const flags = [...given, ...(sanitizing ?? [])];
  const { sources: placed, places } = findPlaces([entry, ...all.filter((each) => each !== entry)], contract);
  const edited = placed.map(withoutHabits);
  const { compiled, sources, units, notes } = await compileProgram(
    builder,
    tool,
    entry,
    edited.map(({ source }) => source),
    flags,
  );
  if ('messages' in compiled)
    return {
      ...compiled,
      needs: releaseNeeded(isC(entry) ? NEWER_C : NEWER_CPP, compiled.messages, sources),
    };
  const refusal = await refusalUnder(builder, tool, language, given, units, all);
  if (refusal) return refusal;
  const binary = compiled.products.get(BINARY);
  if (!binary) return { messages: 'The compiled program is larger than 64 MiB.' };
  const names = sources.map(({ name }) => name);
  const kernelLimits = [limits.memoryMib, 4 * limits.seconds + 1].map((limit) => String(Math.ceil(limit)));
  const sanitized = isSanitized(flags) ? SANITIZED : undefined;
  const lacking = `${tool.path} ${NO_SANITIZERS}. On Debian or Ubuntu they come with gcc; on Fedora, install libasan and libubsan.`;
  return {
    ...(sanitized && { kind: 'sanitized', trippedIn }),
    tools: [tool],
    sources: names,
    files: new Map([
      [BINARY, binary],
      ['host', host ?? ''],
    ]),
    places,
    launches: (folder) => ({
      fresh: host
        ? {
            argv: [`${folder}/host`, `${folder}/${BINARY}`, ...kernelLimits],
            hosted: true,
            ...sanitized?.launch,
          }
        : { argv: [`${folder}/${BINARY}`], ...sanitized?.launch },
      warm: [],
    }),
    startsQuickly: true,
    overhead: sanitized?.overhead ?? { ms: 0, mib: 4 },
    outOfMemory: /std::bad_alloc/,
    // A crash is a signal here, so every exit code is the program's choice.
    crashOf: () => undefined,
    notes: [
      ...edited.flatMap((each) => (names.includes(each.source.name) ? each.notes : [])),
      ...notes,
      ...(sanitizing ? [] : [warning(lacking)]),
    ],
  };
}
