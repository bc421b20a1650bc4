/** Compiles a program in each dialect that the compiler has, until one fits. */
import { posix } from 'node:path';
import type { Note } from '../../../model/program.ts';
import { wordsOf } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { type Tool, WINDOWS } from '../../sandbox/executables.ts';
import type { Builder, Compiled } from '../../toolchain/builder.ts';
import { breach, onlyOnWindows } from '../../toolchain/notes.ts';
import type { Added } from './call/driver.ts';
import { isSanitized, namesDialect } from './flags.ts';
import { WAIT_GUARD } from './habits.ts';
import { type Draft, standInCode, standInsWanted, withHeader } from './repairs.ts';
import { callsUndeclared, isC, isUnit, unitSets, withIncluded } from './sources.ts';

export const BINARY: string = WINDOWS ? 'program.exe' : 'program';

const ASSEMBLY = 'antlion.s';

/** Errors from GCC 14 and Clang 16 on, and only warnings before. A compiler ignores those that it does not know. */
const LENIENT_C = [
  'implicit-function-declaration',
  'implicit-int',
  'incompatible-pointer-types',
  'int-conversion',
  'return-mismatch',
  'return-type',
  'declaration-missing-parameter-type',
].map((name) => `-Wno-${name}`);

/** A later standard takes names and library parts that older programs use, so the newest is not the first. */
const C = {
  dialects: ['gnu17', 'gnu2x'],
  oldest: 'gnu11',
  flags: [...LENIENT_C, '-fcommon', '-x', 'c'],
  headers:
    'assert.h ctype.h float.h limits.h math.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h time.h',
};
const CPP = {
  dialects: ['gnu++2a', 'gnu++2b', 'gnu++17', 'gnu++14'],
  oldest: 'gnu++11',
  flags: ['-Wno-template-body', '-x', 'c++'],
  headers:
    'algorithm array cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime functional iterator limits memory numeric stdexcept string tuple utility',
};
export const PRELUDE = 'antlion-prelude.h';
/** Beside any error, a compiler lists those that it ignored. */
const ON_OUR_FLAGS =
  /\n(.*: At (top level|global scope):\n)?cc1\w*(\.exe)?: (note|warning): unrecognized command.line option .-Wno-.*/g;
const UNDEFINED = /undefined (reference|symbol)/i;
const MAY_LACK_HEADER =
  /undeclared|not (been )?declared|unknown type name|not a member of|no member named|does not name a|incomplete type|no matching function/;
/** Of one program. Each repair takes one more, and a hostile source could ask for repairs without end. */
const MAX_COMPILES = 32;

/** A static program starts several times faster, but not every system has the libraries for one, and no sanitizer does. */
export async function link(
  builder: Builder,
  tool: Tool,
  args: readonly string[],
  files: Record<string, string>,
): Promise<Compiled> {
  const attempt = (...flags: string[]): Promise<Compiled> =>
    builder.compile(
      tool,
      { argv: [tool.path, '-O2', '-w', ...flags, '-o', BINARY, ...args, '-lm'] },
      { stdin: '', files },
    );
  if (process.platform !== 'linux') return attempt();
  if (isSanitized(args)) return attempt('-pthread');
  const compiled = await attempt('-static', '-s', '-pthread');
  return 'messages' in compiled && /cannot find -l/.test(compiled.messages) ? attempt('-pthread') : compiled;
}

export async function assemblyOf(
  builder: Builder,
  tool: Tool,
  args: readonly string[],
  files: Readonly<Record<string, string>>,
): Promise<string | undefined> {
  const argv = [tool.path, '-S', '-w', '-pthread', '-o', ASSEMBLY, ...args];
  const compiled = await builder.compile(tool, { argv }, { stdin: '', files });
  return 'products' in compiled ? compiled.products.get(ASSEMBLY)?.toString() : undefined;
}

interface Attempt extends Draft {
  readonly dialect: string;
  /** The sets of units that are left to try, the present one first. */
  readonly sets: readonly ReadonlySet<string>[];
  readonly withUsualHeaders?: boolean;
  readonly withOldInline?: boolean;
}

/** What the compiler was given. */
export interface Recipe {
  readonly options: readonly string[];
  readonly units: readonly string[];
  /** The teacher's flags. They come last, so that they win, and a library follows the code that needs it. */
  readonly given: readonly string[];
  readonly files: Readonly<Record<string, string>>;
}

export function linkRecipe(
  builder: Builder,
  tool: Tool,
  recipe: Recipe,
  flags: readonly string[] = [],
): Promise<Compiled> {
  return link(builder, tool, [...recipe.options, ...recipe.units, ...recipe.given, ...flags], recipe.files);
}

export interface Tried {
  readonly compiled: Compiled;
  readonly recipe: Recipe;
  readonly sources: readonly ParsedSource[];
  /** The compiler's arguments that name the sources. */
  readonly units: readonly string[];
  readonly notes: readonly Note[];
}

const errorsIn = ({ compiled }: Tried): number =>
  'messages' in compiled ? compiled.messages.split(/: (?:fatal )?error: (?!ld |linker )/).length - 1 : 0;

class Compilation {
  private readonly isC: boolean;
  private compiles = 0;

  constructor(
    private readonly builder: Builder,
    private readonly tool: Tool,
    private readonly entry: ParsedSource,
    private readonly given: readonly string[],
    private readonly added: Added | undefined,
  ) {
    this.isC = isC(entry);
  }

