import { reads, wordsOf } from '../../../source/code.ts';
import type { Grammar } from '../../../source/syntax.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { NODE, outputOfTool, toolAt } from '../../sandbox/executables.ts';
import type { Feature } from '../../toolchain/releases.ts';
import type { LibraryFeature } from '../../toolchain/scripts.ts';
import type { ToolKind } from '../../toolchain/tools.ts';
import { IDIOM } from './idiom.ts';

export const GRAMMAR: Grammar = {
  name: 'javascript',
  literals: ['string', 'template_string', 'regex'],
  idiom: IDIOM,
};

export const NODE_JS: ToolKind = {
  name: 'node',
  label: 'JavaScript',
  commands: ['node'],
  executable: /^node$/,
  usual: () => NODE.path,
  homes: () => [
    `${process.env.NVM_DIR ?? '~/.nvm'}/versions/node/*`,
    '~/.local/share/fnm/node-versions/*/installation',
    '~/.volta/tools/image/node/*',
    '/opt/homebrew/opt/node*',
  ],
  async inspect(launcher) {
    if (launcher === NODE.path) return NODE;
    const answer = await outputOfTool(launcher, '-p', 'process.execPath + "\\n" + process.versions.node');
    const [path = '', version = ''] = answer.split(/\r?\n/);
    return toolAt(path, version);
  },
  releaseOf: ({ version }) => Number.parseInt(version, 10),
  releaseName: (release) => `Node.js ${release}`,
  installAdvice: () => 'Install Node.js 20 or later.',
};

/** A syntax error quotes its line. */
export const NEWER_SYNTAX: readonly Feature[] = [
  [23, /Invalid regular expression: .*\(\?(?=[-ims])[ims]*-?[ims]*:.*Invalid group/],
  [24, /^[ \t]*(await )?using \w+ ?=/m],
];

const SET_METHODS =
  'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom';
const ITERATOR_METHODS = 'map filter take drop flatMap reduce toArray forEach some every find';

const missing = (release: number, name: string): LibraryFeature => [
  release,
  name.split('.').at(-1) as string,
  new RegExp(`\\b${name} is not (a function|defined)`),
];

export const NEWER_LIBRARY: readonly LibraryFeature[] = [
  ...['Object.groupBy', 'Map.groupBy'].map((name) => missing(21, name)),
  ...['Array.fromAsync', 'Promise.withResolvers', 'Iterator', 'globSync'].map((name) => missing(22, name)),
  ...SET_METHODS.split(' ').map((name): LibraryFeature => [22, `Set.${name}`, missing(22, name)[2]]),
  [
    22,
    'Iterator.helper',
    new RegExp(
      `\\.(keys|values|entries|matchAll)\\(\\.\\.\\.\\)\\.(${ITERATOR_METHODS.replaceAll(' ', '|')}) is not a function`,
    ),
  ],
  missing(23, 'Promise.try'),
  ...['RegExp.escape', 'Error.isError', 'Math.f16round', 'Float16Array'].map((name) => missing(24, name)),
];

/** The words by which `NEWER_LIBRARY` knows its features. A `union` may also be the program's own. */
export function featureWords(source: ParsedSource): string[] {
  const { tokens } = source;
  const called = tokens.flatMap(({ text }, at) => (tokens[at - 1]?.text === '.' ? { text, at } : []));
  const isDefined = (name: string): boolean =>
    tokens.some(
      ({ text }, at) => text === name && tokens[at - 1]?.text !== '.' && tokens[at + 1]?.text === '(',
    );
  const words = wordsOf(source);
  const ofSets = SET_METHODS.split(' ').filter(
    (name) => words.has('Set') && words.has(name) && !isDefined(name),
  );
  const helps = called.some(
    ({ text, at }) =>
      (/^(keys|values|entries)$/.test(text) && reads(tokens, at + 1, '(', ')', '.')) || text === 'matchAll',
  );
  return [...words, ...ofSets.map((name) => `Set.${name}`), ...(helps ? ['Iterator.helper'] : [])];
}
