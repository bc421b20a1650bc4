import { installationOf, onPath, outputOfTool } from '../../sandbox/executables.ts';
import type { Feature } from '../../toolchain/releases.ts';
import type { ToolKind } from '../../toolchain/tools.ts';

/** Releases are GCC's. Clang gains the same features about three numbers later. */
const CLANG_LEAD = 3;

function compiler(name: string, clang: string, label: string): ToolKind {
  return {
    name,
    label,
    commands: [name],
    executable: new RegExp(`^(${name}|${clang})(-\\d+)?$`.replaceAll('++', '\\+\\+')),
    usual: () => onPath(name) ?? onPath(clang),
    homes: () => ['/opt/rh/gcc-toolset-*/root/usr', '/opt/homebrew/opt/gcc*', '/usr/local/opt/gcc*'],
    async inspect(path) {
      const version = (await outputOfTool(path, '--version')).split('\n')[0] as string;
      // clang++ is a link to clang, and tells the language by the name that it is called by.
      return { path, version, folders: [...installationOf(path), path] };
    },
    releaseOf: ({ version }) =>
      Number(/ (\d+)\.\d/.exec(version.replace(/\(.*?\)/g, ''))?.[1] ?? 0) -
      (version.includes('clang') ? CLANG_LEAD : 0),
    releaseName: (release) => `GCC ${release}`,
    installAdvice: () =>
      `Install it with \`sudo apt install ${name}\` on Debian or Ubuntu; on macOS, \`xcode-select --install\`; on Windows, use WSL.`,
  };
}

export const GCC: ToolKind = compiler('gcc', 'clang', 'C');
export const GXX: ToolKind = compiler('g++', 'clang++', 'C++');

const noHeader = (names: string): RegExp => new RegExp(`fatal error: '?(${names})(: No such|' file not)`);
const noMember = (names: string, of: string): RegExp =>
  new RegExp(
    `error: .(${names}). (is not a member of|has not been declared in|in namespace) .std${of}[^:\\w]`,
  );

/** An error quotes its line, after a bar. */
export const NEWER_C: readonly Feature[] = [
  [13, /error: .(nullptr|nullptr_t|typeof_unqual). undeclared|\| +(static )?constexpr \w/],
  [13, /\| +(typedef )?enum( \w+)? ?: ?\w/, 'unparsed'],
  [14, noHeader('stdbit\\.h|stdckdint\\.h')],
  [14, /\|.*\b_BitInt ?\(/, 'unparsed'],
  [15, /invalid preprocessing directive #embed/, 'unparsed'],
];

export const NEWER_CPP: readonly Feature[] = [
  [10, noHeader('ranges|span|concepts|compare|numbers')],
  [12, noHeader('expected|spanstream')],
  [13, noHeader('format|stdfloat')],
  [13, noMember('v?format|format_to', '')],
  [
    13,
    noMember(
      'zip|zip_transform|enumerate|chunk|chunk_by|slide|stride|adjacent|pairwise|cartesian_product|repeat|join_with',
      '(::ranges)?::views',
    ),
  ],
  [13, noMember('contains|fold_left|fold_right|fold_left_first|iota|find_last', '::ranges')],
  [14, noHeader('print|generator')],
  [14, noMember('print|println', '')],
  [14, noMember('to', '::ranges')],
  [14, /\|.*\( ?this (const )?\w+[ &]/, 'unparsed'],
  [15, noHeader('flat_map|flat_set')],
  [16, noHeader('mdspan|inplace_vector')],
];
