/**
 * Decides whether loaded classes can serve case after case. They can when every class is one of these:
 * - constant: its static fields are final and hold nothing that can change, so it is initialised once;
 * - resettable: its initialiser only fills its own fields, so running it early cannot be told from running it late;
 * - the main class, whose initialiser a new JVM runs first too.
 */
import {
  type ClassFile,
  ENUM,
  FINAL,
  INTERFACE,
  type Member,
  OPCODES,
  STATIC,
  usesOf,
} from './class-file.ts';

const VALUE_TYPE = /^([BCDFIJSZ]|Ljava\/lang\/(String|Integer|Long|Double|Boolean|Character);)$/;
/** javac's own tables, which no source can name. */
const HIDDEN_TABLE = /^\$(VALUES|SwitchMap\$.*)$/;
const SYNTHETIC = 0x1000;
const HARMLESS_CALL = new RegExp(
  `^(${[
    String.raw`java/lang/(Object|Enum|String|StringBuilder|Integer|Long|Double|Boolean|Character)\.(<init>|valueOf|append|toString)`,
    String.raw`java/lang/Class\.desiredAssertionStatus`,
    String.raw`java/util/(\w*(List|Map|Set|Deque|Queue)|Arrays|Collections)\.(<init>|of|asList|add|put|fill|unmodifiable\w+)`,
    String.raw`java/util/regex/Pattern\.compile`,
    String.raw`\[.*\.clone`,
  ].join('|')})$`,
);

type Program = ReadonlyMap<string, ClassFile>;

const staticFields = (file: ClassFile): Member[] =>
  file.fields.filter(({ flags, isConstant }) => flags & STATIC && !isConstant);
export const initialiserOf = (file: ClassFile): Member | undefined =>
  file.methods.find(({ name }) => name === '<clinit>');
const isEnum = (file: ClassFile | undefined): boolean => ((file?.flags ?? 0) & ENUM) !== 0;

/** Every enum has to pass this, so a field may hold a constant of any of them. */
function holdsOnlyValues(file: ClassFile, program: Program): boolean {
  return (isEnum(file) ? file.fields : staticFields(file)).every(
    ({ flags, name, type }) =>
      flags & FINAL &&
      (VALUE_TYPE.test(type) ||
        (flags & SYNTHETIC && HIDDEN_TABLE.test(name)) ||
        isEnum(program.get(type.slice(1, -1)))),
  );
}

/** Whether running the method, as part of initialising `home`, touches nothing but `home` and enums. */
function keepsToItself(
  method: Member | undefined,
  file: ClassFile,
  home: ClassFile,
  program: Program,
  seen: Set<Member>,
): boolean {
  if (method === undefined || seen.has(method)) return method !== undefined;
  seen.add(method);
  const uses = method.code && usesOf(file, method.code);
  return (
    uses?.every(({ opcode, owner, name, type }) => {
      const target = program.get(owner);
      if (opcode === OPCODES.putStatic) return target === home;
      if (opcode === OPCODES.getStatic) {
        // Two enums that use each other would depend on which is met first; an inherited field is another class's.
        const mayRead = target === home || (isEnum(target) && !isEnum(home));
        return mayRead && target?.fields.some((field) => field.name === name);
      }
      if (opcode < OPCODES.firstCall) return true;
      if (target === undefined)
        return (
          HARMLESS_CALL.test(`${owner}.${name}`) && !(isEnum(home) && type.startsWith('(Ljava/lang/Object;'))
        );
      if (!isEnum(target)) return false;
      if (name === 'ordinal' && type === '()I') return true;
      if (name === 'values' && type.startsWith('()')) return target === home || !isEnum(home);
      const called = target.methods.find((other) => other.name === name && other.type === type);
      return (name === '<init>' || name === '$values') && keepsToItself(called, target, home, program, seen);
    }) ?? false
  );
}

/** The classes to reset before each case, or nothing when reuse cannot be shown to be clean. */
export function classesToReset(files: readonly ClassFile[], main: ClassFile): Set<ClassFile> | undefined {
  if (
    files.some((file) =>
      [...file.references.values()].some(
        ({ owner, name }) => owner.startsWith('java/lang/reflect/') || name === 'forName',
      ),
    )
  ) {
    return undefined;
  }
  const program = new Map(files.map((file) => [file.name, file]));
  const reset = new Set<ClassFile>();
  for (const file of files) {
    const initialiser = initialiserOf(file);
    const contained = !initialiser || keepsToItself(initialiser, file, file, program, new Set());
    if (contained && holdsOnlyValues(file, program)) continue;
    if (file.flags & (ENUM | INTERFACE) || !(contained || file === main)) return undefined;
    reset.add(file);
  }
  return reset;
}