  /** The first attempt that compiles; or else the one with the fewest errors, which are then the author's own. */
  async best(sources: readonly ParsedSource[]): Promise<Tried> {
    const guards = sources.some(({ text }) => text.includes(WAIT_GUARD)) ? [WAIT_GUARD] : [];
    let attempt: Attempt = {
      sources,
      standIns: guards,
      notes: [],
      dialect: '',
      sets: unitSets(this.entry, sources),
    };
    let best: [Attempt, Tried] | undefined;
    const { dialects, oldest } = this.isC ? C : CPP;
    for (const dialect of [...dialects, oldest]) {
      // The oldest is for a compiler that knows no other, as many students' MinGW does.
      if (best && (dialect === oldest || namesDialect(this.given))) break;
      const [repaired, tried] = await this.repaired({ ...attempt, dialect });
      const isUnknown = 'messages' in tried.compiled && /['‘]-std=/.test(tried.compiled.messages);
      if (isUnknown && (best || dialect !== oldest)) continue;
      if ('products' in tried.compiled) return this.declared(repaired, tried);
      if (!best || errorsIn(tried) < errorsIn(best[1])) best = [repaired, tried];
      // No dialect helps a program that runs the compiler into a limit, or misses a name only as it is linked.
      if (errorsIn(tried) === 0) return tried;
      attempt = repaired;
    }
    const [closest, failed] = best as [Attempt, Tried];
    if (!('messages' in failed.compiled && MAY_LACK_HEADER.test(failed.compiled.messages))) return failed;
    const [, tried] = await this.repaired({ ...closest, withUsualHeaders: true });
    return errorsIn(tried) < errorsIn(failed) ? tried : failed;
  }

  private async declared(attempt: Attempt, tried: Tried): Promise<Tried> {
    if (!this.isC || !callsUndeclared(tried.sources)) return tried;
    const { compiled, recipe } = await this.compile({ ...attempt, withUsualHeaders: true });
    return 'products' in compiled ? { ...tried, compiled, recipe } : tried;
  }

  private async repaired(attempt: Attempt): Promise<[Attempt, Tried]> {
    const tried = await this.compile(attempt);
    const next =
      'messages' in tried.compiled &&
      ++this.compiles < MAX_COMPILES &&
      this.repair(attempt, tried.compiled.messages);
    return next ? this.repaired({ ...attempt, ...next }) : [attempt, tried];
  }

  private repair(attempt: Attempt, messages: string): Partial<Attempt> | undefined {
    const { sets, sources, standIns } = attempt;
    const wanted = standInsWanted(attempt, messages, this.isC);
    const unlinked = sources.filter(({ name }) => sets.at(-1)?.has(name) && !sets[0]?.has(name));
    // A function of the author's own, in another file, comes before a stand-in of its name.
    const mayBeOwn =
      wanted.length === 0 || unlinked.some((unit) => wanted.some((name) => wordsOf(unit).has(name)));
    if (UNDEFINED.test(messages) && sets.length > 1 && mayBeOwn) return { sets: sets.slice(1) };
    // Standard C emits no code for a plain `inline` function, as Visual Studio and old GCC do.
    if (UNDEFINED.test(messages) && wanted.length === 0 && this.isC && !attempt.withOldInline)
      return { withOldInline: true };
    return wanted.length > 0 ? { standIns: [...standIns, ...wanted] } : withHeader(attempt, messages);
  }

  private async compile(attempt: Attempt): Promise<Tried> {
    const {
      sources,
      standIns,
      dialect,
      sets: [names = new Set<string>()],
      withUsualHeaders,
    } = attempt;
    const { flags, headers } = this.isC ? C : CPP;
    const usual = withUsualHeaders ? headers.split(' ').map((name) => `#include <${name}>\n`) : [];
    const prelude = usual.join('') + standInCode(attempt, this.isC) + (this.added?.before ?? '');
    const folders = new Set(
      sources.filter((source) => !isUnit(source)).map(({ name }) => posix.dirname(name)),
    );
    const included = [...folders].flatMap((folder) => ['-idirafter', `./${folder}`]);
    const units = [...names].map((name) => `./${name}`);
    const options = [
      `-std=${dialect}`,
      ...included,
      ...(prelude ? ['-include', PRELUDE] : []),
      ...(attempt.withOldInline ? ['-fgnu89-inline'] : []),
      ...flags,
    ];
    const files = {
      ...Object.fromEntries(
        sources.map(({ name, text }) => [
          name,
          text + ((name === this.entry.name && this.added?.after) || ''),
        ]),
      ),
      ...(prelude && { [PRELUDE]: `#pragma GCC system_header\n${prelude}` }),
    };
    const windows = standIns.filter((name) => name !== WAIT_GUARD);
    const recipe = { options, units, given: this.given, files };
    const compiled = await linkRecipe(this.builder, this.tool, recipe);
    return {
      compiled: 'messages' in compiled ? { messages: compiled.messages.replace(ON_OUR_FLAGS, '') } : compiled,
      recipe,
      units: [...included, ...units],
      sources: withIncluded(
        sources.filter(({ name }) => names.has(name)),
        sources,
      ),
      notes: [
        ...attempt.notes,
        ...(windows.length > 0 ? [onlyOnWindows(windows)] : []),
        ...(withUsualHeaders
          ? [breach('Uses a standard name without the #include for it; the usual headers were added.')]
          : []),
      ],
    };
  }
}

export function compileProgram(
  builder: Builder,
  tool: Tool,
  entry: ParsedSource,
  sources: readonly ParsedSource[],
  flags: readonly string[],
  added?: Added,
): Promise<Tried> {
  return new Compilation(builder, tool, entry, flags, added).best(sources);
}
