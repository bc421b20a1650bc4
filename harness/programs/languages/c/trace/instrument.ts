/**
 * Adds tracing to unoptimised assembly. The compiler has put a call before each comparison, in the library's templates
 * too, and says which line each instruction is from. Here the program's own blocks get counters, its comparisons get
 * their sites, and the library loses its calls.
 */
import type { Place, Sites } from '../../../../model/trace.ts';
import {
  calleeOf,
  type Instruction,
  instructionsOf,
  isBranch,
  isUnsigned,
  leavesBlock,
  needsFlags,
} from './assembly.ts';
import { asksLibrary, comparesForCaller, isCpp, textFormsOf } from './calls.ts';

/** assets/trace.c is compiled with these. The sites before the first comparison take what nobody asked for. */
export const SIZES = {
  MAX_HITS: 1 << 15,
  MAX_COMPARISONS: 1 << 14,
  LABEL_SITES: 32,
  FIRST_COMPARISON: 2,
} as const;
/** Where the counts start in `antlion_shared`. */
const HITS_OFFSET = 16;
const PAIRS = { own: 4, library: 16 };
/** A call of `scanf` or the like takes about as long as this many blocks. */
const STEPS_OF_A_CALL = 12;
const HOOK = '__sanitizer_cov_trace_';
const ARGUMENTS = ['rdi', 'rsi', 'rdx', 'rcx', 'r8', 'r9'];

const spend = (steps: number): string => `subq $${steps}, antlion_steps(%rip)`;
const count = (site: number): string => `incl antlion_shared+${HITS_OFFSET + 4 * site}(%rip)`;

/** Shows the runtime the arguments of the call that follows. */
const shownTo = (hook: string, how: number): string[] => [
  ...ARGUMENTS.toReversed().map((name) => `pushq %${name}`),
  ...['movq %rsp, %rdi', `movl $${how}, %esi`, `call ${hook}`],
  ...ARGUMENTS.map((name) => `popq %${name}`),
];

/** Numbers the sites of all the units of one program. */
export class Instrumenter {
  private readonly blocks: Place[][] = [];
  private comparisons: number = SIZES.FIRST_COMPARISON;

  constructor(private readonly own: ReadonlySet<string>) {}

  get sites(): Sites {
    return new Map(this.blocks.entries());
  }

  get fits(): boolean {
    return this.blocks.length <= SIZES.MAX_HITS && this.comparisons <= SIZES.MAX_COMPARISONS;
  }

  /** A further unit, with what the runtime has to know of the others. */
  totals(steps: number): string {
    const values = { steps, hit_sites: this.blocks.length, comparison_sites: this.comparisons };
    const data = Object.entries(values).map(
      ([name, value]) => `.globl antlion_${name}\nantlion_${name}: .quad ${value}\n`,
    );
    return `.data\n.balign 8\n${data.join('')}.section .note.GNU-stack,"",@progbits\n`;
  }

  unit(assembly: string): string {
    const lines = assembly.split('\n');
    const instructions = instructionsOf(lines, this.own);
    const defined = new Set(instructions.map(({ symbol }) => symbol));
    const counters = this.counters(instructions);
    const joins = joinsOf(instructions);
    let [symbol, compared] = ['', 0];
    for (const [index, instruction] of instructions.entries()) {
      const { at, place, operands, isEntry } = instruction;
      if (instruction.symbol !== symbol) [symbol, compared] = [instruction.symbol, 0];
      const callee = calleeOf(instruction);
      let code = [lines[at] as string];
      if (callee?.startsWith(HOOK)) {
        const hook = callee.slice(HOOK.length);
        const sign = /\d$/.test(hook) && isUnsigned(instructions, index) ? 'u' : '';
        code = this.comparison(instruction, hook + sign, compared++);
      } else if (callee) code.unshift(...this.beforeAnyCall(callee, place, defined.has(callee)));
      else if (place && isBranch(instruction) && joins.has(operands))
        code = this.countedBranch(instruction, place);
      const site = counters.get(index);
      if (site !== undefined) code.unshift(count(site), spend(1), 'js antlion_stop');
      else if (isEntry) code.unshift(spend(1));
      lines[at] = code.join('\n');
    }
    return lines.join('\n');
  }

