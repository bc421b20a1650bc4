/** Required Java classes, parents and methods. */

import type { RequiredClass } from '../../model/rubric.ts';
import type { JavaType } from '../../source/java-types.ts';
import type { RubricFinding } from './result.ts';

/** The library is not read, but its exceptions can be told by name. */
function libraryParents(name: string): string[] {
  if (name === 'Exception' || name.endsWith('Error')) return ['Throwable'];
  return name.endsWith('Exception') ? ['Exception'] : [];
}

function shortfalls(type: JavaType, wanted: RequiredClass, byName: ReadonlyMap<string, JavaType>): string[] {
  const above = new Set(type.parents);
  for (const name of above)
    for (const next of byName.get(name)?.parents ?? libraryParents(name)) above.add(next);
  const methods = [...type.methods, ...[...above].flatMap((name) => byName.get(name)?.methods ?? [])];
  return [
    ...wanted.parents
      .filter((name) => !above.has(name))
      .map((name) => `does not extend or implement ${name}`),
    ...wanted.methods.filter((name) => !methods.includes(name)).map((name) => `has no method ${name}`),
  ];
}

function describe({ name, parents, methods }: RequiredClass): string {
  if (name !== undefined) return `There is no class, interface or enum named ${name}.`;
  const wants = [
    ...parents.map((parent) => `extends or implements ${parent}`),
    ...methods.map((method) => `has a method ${method}`),
  ];
  return `No class ${wants.join(' and ')}.`;
}

/** Each name, parent and method that is asked for counts the same. */
export function checkStructure(
  types: readonly JavaType[],
  classes: readonly RequiredClass[],
): { earned: number; findings: RubricFinding[] } {
  const byName = new Map(types.map((type) => [type.name, type]));
  const findings: RubricFinding[] = [];
  let [asked, missed] = [0, 0];
  for (const wanted of classes) {
    const demands = Number(wanted.name !== undefined) + wanted.parents.length + wanted.methods.length;
    const [best] = types
      .filter(({ name }) => name === (wanted.name ?? name))
      .map((type) => ({ type, lacks: shortfalls(type, wanted, byName) }))
      .sort((first, second) => first.lacks.length - second.lacks.length);
    asked += demands;
    if (!best || best.lacks.length === demands) {
      missed += demands;
      findings.push({ file: null, line: null, message: describe(wanted) });
    } else {
      const { name, file, line } = best.type;
      missed += best.lacks.length;
      findings.push(...best.lacks.map((lack) => ({ file, line, message: `${name} ${lack}.` })));
    }
  }
  return { earned: 1 - missed / asked, findings };
}
