/**
 * Decides whether loaded classes can serve case after case. They can when every class is one of these:
 * - constant: its static fields are final and hold nothing that can change, so it is initialised once;
 * - resettable: its initialiser only fills its own fields, from literals and the constants of enums, so running
 *   it before `main` cannot be told from running it on first use;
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
  SYNTHETIC,
  type Use,
  usesOf,
} from './class-file.ts';

const VALUE_TYPE = /^([BCDFIJSZ]|Ljava\/lang\/(String|Integer|Long|Double|Boolean|Character);)$/;
/** javac's own tables, which no source can name. */
const HIDDEN_TABLE = /^\$(VALUES|SwitchMap\$.*)$/;
/** Calls that touch only their arguments. None can call back: the only objects at hand are the JDK's and enums. */
const HARMLESS_CALLS = [
  /^java\/lang\/(Object|Enum|String|StringBuilder|Integer|Long|Double|Boolean|Character)\.(<init>|valueOf|append|toString)\((?!Ljava\/lang\/(Object|CharSequence);)/,
  /^java\/lang\/Class\.desiredAssertionStatus\(/,
  /^java\/util\/(\w*(List|Map|Set|Deque|Queue)|Arrays|Collections)\.(<init>|of|asList|add|put|fill|unmodifiable\w+)\((?!.*(Comparator|Ljava\/lang\/Class;))/,
  /^java\/util\/regex\/Pattern\.compile\(/,
  /^\[.*\.clone\(/,
];

type Program = ReadonlyMap<string, ClassFile>;

export const initialiserOf = (file: Pick<ClassFile, 'methods'>): Member | undefined =>
  file.methods.find(({ name }) => name === '<clinit>');
export const isEnum = (file: ClassFile): boolean => (file.flags & ENUM) !== 0;

/** The class's static fields, and for an enum the fields of its constants, bodies included. */
function lastingFields(file: ClassFile, program: Program): Member[] {
  if (!isEnum(file)) return file.fields.filter(({ flags }) => flags & STATIC);
  return [...program.values()]
    .filter((other) => other === file || other.parent === file.name)
    .flatMap(({ fields }) => fields);
}

/** The other enums that the initialiser takes constants from, or nothing when it touches anything else. */
function enumsNeededBy(home: ClassFile, program: Program): Set<ClassFile> | undefined {
  const needed = new Set<ClassFile>();
  const seen = new Set<Member>();
  const isContained = ({ opcode, owner, name, type }: Use): boolean => {
    const target = program.get(owner);
    if (!target)
      return (
        opcode >= OPCODES.firstCall && HARMLESS_CALLS.some((call) => call.test(`${owner}.${name}${type}`))
      );
    const own = target === home || (isEnum(home) && target.parent === home.name);
    if (!own) needed.add(target);
    if (opcode < OPCODES.firstCall) {
      // A field that the class does not declare is inherited, and so another class's.
      const field = target.fields.find((other) => other.name === name);
      return field !== undefined && (own || (opcode === OPCODES.getStatic && (field.flags & ENUM) !== 0));
    }
    if (!isEnum(target)) return false;
    if (`${name}${type}` === 'ordinal()I' || (name === 'values' && type.startsWith('()'))) return true;
    const called = target.methods.find((other) => other.name === name && other.type === type);
    return (
      own &&
      (name === '<init>' || name === '$values') &&
      called !== undefined &&
      staysContained(called, target)
    );
  };
  const staysContained = (method: Member, file: ClassFile): boolean => {
    if (seen.has(method)) return true;
    seen.add(method);
    return (method.code && usesOf(file, method.code))?.every(isContained) ?? false;
  };
  const initialiser = initialiserOf(home);
  return !initialiser || staysContained(initialiser, home) ? needed : undefined;
}

export function usesReflection({ references }: ClassFile): boolean {
  return [...references.values()].some(
    ({ owner, name }) => owner.startsWith('java/lang/reflect/') || name === 'forName',
  );
}

/** The classes to reset before each case, in order, or nothing when reuse cannot be shown to be clean. */
export function classesToReset(files: readonly ClassFile[], main?: ClassFile): ClassFile[] | undefined {
  const program = new Map(files.map((file) => [file.name, file]));
  const reset: ClassFile[] = [];
  const placed = new Map<ClassFile, boolean>();
  const holdsValue = ({ flags, name, type }: Member, home: ClassFile): boolean => {
    const held = program.get(type.slice(1, -1));
    const isConstantEnum = held !== undefined && isEnum(held) && (held === home || !reset.includes(held));
    return (
      (flags & FINAL) !== 0 &&
      (VALUE_TYPE.test(type) || isConstantEnum || ((flags & SYNTHETIC) !== 0 && HIDDEN_TABLE.test(name)))
    );
  };
  const place = (file: ClassFile): boolean => {
    // The body of an enum's constant goes with the enum.
    if (isEnum(file) && program.has(file.parent))
      return file.fields.every(({ flags }) => !(flags & STATIC)) && !initialiserOf(file);
    // Meeting a class again before it is placed means a cycle, whose result depends on who is used first.
    if (placed.has(file)) return placed.get(file) as boolean;
    placed.set(file, false);
    const needed = enumsNeededBy(file, program);
    if (needed ? ![...needed].every(place) : file !== main) return false;
    if (!needed || !lastingFields(file, program).every((field) => holdsValue(field, file))) {
      if (file.flags & INTERFACE) return false;
      reset.push(file);
    }
    placed.set(file, true);
    return true;
  };
  const order = files.toSorted((a, b) => Number(a === main) - Number(b === main));
  return !(main && isEnum(main)) && !files.some(usesReflection) && order.every(place) ? reset : undefined;
}
