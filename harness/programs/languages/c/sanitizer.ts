/** The sanitized build: AddressSanitizer and UndefinedBehaviorSanitizer, each ending the program at its first finding. */
import type { Tool } from '../../sandbox/executables.ts';
import type { Overhead } from '../../sandbox/limits.ts';
import type { Launch } from '../../sandbox/protocol.ts';
import type { Builder } from '../../toolchain/builder.ts';
import { link } from './compile.ts';
import type { CLanguage } from './flags.ts';
import { PROBE } from './strict.ts';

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

export const SANITIZED: { readonly launch: Partial<Launch>; readonly overhead: Overhead } = {
  launch: {
    mapsFreely: true,
    // A leak is no fault, and naming the frames of a trace takes longer than many runs.
    env: {
      ASAN_OPTIONS:
        'detect_leaks=0:symbolize=0:quarantine_size_mb=16:allocator_may_return_null=1:alloc_dealloc_mismatch=0',
    },
  },
  overhead: { ms: 50, mib: 256 },
};

/** The best that the compiler has; undefined where it has no sanitizers. */
export function sanitizerFlags(
  builder: Builder,
  tool: Tool,
  language: CLanguage,
): Promise<string[] | undefined> {
  return builder.once(`sanitizers for ${tool.path}`, async () => {
    for (const extra of [[PATTERN, ...STATIC], [PATTERN], STATIC, []]) {
      const flags = [...NEEDED, ...extra];
      if ('products' in (await link(builder, tool, ['-x', language, 'probe.c', ...flags], PROBE)))
        return flags;
    }
    return undefined;
  });
}

/** A sanitizer's own needs can overflow the stack, so that is no finding. */
export function trippedIn(stderr: string): string | undefined {
  const [, place, undefinedBehaviour] =
    /(?:\.\/)?([^\s:]+:\d+):\d+: runtime error: (.{1,200})/.exec(stderr) ?? [];
  if (place) return `${place}: ${undefinedBehaviour}`;
  const address = /ERROR: AddressSanitizer: (?!stack-overflow|failed|out.of.memory)((?:attempting )?[\w-]+)/;
  return (address.exec(stderr) ?? /include\/c\+\+\/.*(Assertion '.{1,200}' failed)/.exec(stderr))?.[1];
}
