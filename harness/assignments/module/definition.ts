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
  /** Situations that it must reach, each with the share of its cases that usually do. `verify` fails far below that. */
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

/**
 * `solution` is needed, and so is `input` or `families`. A case is its input text, or whatever `parse` returns. Each call
 * gets its own copy, and may change it. Only `solution` may be asynchronous. A module runs in a worker thread, so it
 * cannot call `process.chdir`, and what it prints goes to standard error.
 */
export interface Definition<Case = string> extends CommonParts<Case> {
  /**
   * Makes cases, and shrinks them. They count towards the rule `answer`, which Antlion adds; list a rule with that id to
   * reword or weigh it. Without `input`, it has no weight, and takes only the failures that no family repeats.
   */
  readonly input?: fc.Arbitrary<Input<NoInfer<Case>>>;
  /** A function, or the path of a program's file or folder. */
  readonly solution: Solution<NoInfer<Case>> | string;

  /** Names its saved cases and its results; the folder's name, if absent. */
  readonly name?: string;
  /** The heading of reports; the folder's name, if absent. */
  readonly title?: string;
  /** The files that programs read and write, in place of the standard streams. */
  readonly contract?: Pick<Contract, 'inputFile' | 'outputFile'> & {
    /**
     * For submissions that are one Java class for each task, which a driver of yours calls. The driver's class has
     * `public static String answer(String input, Class<?> part)`, and lies in a package below `antlion`, which stack
     * traces leave out. It and the library must keep no static state. A submission with no such class is run as a program.
     * @example
     * parts: [{ task: 'solve', name: 'Adder', implements: 'Adds' }],
     * drivers: { java: { library: 'library', sources: 'driver', name: 'antlion.sums.Driver' } },
     */
    readonly entry?: Pick<PartsEntry, 'parts'> & {
      /** By language. `library` is the folder of the sources that a submission is compiled against. */
      readonly drivers: Readonly<Record<string, Driver & { readonly library: string }>>;
    };
  };
  /** Inputs that run first, and are a problem package's samples. */
  readonly examples?: readonly string[];
  /** Seconds after which the solution, or any function here, counts as hung; 10, if absent. */
  readonly hangsAfter?: number;

  /** Throws for text outside the rules. It checks what `solve`, `audit`, `corpus add` and `--tests` are given. */
  parse?(text: string): Case;
  print?(instance: Case): string;

  /** Feedback and score go by these. Without them, a program scores all or nothing. */
  readonly rules?: readonly RuleDefinition[];
  /**
   * A rule is kept when a tenth of its family's cases are answered rightly. Where one mistake fails several families, a
   * failure gives way to the others if its shrunk case has none of the situations that its family `reaches`.
   */
  readonly families?: readonly FamilyDefinition<NoInfer<Case>>[];
  /** They give a failure its diagnosis, and `generate` and `audit` something to catch. */
  readonly mistakes?: readonly Mistake<NoInfer<Case>>[];
  /** The id of the rule that a wrong output breaks, where no known mistake explains it. */
  blame?(instance: Case, output: string, expected: string): string;
  /**
   * For cases with several right answers: true, false, or a sentence that says what is wrong. The output comes as it is,
   * apart from trailing space, so nonsense must give false. A problem package then needs `problem.outputValidator`.
   */
  judge?(instance: Case, output: string, expected: string): boolean | string;

  /** Laws that `verify` holds the solution to. */
  readonly invariants?: readonly InvariantDefinition<NoInfer<Case>>[];
  /** The cases of `verify --exhaustive`. */
  exhaustive?(): Iterable<Input<Case>>;
  /** Smaller cases, boldest first. They are tried after the arbitrary's own. */
  shrink?(instance: Case): Iterable<Input<Case>>;
  /** The board, for `explain`, `play` and reports. The module that `antlion init` writes has an example. */
  draw?(instance: Case, output: string | undefined): Drawing;

  /** The parts that `--task` picks from. `taskOf` gives that of a case, and rules, mistakes and readings may name theirs. */
  readonly tasks?: readonly Task[];
  /** Open points: any one value is accepted until `--reading` pins it. `solution` must then be a synchronous function. */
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
