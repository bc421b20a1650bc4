/** The traced build: compiled to assembly, instrumented, and linked with assets/trace.c. */
import type { Limits } from '../../../../model/program.ts';
import type { Sites } from '../../../../model/trace.ts';
import type { Tool } from '../../../sandbox/executables.ts';
import type { Overhead } from '../../../sandbox/limits.ts';
import type { Builder } from '../../../toolchain/builder.ts';
import type { CompileError } from '../../../toolchain/language.ts';
import { assemblyOf, BINARY, link, type Tried } from '../compile.ts';
import { compileForkServer } from '../host.ts';
import { KEEP_CALLS } from './calls.ts';
import { Instrumenter, SIZES } from './instrument.ts';

/** For each second of the time limit. They take about a fifth of it. */
const STEPS_PER_SECOND = 60_000_000;
/** Any optimisation merges comparisons, or turns them into arithmetic. */
const FLAGS = ['-O0', '-g1', '-fno-lto', '-fno-sanitize=all', '-fsanitize-coverage=trace-cmp', ...KEEP_CALLS];
/** A variable that was never set is then the same in every run. From GCC 12 on. */
const ZEROED = '-ftrivial-auto-var-init=zero';

export const tracedOverhead = ({ seconds }: Limits): Overhead => ({ ms: 2000 * seconds, mib: 64 });

interface Runtime {
  readonly assembly: string;
  /** Those that the compiler has for a program. */
  readonly flags: readonly string[];
}

async function compileRuntime(builder: Builder, tool: Tool): Promise<Runtime | undefined> {
  const sizes = Object.entries(SIZES).map(([name, size]) => `-D${name}=${size}`);
  for (const extra of [[ZEROED], []]) {
    const assembly = await compileForkServer(builder, tool, 'trace.c', [...sizes, ...extra]);
    if (assembly) return { assembly, flags: [...FLAGS, ...extra] };
  }
  return undefined;
}

export interface Traced {
  readonly binary: Buffer;
  readonly sites: Sites;
}

const UNTRACEABLE: CompileError = { messages: 'The program cannot be traced.' };

/** Compiles as the plain build did, so no dialect or repair is tried again. */
export async function compileTraced(
  builder: Builder,
  tool: Tool,
  { recipe, sources }: Tried,
  limits: Limits,
): Promise<Traced | CompileError> {
  const runtime = await builder.once(`tracer for ${tool.path}`, () => compileRuntime(builder, tool));
  if (!runtime) return UNTRACEABLE;
  const given = recipe.given.filter((flag) => !flag.startsWith('-fsanitize='));
  const attempt = async (...extra: string[]): Promise<Traced | CompileError> => {
    const instrumenter = new Instrumenter(new Set(sources.map(({ name }) => name)));
    const files: Record<string, string> = { 'runtime.s': runtime.assembly };
    for (const [index, unit] of recipe.units.entries()) {
      const args = [...recipe.options, unit, ...given, ...runtime.flags, ...extra];
      const assembly = await assemblyOf(builder, tool, args, recipe.files);
      if (assembly === undefined) return UNTRACEABLE;
      files[`${index}.s`] = instrumenter.unit(assembly);
    }
    if (!instrumenter.fits) return UNTRACEABLE;
    files['totals.s'] = instrumenter.totals(Math.ceil(limits.seconds * STEPS_PER_SECOND));
    const linked = await link(builder, tool, [...Object.keys(files), ...given], files);
    if ('messages' in linked) return linked;
    const binary = linked.products.get(BINARY);
    return binary ? { binary, sites: instrumenter.sites } : UNTRACEABLE;
  };
  const traced = await attempt();
  // Standard C emits no code for a plain `inline` function, which only an optimised build gets away with.
  return 'messages' in traced && /undefined reference/.test(traced.messages)
    ? attempt('-fgnu89-inline')
    : traced;
}
