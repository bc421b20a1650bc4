/** What the author of an assignment writes. Only some cases and a solution are needed. */
import type fc from 'fast-check';
import type { Choice, CommonParts, Mistake, ProblemFiles, Reading, Task } from '../../model/game.ts';
import type { Contract, Driver, PartsEntry } from '../../model/program.ts';
import type { Drawing } from '../../model/scene.ts';
import type { Tools } from './tools.ts';

/** Input text, or with `print`, a case. */
export type Input<Case> = Case | string;

export type Solution<Case> = (instance: Case, readings: Choice) => string | Promise<string>;

export interface RuleDefinition {
  readonly id: string;
  readonly sentence: string;
  /** 1, if absent. */
  readonly weight?: number;
  readonly tasks?: readonly string[];
}

export interface FamilyDefinition<Case> {
  readonly id: string;
  /** The rule that these cases aim at, and count towards in a score. */
  readonly rule: string;
  readonly input: fc.Arbitrary<Input<Case>>;
  readonly sentence?: string;
  readonly weight?: number;
  /** Situations that it must reach, each with the share of its cases that usually do. */
  readonly reaches?: Readonly<Record<string, number>>;
}

export interface InvariantDefinition<Case> {
  readonly id: string;
  readonly rule: string;
  readonly sentence: string;
  /** A second case, for a law that compares two answers. */
  variant?(instance: Case): Input<Case>;
  /** Without `variant`, the two answers are the same. */
  holds(instance: Case, answer: string, variantAnswer: string): boolean;
}

/** Without `parse`, a case is its input text. */
export interface Definition<Case = string> extends CommonParts<Case> {
  readonly input?: fc.Arbitrary<Input<NoInfer<Case>>>;
  /** A function, or the path of a program. */
  readonly solution: Solution<NoInfer<Case>> | string;

  readonly name?: string;
  readonly title?: string;
  /** The files that programs read and write, in place of the standard streams. */
  readonly contract?: Pick<Contract, 'inputFile' | 'outputFile'> & {
    /** For submissions that are classes, which a driver of yours calls. */
    readonly entry?: Pick<PartsEntry, 'parts'> & {
      /** By language. `library` is the folder of the sources that a submission is compiled against. */
      readonly drivers: Readonly<Record<string, Driver & { readonly library: string }>>;
    };
  };
  readonly examples?: readonly string[];
  /** Seconds after which the solution, or any function here, counts as hung; 10, if absent. */
  readonly hangsAfter?: number;

  /** Throws for text outside the rules. */
  parse?(text: string): Case;
  print?(instance: Case): string;

  readonly rules?: readonly RuleDefinition[];
  readonly families?: readonly FamilyDefinition<NoInfer<Case>>[];
  readonly mistakes?: readonly Mistake<NoInfer<Case>>[];
  /** The id of the rule that a wrong output breaks, where no known mistake explains it. */
  blame?(instance: Case, output: string, expected: string): string;
  /** For cases with several right answers: true, false, or a sentence that says what is wrong. */
  judge?(instance: Case, output: string, expected: string): boolean | string;

  readonly invariants?: readonly InvariantDefinition<NoInfer<Case>>[];
  exhaustive?(): Iterable<Input<Case>>;
  /** Smaller cases, boldest first. They are tried after the arbitrary's own. */
  shrink?(instance: Case): Iterable<Input<Case>>;
  draw?(instance: Case, output: string | undefined): Drawing;

  readonly tasks?: readonly Task[];
  readonly readings?: readonly Reading[];

  /** For judge exports. */
  readonly problem?: Partial<Omit<ProblemFiles, 'validatesReadings'>> & {
    /** What the game's code reads as it runs, so that an autograder holds it too. */
    readonly files?: readonly string[];
  };
}

/** The default export of a game's module. */
export type Assignment<Case = string> = (tools: Tools) => Definition<Case>;

/** Lets `--game` take a module that exports a finished game, even one made by another copy of Antlion. */
export const DEFINITION: symbol = Symbol.for('antlion.definition');

export function definitionIn(value: unknown): unknown {
  return (value as Record<symbol, unknown> | null | undefined)?.[DEFINITION] ?? value;
}