  /** The site that each block's first instruction counts, by its index. */
  private counters(instructions: readonly Instruction[]): Map<number, number> {
    const counters = new Map<number, number>();
    let block: Place[] | undefined;
    let listed = new Set<string>();
    for (const [index, instruction] of instructions.entries()) {
      const { place, labels, isEntry } = instruction;
      if (isEntry || labels.length > 0) block = undefined;
      if (place && !block && !needsFlags(instructions, index)) {
        [block, listed] = [[], new Set()];
        counters.set(index, this.blocks.push(block) - 1);
      }
      const key = `${place?.line} ${place?.file}`;
      if (place && block && listed.size < listed.add(key).size) block.push(place);
      if (leavesBlock(instruction)) block = undefined;
    }
    return counters;
  }

  /** A branch round a block, as to a missing `else`, leads to no block of its own. It is given one. */
  private countedBranch({ name, operands }: Instruction, place: Place): string[] {
    const site = this.blocks.push([place]) - 1;
    const label = `.Lantlion${site}`;
    return [
      `${name} ${label}`,
      '.subsection 1',
      `${label}:`,
      count(site),
      `jmp ${operands}`,
      '.subsection 0',
    ];
  }

  private reserve(sites: number): number {
    this.comparisons += sites;
    return this.comparisons - sites;
  }

  /** `before` is how many comparisons come before it in its function. */
  private comparison({ place, symbol }: Instruction, hook: string, before: number): string[] {
    const register = /cmp[fd]/.test(hook) ? '%edi' : '%edx';
    const call = `call antlion_${hook}`;
    // The compiler's own code that starts the globals is put down to the program's last line.
    if (place && !symbol.includes('__static_initialization'))
      return [`movl $${this.reserve(hook === 'switch' ? SIZES.LABEL_SITES : 1)}, ${register}`, call];
    if (hook === 'switch' || !comparesForCaller(symbol)) return [];
    return [`movl antlion_caller(%rip), ${register}`, `addl $${Math.min(before, 1)}, ${register}`, call];
  }

  private beforeAnyCall(callee: string, place: Place | undefined, isDefined: boolean): string[] {
    if (!isDefined) return [...this.beforeLibraryCall(callee, place), spend(STEPS_OF_A_CALL)];
    // A program's own `strcmp` may take anything, and is traced like its other functions.
    return isCpp(callee) ? this.beforeLibraryCall(callee, place) : [];
  }

  private beforeLibraryCall(callee: string, place: Place | undefined): string[] {
    const forms = place || isCpp(callee) ? textFormsOf(callee) : undefined;
    const how = Buffer.from(`${forms}..`);
    how.set([Number(callee.includes('case')), place ? PAIRS.own : PAIRS.library], 2);
    const texts = forms ? shownTo('antlion_texts', how.readUInt32LE()) : [];
    if (!place) return texts;
    const from = (site: number): string => `movl $${site}, antlion_caller(%rip)`;
    if (callee === 'strchr') return [from(this.reserve(PAIRS.library)), ...shownTo('antlion_member', 0)];
    if (forms || asksLibrary(callee)) return [from(this.reserve(2)), ...texts];
    return isCpp(callee) ? [from(0)] : [];
  }
}

/** The labels that can be reached in more than one way. */
function joinsOf(instructions: readonly Instruction[]): Set<string> {
  const jumps = new Map<string, number>();
  for (const { name, operands } of instructions)
    if (name.startsWith('j')) jumps.set(operands, (jumps.get(operands) ?? 0) + 1);
  return new Set(
    instructions.flatMap(({ labels }, index) => {
      if (labels.length === 0) return [];
      const fallsIn = !/^(jmp|ret)/.test(instructions[index - 1]?.name ?? 'ret');
      const ways = labels.reduce((total, label) => total + (jumps.get(label) ?? 0), Number(fallsIn));
      return ways > 1 && !needsFlags(instructions, index) ? labels : [];
    }),
  );
}
