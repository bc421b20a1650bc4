/** Tells numbers from truth values, which the JVM keeps alike. A wrong guess costs a record, and changes no run. */
import { type Member, STATIC } from '../jvm/class-file.ts';
import { type Code, type Instruction, OP } from '../jvm/code.ts';

/** Their results say how a comparison went, or which case of a switch fits. */
const VERDICTS = /^(compare|compareTo|compareToIgnoreCase|ordinal)$/;
const NO_NUMBERS: readonly number[] = [
  OP.iconst0,
  OP.iconst1,
  OP.baload,
  OP.instanceOf,
  OP.invokeDynamic,
  OP.goto,
];
const BITWISE: readonly number[] = [OP.iand, OP.ior, OP.ixor];

/** `long` is the form with an operand, and `first` the one for slot 0. */
function slotOf({ opcode, bytes }: Instruction, long: number, first: number): number | undefined {
  if (opcode === long) return bytes[1];
  return opcode >= first && opcode < first + 4 ? opcode - first : undefined;
}

function numericParameters({ flags, type }: Member): Set<number> {
  const slots = new Set<number>();
  let slot = flags & STATIC ? 0 : 1;
  for (const [parameter] of type.slice(1, type.indexOf(')')).matchAll(/\[*(L[^;]*;|.)/g)) {
    if (/^[BCIS]$/.test(parameter)) slots.add(slot);
    slot += /^[DJ]$/.test(parameter) ? 2 : 1;
  }
  return slots;
}

/** Gives a test of whether the instruction of an index leaves a number on the stack. */
export function numberTest(method: Member, { instructions }: Code): (index: number) => boolean {
  const slots = numericParameters(method);
  const givesNumber = (index: number): boolean => {
    const instruction = instructions[index];
    if (!instruction) return false;
    const { opcode, reference } = instruction;
    if (reference) return /(^|\))[BCIS]$/.test(reference.type) && !VERDICTS.test(reference.name);
    const slot = slotOf(instruction, OP.iload, OP.iload0);
    if (slot !== undefined) return slots.has(slot);
    if (BITWISE.includes(opcode)) return givesNumber(index - 1) || givesNumber(index - 2);
    return !NO_NUMBERS.includes(opcode) && (opcode < OP.lcmp || opcode > OP.dcmpg);
  };
  for (const [index, instruction] of instructions.entries()) {
    const slot = slotOf(instruction, OP.istore, OP.istore0);
    if (slot !== undefined && givesNumber(index - 1)) slots.add(slot);
    if (instruction.opcode === OP.iinc) slots.add(instruction.bytes.readUInt8(1));
  }
  return givesNumber;
}
