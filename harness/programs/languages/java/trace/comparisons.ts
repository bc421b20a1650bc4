/** Hands a copy of the operands of each comparison to assets/Compared.java. The comparison itself stays as it is. */
import { type ClassFile, ENUM, type Member, type Reference } from '../jvm/class-file.ts';
import { type Instruction, OP } from '../jvm/code.ts';
import { u2 } from '../jvm/insert.ts';
import { numberTest } from './operands.ts';
import type { Probes } from './probes.ts';

const OBJECTS = 'Ljava/lang/Object;Ljava/lang/Object;';
/** As in Compared.java. */
const MAX_MEMBERS = 16;
const MAX_LABELS = 128;
const STORE = OP.istore - OP.iload;

/** Calls with two operands on top of the stack, the method of `Compared` for them, its operands, and how many sites it needs. */
const CALLS: readonly (readonly [call: RegExp, name: string, operands: string, sites?: number])[] = [
  [/^java\/lang\/String\.(equals|compareTo)IgnoreCase\(/, 'ignoringCase', OBJECTS],
  [/^java\/lang\/String\.startsWith\(L[^;]*;\)/, 'start', OBJECTS],
  [/^java\/lang\/String\.endsWith\(/, 'end', OBJECTS],
  [/^java\/lang\/String\.(contains|indexOf|lastIndexOf)\(L[^;]*;\)/, 'part', OBJECTS],
  [/^java\/lang\/String\.(indexOf|lastIndexOf)\(I\)/, 'letters', 'Ljava/lang/Object;I', MAX_MEMBERS],
  [/^java\/lang\/\w+\.(equals|contentEquals|compareTo)\(L[^;]*;\)/, 'objects', OBJECTS],
  [/^java\/math\/\w+\.(equals|compareTo)\(|^java\/util\/Objects\.equals\(/, 'objects', OBJECTS],
  [/^java\/lang\/\w+\.(compare|max|min)\((II|CC|SS|BB)\)/, 'ints', 'II'],
  [/^java\/lang\/\w+\.(compare|max|min)\(JJ\)/, 'longs', 'JJ'],
  [/^java\/lang\/\w+\.(compare|max|min)\(FF\)/, 'floats', 'FF'],
  [/^java\/lang\/\w+\.(compare|max|min)\(DD\)/, 'doubles', 'DD'],
  [
    /^java\/util\/\w+\.((contains|containsKey|get|indexOf)\(Ljava\/lang\/Object;\)|getOrDefault\()/,
    'members',
    OBJECTS,
    MAX_MEMBERS,
  ],
];

const signatureOf = (reference: Reference | undefined): string =>
  reference ? `${reference.owner}.${reference.name}${reference.type}` : '';

class Comparisons {
  private readonly instructions: readonly Instruction[];
  private readonly givesNumber: (index: number) => boolean;
  /** Up to this offset, the code is javac's own for a switch on strings. */
  private generatedTo = -1;

  constructor(
    private readonly probes: Probes,
    method: Member,
    private readonly program: ReadonlyMap<string, ClassFile>,
  ) {
    this.instructions = probes.code.instructions;
    this.givesNumber = numberTest(method, probes.code);
  }

  probeFor(instruction: Instruction, index: number): number[] | undefined {
    const { at, opcode, labels, reference } = instruction;
    if (at <= this.generatedTo) return undefined;
    if (labels) return this.forSwitch(instruction, labels, index);
    if (reference) return this.forStringSwitch(instruction, index) ?? this.forCall(at, reference);
    if (opcode < OP.lcmp || opcode > OP.ifAcmpne) return undefined;
    if (opcode === OP.lcmp) return this.pair(at, 'longs', 'JJ');
    if (opcode <= OP.fcmpg) return this.pair(at, 'floats', 'FF');
    if (opcode <= OP.dcmpg) return this.pair(at, 'doubles', 'DD');
    if (opcode <= OP.ifle)
      return this.givesNumber(index - 1)
        ? [OP.dup, OP.iconst0, ...this.probes.compare(at, 'ints', 'II')]
        : undefined;
    return opcode <= OP.ifIcmple ? this.pair(at, 'ints', 'II') : this.pair(at, 'objects', OBJECTS);
  }

  /** Runs code with the top of the stack set aside in a spare variable. */
  private aside(load: number, code: (restore: number[]) => number[]): number[] {
    const slot = u2(this.probes.code.maxLocals);
    const restore = [OP.wide, load, ...slot];
    return [OP.wide, load + STORE, ...slot, ...code(restore), ...restore];
  }

  private pair(at: number, name: string, operands: string, sites?: number): number[] {
    const call = this.probes.compare(at, name, operands, sites);
    if (operands !== 'JJ' && operands !== 'DD') return [OP.dup2, ...call];
    return this.aside(operands === 'JJ' ? OP.lload : OP.dload, (right) => [OP.dup2, ...right, ...call]);
  }

  /** The top of the stack against each of the constants that these pieces of code push. */
  private against(
    at: number,
    constants: readonly Iterable<number>[],
    name: string,
    operands: string,
  ): number[] {
    return constants
      .slice(0, MAX_LABELS)
      .flatMap((constant) => [OP.dup, ...constant, ...this.probes.compare(at, name, operands)]);
  }

  private forCall(at: number, reference: Reference): number[] | undefined {
    const { owner, name, type } = reference;
    if (name === 'valueOf' && type === `(Ljava/lang/String;)L${owner};`) {
      const constants = this.program.get(owner)?.fields.filter(({ flags }) => flags & ENUM) ?? [];
      const names = constants.map((field) => [OP.ldcWide, ...u2(this.probes.constants.string(field.name))]);
      return this.against(at, names, 'objects', OBJECTS);
    }
    const signature = signatureOf(reference);
    const found = CALLS.find(([call]) => call.test(signature));
    if (!found) return undefined;
    const probe = this.pair(at, found[1], found[2], found[3]);
    return name === 'getOrDefault' ? this.aside(OP.aload, () => probe) : probe;
  }

  /** The numbers behind a switch on enums or patterns are javac's, and mean nothing in an input. */
  private forSwitch({ at, targets }: Instruction, labels: readonly number[], index: number): number[] {
    const { opcode } = this.instructions[index - 1] ?? {};
    const source = this.instructions[index - (opcode === OP.iaload ? 2 : 1)];
    if (opcode === OP.invokeDynamic || source?.reference?.name === 'ordinal') return [];
    const written = labels.filter((_, place) => targets[place + 1] !== targets[0]);
    const constants = written.slice(0, MAX_LABELS).map((label) => this.probes.push(label));
    return this.against(at, constants, 'ints', 'II');
  }

  /** javac sets a variable to -1, switches on the hash code, tries `equals` to set the variable, and switches on that. */
  private forStringSwitch({ at, reference }: Instruction, index: number): number[] | undefined {
    const next = this.instructions[index + 1];
    if (!next?.labels || this.instructions[index - 3]?.opcode !== OP.iconstM1) return undefined;
    if (signatureOf(reference) !== 'java/lang/String.hashCode()I') return undefined;
    const end = this.instructions.findIndex((other) => other.at === next.targets[0]);
    this.generatedTo = this.instructions[end + 1]?.at ?? at;
    const loads = this.instructions
      .slice(index, end)
      .filter(({ opcode }) => opcode === OP.ldc || opcode === OP.ldcWide);
    return this.against(
      at,
      loads.map(({ bytes }) => bytes),
      'objects',
      OBJECTS,
    );
  }
}

export function probeComparisons(
  probes: Probes,
  method: Member,
  program: ReadonlyMap<string, ClassFile>,
): void {
  const comparisons = new Comparisons(probes, method, program);
  for (const [index, instruction] of probes.code.instructions.entries()) {
    const probe = comparisons.probeFor(instruction, index);
    if (probe) probes.before.set(instruction.at, probe);
  }
}
