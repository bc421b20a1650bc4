import { onPath, outputOfTool, toolAt } from '../../sandbox/executables.ts';
import type { Feature } from '../../toolchain/releases.ts';
import type { LibraryFeature } from '../../toolchain/scripts.ts';
import type { ToolKind } from '../../toolchain/tools.ts';

/** Its releases are counted by the number after `3.`. */
export const PYTHON_3: ToolKind = {
  name: 'python',
  label: 'Python',
  commands: ['python3', 'python'],
  executable: /^python3(\.\d+)?$/,
  usual: () => onPath('python3') ?? onPath('python'),
  homes: () => [
    `${process.env.PYENV_ROOT ?? '~/.pyenv'}/versions/*`,
    '~/.local/share/uv/python/*',
    '/Library/Frameworks/Python.framework/Versions/*',
  ],
  async inspect(launcher) {
    // The interpreter behind a version manager's script starts many times faster than the script.
    const answer = await outputOfTool(
      launcher,
      '-ISc',
      'import sys; print(sys.executable); print(sys.version.split()[0])',
    );
    const [path = '', version = ''] = answer.split(/\r?\n/);
    return version.startsWith('3.') ? toolAt(path, version) : undefined;
  },
  releaseOf: ({ version }) => Number.parseInt(version.slice(2), 10),
  releaseName: (release) => `Python 3.${release}`,
  installAdvice: () =>
    'Install it with `sudo apt install python3` on Debian or Ubuntu, or `brew install python` on macOS.',
};

/** A syntax error quotes its line. */
export const NEWER_SYNTAX: readonly Feature[] = [
  [10, /^ +match\b.*:\n.*\nSyntaxError/m],
  [11, /^ +except ?\*/m],
  [12, /^ +(type \w+ ?[[=]|(async )?(def|class) \w+\[)/m],
  [12, /^SyntaxError: f-string(: (unmatched|expecting '\}'|unterminated)| expression part cannot)/m],
  [
    12,
    /^ +.{0,400}\br?fr?(["'])[^"'\n]{0,400}\{([^{}\n]{0,400}\1|\n).*\n(.*\n)?SyntaxError: (invalid syntax|unterminated|unexpected char)/im,
  ],
  [14, /^ +.{0,400}[(=,] ?t["'].*\n.*\nSyntaxError: invalid syntax/m],
  [14, /^ +except [\w.]+(, ?[A-Z][\w.]*)+ ?:/m],
];

const ADDED: Readonly<Record<number, string>> = {
  9: 'graphlib zoneinfo functools.cache math.lcm str.removeprefix str.removesuffix',
  10: 'itertools.pairwise int.bit_count typing.TypeAlias typing.TypeGuard typing.ParamSpec',
  11: 'tomllib enum.StrEnum typing.Self typing.Never typing.assert_never typing.NotRequired math.cbrt math.exp2 datetime.UTC',
  12: 'itertools.batched typing.override math.sumprod random.binomialvariate int.is_integer',
  13: 'copy.replace math.fma typing.ReadOnly typing.TypeIs typing.NoDefault warnings.deprecated',
  14: 'annotationlib heapq.heapify_max heapq.heappush_max heapq.heappop_max heapq.heapreplace_max functools.Placeholder',
};

function complaintAbout(owner: string, member: string | undefined): RegExp {
  if (member === undefined) return new RegExp(`No module named '${owner}'`);
  return new RegExp(
    `import name '${member}' from '${owner}'|'${owner}' (object )?has no attribute '${member}'`,
  );
}

export const NEWER_LIBRARY: readonly LibraryFeature[] = Object.entries(ADDED).flatMap(([release, names]) =>
  names.split(' ').map((name): LibraryFeature => {
    const [owner = '', member] = name.split('.');
    return [Number(release), member ?? owner, complaintAbout(owner, member)];
  }),
);
