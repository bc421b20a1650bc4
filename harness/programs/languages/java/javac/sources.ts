/** Works out which Java files belong together, so that other assignments in the same folder do no harm. */
import { posix } from 'node:path';
import { closingBrackets, holds, reads, wordsOf } from '../../../../source/code.ts';
import { type JavaType, javaTypes } from '../../../../source/java-types.ts';
import type { Grammar } from '../../../../source/syntax.ts';
import type { ParsedSource } from '../../../../source/tokens.ts';
import { IDIOM } from './idiom.ts';

export const GRAMMAR: Grammar = {
  name: 'java',
  idiom: IDIOM,
  literals: ['string_literal', 'character_literal'],
  // Java reads `\u0040` as `@` anywhere. A carriage return ends a comment, as a line feed does, without adding a line.
  decode: (text) =>
    text.replace(/\\\\|\\u+([\da-fA-F]{4})/g, (whole, code?: string) =>
      code === undefined ? whole : String.fromCharCode(Number.parseInt(code, 16)).replace('\n', '\r'),
    ),
};

export interface JavaSource extends ParsedSource {
  readonly packageName: string;
  readonly imports: readonly string[];
  readonly types: readonly JavaType[];
  readonly topLevel: readonly string[];
  /** The name that javac wants for the file. */
  readonly fileName: string;
  readonly hasMain: boolean;
  /** Its `main` stands in no class. */
  readonly isCompact: boolean;
  /** Names that it uses, and neither declares nor imports from the JDK. */
  readonly uses: ReadonlySet<string>;
  /** Its tokens but for the literals, with nothing between them. */
  readonly code: string;
}

const MAX_NAME_TOKENS = 60;

/** The dotted name after each `package`, or each `import`. */
function namesAfter({ tokens }: ParsedSource, keyword: string): string[] {
  return tokens.flatMap(({ text }, at) => {
    if (text !== keyword) return [];
    const rest = tokens.slice(at + 1, at + MAX_NAME_TOKENS).map((token) => token.text);
    return rest.slice(0, Math.max(0, rest.indexOf(';'))).join('') || [];
  });
}

function isCompact({ tokens }: ParsedSource): boolean {
  const braces = closingBrackets(tokens, '{}');
  for (let at = 0; at < tokens.length; at = (braces.get(at) ?? at) + 1) {
    if (tokens[at]?.text === '{' && !braces.has(at)) break;
    if (reads(tokens, at, 'void', 'main', '(')) return true;
  }
  return false;
}

export function outlineJava(source: ParsedSource): JavaSource {
  const types = javaTypes(source);
  const topLevel = types.filter(({ isTopLevel }) => isTopLevel);
  const imports = namesAfter(source, 'import');
  const uses = wordsOf(source);
  for (const { name } of types) uses.delete(name);
  for (const name of imports) if (/^javax?\./.test(name)) uses.delete(name.split('.').at(-1) as string);
  const stem = posix.parse(source.name).name;
  const compact = isCompact(source);
  const publicType = compact ? undefined : topLevel.find(({ keywords }) => keywords.includes('public'));
  return {
    ...source,
    packageName: namesAfter(source, 'package')[0] ?? '',
    imports,
    types,
    topLevel: topLevel.map(({ name }) => name),
    fileName: `${publicType?.name ?? (/^[A-Za-z_]\w*$/.test(stem) ? stem : 'Main')}.java`,
    hasMain: holds(source, 'void', 'main', '('),
    isCompact: compact,
    uses,
    code: source.tokens.map(({ kind, text }) => (kind === 'literal' ? '' : text)).join(''),
  };
}

export function qualified({ packageName }: JavaSource, name: string): string {
  return packageName === '' ? name : `${packageName}.${name}`;
}

/** Without the files that declare a type which the assignment provides. */
export function withoutCopies(sources: readonly JavaSource[], provided: readonly JavaSource[]): JavaSource[] {
  const typesIn = (source: JavaSource): string[] => source.topLevel.map((name) => qualified(source, name));
  const taken = new Set(provided.flatMap(typesIn));
  return sources.filter((source) => !typesIn(source).some((type) => taken.has(type)));
}

function distance(first: string, second: string): number {
  return posix
    .relative(`/${posix.dirname(first)}`, `/${posix.dirname(second)}`)
    .split('/')
    .filter(Boolean).length;
}

/** The entry and all that it needs. A package's other folders count only when `wide`. */
export function neededBy(entry: JavaSource, all: readonly JavaSource[], wide: boolean): JavaSource[] {
  const needed = [entry];
  for (const user of needed) {
    const visible = all
      .filter(({ name, packageName }) =>
        packageName === user.packageName
          ? wide || distance(user.name, name) === 0
          : packageName !== '' && user.code.includes(`${packageName}.`),
      )
      .sort((a, b) => distance(user.name, a.name) - distance(user.name, b.name));
    for (const name of new Set(
      visible.flatMap(({ topLevel }) => topLevel).filter((name) => user.uses.has(name)),
    )) {
      const owners = visible.filter(({ topLevel }) => topLevel.includes(name));
      for (const packageName of new Set(owners.map((owner) => owner.packageName))) {
        const rivals = all.filter(
          (other) => other.packageName === packageName && other.topLevel.includes(name),
        );
        if (rivals.some((rival) => needed.includes(rival))) continue;
        const near = owners.filter((owner) => owner.packageName === packageName);
        const nearest = near.filter(
          (owner) => distance(user.name, owner.name) === distance(user.name, near[0]?.name ?? ''),
        );
        needed.push(
          nearest.find((owner) => posix.parse(owner.name).name === name) ?? (near[0] as JavaSource),
        );
      }
    }
    // javac rejects `import tools.*` when it sees nothing of that package, even if nothing of it is used.
    for (const imported of user.imports.filter((name) => name.endsWith('.*'))) {
      const isIn = ({ packageName }: JavaSource): boolean => `${packageName}.*` === imported;
      if (!needed.some(isIn)) needed.push(...visible.filter(isIn).slice(0, 1));
    }
  }
  return needed;
}
