/** The builds with AddressSanitizer and UndefinedBehaviorSanitizer, each ending the program at its first finding. */
import type { BuildKind } from '../../../model/program.ts';
import type { Tool } from '../../sandbox/executables.ts';
import type { Overhead } from '../../sandbox/limits.ts';
import type { Launch } from '../../sandbox/protocol.ts';
import type { Builder } from '../../toolchain/builder.ts';
import { link, type Recipe } from './compile.ts';
import type { CLanguage } from './flags.ts';
import { FRAME_FORMAT } from './hazards.ts';
import { PROBE } from './strict.ts';

export const SANITIZED_KINDS = ['wary', 'sanitized', 'zeroed'] as const satisfies BuildKind[];
export type SanitizedKind = (typeof SANITIZED_KINDS)[number];

const NEEDED = [
  '-O1',
  '-fsanitize=address,undefined,float-divide-by-zero,float-cast-overflow',
  '-fno-sanitize-recover=all',
  // An index past a vector's size may still be within its capacity.
  '-D_GLIBCXX_ASSERTIONS',
  // Older runtimes crash now and then where a kernel places programs very much at random.
  ...(process.platform === 'linux' ? ['-fno-pie', '-no-pie'] : []),
];
/** With it, reading a variable that was never set changes the answer. From GCC 12 on. */
const PATTERN = '-ftrivial-auto-var-init=pattern';
/** They start a quarter faster. Clang links them so anyway. */
const STATIC = ['-static-libasan', '-static-libubsan'];

/** What compilers define, or what does no harm in practice. Nobody is blamed for these. */
const HARMLESS = [
  'float-divide-by-zero', // gives infinity
  'shift-base', // 1 << 31
  'nonnull-attribute', // qsort(NULL, 0, ...)
  'vla-bound', // int a[n], for n = 0
  'pointer-overflow', // NULL + 0
  'alignment',
  'bool', // a copy of a struct that is partly set
  'enum',
];
const EXPLAINING = ['-g1', '-fno-omit-frame-pointer', `-fno-sanitize=${HARMLESS.join()}`];

/** A leak is no fault. */
const OPTIONS = 'detect_leaks=0:quarantine_size_mb=16:allocator_may_return_null=1:alloc_dealloc_mismatch=0';
const FRAMES = `stack_trace_format='${FRAME_FORMAT}'`;

export const SANITIZED_OVERHEAD: Overhead = { ms: 50, mib: 256 };

export function sanitizedLaunch(kind: SanitizedKind): Partial<Launch> {
  // Naming the frames of a report takes longer than many runs.
  if (kind === 'wary') return { mapsFreely: true, env: { ASAN_OPTIONS: `${OPTIONS}:symbolize=0` } };
  const fill = `max_malloc_fill_size=${2 ** 20}:malloc_fill_byte=${kind === 'zeroed' ? 0 : 0xbe}`;
  return {
    mapsFreely: true,
    env: {
      ASAN_OPTIONS: `${OPTIONS}:${fill}:${FRAMES}:handle_abort=1:malloc_context_size=0:print_legend=0`,
      UBSAN_OPTIONS: `${FRAMES}:print_stacktrace=1`,
    },
  };
}

/** The best that the compiler has; undefined where it has no sanitizers. */
export async function sanitizerFlags(
  builder: Builder,
  tool: Tool,
  language: CLanguage,
  kind: SanitizedKind,
  { units }: Recipe,
): Promise<string[] | undefined> {
  const best = await builder.once(`sanitizers for ${tool.path}`, async () => {
    for (const extra of [[PATTERN, ...STATIC], [PATTERN], STATIC, []]) {
      const flags = [...NEEDED, ...extra];
      if ('products' in (await link(builder, tool, ['-x', language, 'probe.c', ...flags], PROBE)))
        return flags;
    }
    return undefined;
  });
  if (!best || kind === 'wary') return best;
  return [
    ...best.map((flag) => (flag === PATTERN && kind === 'zeroed' ? flag.replace('pattern', 'zero') : flag)),
    ...EXPLAINING,
    // A global that several units may define is not guarded.
    ...(units.length === 1 ? ['-fno-common'] : []),
  ];
}

/** A sanitizer's own needs can overflow the stack, so that is no finding. Nor is a program's own `abort`. */
export function trippedIn(stderr: string): string | undefined {
  const [, place, undefinedBehaviour] =
    /(?:\.\/)?([^\s:]+:\d+):\d+: runtime error: (.{1,200})/.exec(stderr) ?? [];
  if (place) return `${place}: ${undefinedBehaviour}`;
  const address =
    /ERROR: AddressSanitizer: (?!stack-overflow|ABRT|failed|out.of.memory)((?:attempting )?[\w-]+)/;
  return (address.exec(stderr) ?? /include\/c\+\+\/.*(Assertion '.{1,200}' failed)/.exec(stderr))?.[1];
}
