/** A small host in the sandbox starts a new process for each case, which is both fast and final. */
import type { Limits, OpenRequest } from '../../../model/program.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { type Tool, WINDOWS } from '../../sandbox/executables.ts';
import type { Builder } from '../../toolchain/builder.ts';
import type { Build, Candidate, CompileError } from '../../toolchain/language.ts';
import { NO_SANITIZERS, warning } from '../../toolchain/notes.ts';
import { findPlaces } from '../../toolchain/places.ts';
import { releaseNeeded } from '../../toolchain/releases.ts';
import type { Added } from './call/driver.ts';
import { BINARY, compileProgram, linkRecipe, type Recipe, type Tried } from './compile.ts';
import { type CLanguage, isSanitized } from './flags.ts';
import { withoutHabits } from './habits.ts';
import { hazardIn } from './hazards.ts';
import { compileForkServer, compileHost, HAS_FORK_SERVER } from './host.ts';
import {
  SANITIZED_KINDS,
  SANITIZED_OVERHEAD,
  sanitizedLaunch,
  sanitizerFlags,
  trippedIn,
} from './sanitizer.ts';
import { isC } from './sources.ts';
import { checkFlags, refusalUnder } from './strict.ts';
import { NEWER_C, NEWER_CPP } from './tool.ts';
import { compileTraced, tracedOverhead } from './trace/build.ts';
import { unsetReads } from './unset.ts';

/** A program that compiles, with all that its builds have in common. */
interface Prepared {
  readonly tried: Tried;
  readonly common: Omit<Build, 'launches' | 'overhead'>;
}

const languageOf = (entry: ParsedSource): CLanguage => (isC(entry) ? 'c' : 'c++');

async function prepare(
  entry: ParsedSource,
  all: readonly ParsedSource[],
  added: Added | undefined,
  builder: Builder,
  tool: Tool,
  { contract, build: options }: OpenRequest,
): Promise<Prepared | CompileError> {
  const language = languageOf(entry);
  const given = options?.flags?.[language] ?? [];
  await checkFlags(builder, tool, language, given);
  const { sources: placed, places } = findPlaces([entry, ...all.filter((each) => each !== entry)], contract);
  const edited = placed.map(withoutHabits);
  const tried = await compileProgram(
    builder,
    tool,
    entry,
    edited.map(({ source }) => source),
    given,
    added,
  );
  const { compiled, sources, units, notes } = tried;
  if ('messages' in compiled)
    return {
      ...compiled,
      needs: releaseNeeded(isC(entry) ? NEWER_C : NEWER_CPP, compiled.messages, sources),
    };
  const refusal = await refusalUnder(
    builder,
    tool,
    language,
    given,
    added ? ['-fsyntax-only', ...units] : units,
    all,
  );
  if (refusal) return refusal;
  const names = sources.map(({ name }) => name);
  return {
    tried,
    common: {
      tools: [tool],
      sources: names,
      places,
      startsQuickly: true,
      outOfMemory: /std::bad_alloc/,
      // A crash is a signal here, so every exit code is the program's choice.
      crashOf: () => undefined,
      notes: [...edited.flatMap((each) => (names.includes(each.source.name) ? each.notes : [])), ...notes],
    },
  };
}

const kernelLimits = ({ memoryMib, seconds }: Limits): string[] =>
  [memoryMib, 4 * seconds + 1].map((limit) => String(Math.ceil(limit)));

/** The binary is its own host. */
async function tracedBuild(
  builder: Builder,
  tool: Tool,
  { tried, common }: Prepared,
  limits: Limits,
): Promise<Build | CompileError> {
  const traced = await compileTraced(builder, tool, tried, limits);
  if ('messages' in traced) return traced;
  return {
    ...common,
    kind: 'traced',
    files: new Map([[BINARY, traced.binary]]),
    launches: (folder) => ({
      fresh: { argv: [`${folder}/${BINARY}`, ...kernelLimits(limits)], hosted: true, traced: true },
      warm: [],
    }),
    overhead: tracedOverhead(limits),
    sites: async () => traced.sites,
  };
}

function withAssembly(recipe: Recipe, assembly: string | undefined): Recipe {
  if (assembly === undefined) return recipe;
  const name = 'antlion-server.s';
  return { ...recipe, options: [name, ...recipe.options], files: { ...recipe.files, [name]: assembly } };
}

async function hostedBuild(
  builder: Builder,
  tool: Tool,
  { tried, common }: Prepared,
  language: CLanguage,
  { limits, build: options }: Pick<OpenRequest, 'limits' | 'build'>,
): Promise<Build | CompileError> {
  const host = WINDOWS
    ? undefined
    : await builder.once(`host for ${tool.path}`, () => compileHost(builder, tool));
  const wanted = SANITIZED_KINDS.find((kind) => kind === options?.kind);
  const sanitizing = wanted ? await sanitizerFlags(builder, tool, language, wanted, tried.recipe) : [];
  const server =
    sanitizing?.length && HAS_FORK_SERVER
      ? await builder.once(`fork server for ${tool.path}`, () =>
          compileForkServer(builder, tool, 'fork-server.c'),
        )
      : undefined;
  const compiled = sanitizing?.length
    ? await linkRecipe(builder, tool, withAssembly(tried.recipe, server), sanitizing)
    : tried.compiled;
  // An error would bring in a newer compiler, whose answers may differ for other reasons than the fill.
  if ('messages' in compiled && wanted === 'zeroed')
    return hostedBuild(builder, tool, { tried, common }, language, { limits });
  if ('messages' in compiled) return compiled;
  const binary = compiled.products.get(BINARY);
  if (!binary) return { messages: 'The compiled program is larger than 64 MiB.' };
  const kind = (sanitizing && wanted) ?? (isSanitized(tried.recipe.given) ? 'wary' : undefined);
  const launch = kind && sanitizedLaunch(kind);
  const lacking = `${tool.path} ${NO_SANITIZERS}. On Debian or Ubuntu they come with gcc; on Fedora, install libasan and libubsan.`;
  return {
    ...common,
    ...(kind && {
      kind,
      trippedIn,
      hazardIn: (stderr) => hazardIn(stderr, common.sources),
      unsetReads: () => unsetReads(builder, tool, tried.recipe, common.sources),
    }),
    files: new Map([
      [BINARY, binary],
      ['host', host ?? ''],
    ]),
    launches: (folder) => ({
      fresh: host
        ? {
            argv: [...(server ? [] : [`${folder}/host`]), `${folder}/${BINARY}`, ...kernelLimits(limits)],
            hosted: true,
            ...launch,
          }
        : { argv: [`${folder}/${BINARY}`], ...launch },
      warm: [],
    }),
    overhead: kind ? SANITIZED_OVERHEAD : { ms: 0, mib: 4 },
    notes: [...(common.notes ?? []), ...(sanitizing ? [] : [warning(lacking)])],
  };
}

/** The dialect and the repairs are found once for each compiler, and serve every kind of build. */
export function buildsOf(
  entry: ParsedSource,
  all: readonly ParsedSource[],
  added?: Added,
): Candidate['build'] {
  const found = new Map<Tool, Promise<Prepared | CompileError>>();
  return async (builder, tool, request) => {
    const preparing = found.get(tool) ?? prepare(entry, all, added, builder, tool, request);
    found.set(tool, preparing);
    const prepared = await preparing;
    if ('messages' in prepared) return prepared;
    return request.build?.kind === 'traced'
      ? tracedBuild(builder, tool, prepared, request.limits)
      : hostedBuild(builder, tool, prepared, languageOf(entry), request);
  };
}
