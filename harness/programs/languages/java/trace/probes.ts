/** Gathers the calls of assets/Trace.java and assets/Compared.java that go into one method. */
import { type Code, OP } from '../jvm/code.ts';
import { type Insertions, u2 } from '../jvm/insert.ts';
import type { NewConstants } from '../jvm/patch.ts';

export const TRACE = 'antlion/Trace';
const COMPARED = 'antlion/Compared';

/** The next free sites of a program. */
export interface Numbering {
  readonly blocks: number;
  readonly comparisons: number;
}

export class Probes implements Insertions {
  readonly before = new Map<number, number[]>();
  readonly after = new Map<number, number[]>();
  /** The lines of each new block. */
  readonly blocks: (readonly number[])[] = [];
  /** How many sites of comparisons each instruction has, by its offset. */
  readonly compared = new Map<number, number>();
  nextComparison: number;

  constructor(
    readonly code: Code,
    readonly constants: NewConstants,
    private readonly first: Numbering,
  ) {
    this.nextComparison = first.comparisons;
  }

  push(value: number): number[] {
    const isShort = value >= -0x8000 && value < 0x8000;
    return isShort ? [OP.sipush, ...u2(value & 0xffff)] : [OP.ldcWide, ...u2(this.constants.integer(value))];
  }

  call(name: string, parameters: string, owner: string = TRACE): number[] {
    return [OP.invokeStatic, ...u2(this.constants.member(owner, name, `(${parameters})V`))];
  }

  /** Code that pushes the site of a new block. */
  newBlock(lines: readonly number[]): number[] {
    return this.push(this.first.blocks + this.blocks.push(lines) - 1);
  }

  /** Code that hands what is on the stack to a method of `Compared`, with the first of some new sites. */
  compare(at: number, name: string, operands: string, sites: number = 1): number[] {
    const site = this.push(this.nextComparison);
    this.nextComparison += sites;
    this.compared.set(at, (this.compared.get(at) ?? 0) + 1);
    return [...site, ...this.call(name, `${operands}I`, COMPARED)];
  }
}
