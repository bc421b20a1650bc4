/** Works out which Java files belong together, so that other assignments in the same folder do no harm. */
import { posix } from 'node:path';
import { bareCode, type Source } from '../../source/source.ts';

export interface JavaSource extends Source {
  readonly packageName: string;
  readonly topLevel: readonly string[];
  /** The name that javac wants for the file. */
  readonly fileName: string;
  readonly hasMain: boolean;
  /** Names that it uses, and neither declares nor imports from the JDK. */
  readonly uses: ReadonlySet<string>;
  readonly code: string;
}

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const BRACE_OR_TYPE =
  /[{}]|(\bpublic\s+(?:[\w-]+\s+){0,3})?(?<![.\w])@?(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

export function parseJava(source: Source): JavaSource {
  const code = bareCode(source);
  const uses = new Set(code.match(NAME));
  const topLevel: string[] = [];
  let publicType: string | undefined;
  let depth = 0;
  for (const [token, isPublic, name] of code.matchAll(BRACE_OR_TYPE)) {
    if (name === undefined) depth += token === '{' ? 1 : -1;
    else uses.delete(name);
    if (name === undefined || depth !== 0) continue;
    topLevel.push(name);
    if (isPublic) publicType ??= name;
  }
  for (const [, name] of code.matchAll(/\bimport\s+javax?\.[\w.]*\.(\w+)\s*;/g)) uses.delete(name as string);
  const stem = posix.parse(source.name).name;
  return {
    ...source,
    packageName: /\bpackage\s+([^;\s][^;]{0,400});/.exec(code)?.[1]?.replace(/\s/g, '') ?? '',
    topLevel,
    fileName: `${publicType ?? (/^[A-Za-z_]\w*$/.test(stem) ? stem : 'Main')}.java`,
    hasMain: /\bvoid\s+main\s*\(/.test(code),
    uses,
    code,
  };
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
    for (const [, imported] of user.code.matchAll(/\bimport\s+([\w.]+)\.\*/g)) {
      const isIn = ({ packageName }: JavaSource): boolean => packageName === imported;
      if (!needed.some(isIn)) needed.push(...visible.filter(isIn).slice(0, 1));
    }
  }
  return needed;
}
