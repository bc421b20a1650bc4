/** Everything the harness knows about a game. Types only, so that any folder may import it. */
import type { Arbitrary } from 'fast-check';
import type { Contract } from './program.ts';
import type { Drawing } from './scene.ts';

/** A part of the assignment that may be handed in on its own. */
export interface Task {
  readonly id: string;
  readonly sentence: string;
}

/** The unit of feedback and of score. */
export interface Rule {
  readonly id: string;
  readonly sentence: string;
  readonly weight: number;
  /** Absent when the rule holds in every task. */
  readonly tasks?: readonly string[];
  /**
   * `share`: it stands for the task as a whole, and earns by how many of its cases are right. `group`: it is earned only
   * if each of its tests passes, so an error breaks it too. `rest`: the same for all the cases that are in no group.
   * @internal
   */
  readonly credit?: 'share' | 'group' | 'rest';
}

/** A case that every program is run on. Unlike an example, it is secret. */
export interface FixedTest {
  readonly name: string;
  /** The ids of the rules whose groups it is in. */
  readonly groups: readonly string[];
}

/** A point that the assignment leaves open. */
export interface Reading {
  readonly id: string;
  readonly question: string;
  /** The first is the engine's. A program is credited with the first that fits all its answers. */
  readonly values: readonly { readonly id: string; readonly sentence: string }[];
  readonly tasks?: readonly string[];
  /** Cases that touch this point are kept from programs until it is pinned. */
  readonly untestedUnlessPinned?: boolean;
}

/** Values of readings by their ids. A missing id means the engine's value. */
export type Choice = Readonly<Record<string, string>>;

/** One thing that is wrong with an answer. */
export interface Breach<RuleId extends string = string> {
  readonly rule: RuleId;
  /** What the program does, in words that fit every such case. A rule and a title make a kind, which gets a case of its own. */
  readonly title?: string;
  /** One sentence about this case, for the student. */
  readonly reason: string;
  /** What must stay the same while the case shrinks, where the rule is read best from the smallest; the kind, if absent. */
  readonly symptom?: string;
  /** Rules whose breach can look like this. If a part of the case breaks one, that part is reported instead. */
  readonly suspects?: readonly RuleId[];
  /** It cannot be told from a breach of the suspects, so it counts only while none of them is found broken. */
  readonly weak?: boolean;
  /** The whole answer is there, and only put in another way. */
  readonly ofForm?: boolean;
  /** The judge cannot tell the rule, so that of the case's family takes its place. */
  readonly byFamily?: boolean;
}

export type Judgement =
  | { readonly right: true; readonly notes?: readonly string[] }
  | (Breach & {
      readonly right: false;
      /** All that is wrong, each kind once. The judgement's own fields are the first, and the only one if this is absent. */
      readonly breaches?: readonly Breach[];
      /** The answer as the judge read it, where it had to look past a fault of form. */
      readonly readAs?: string;
    });

export interface Answered<Case> {
  readonly case: Case;
  readonly output: string;
}

/** A fault that no single answer shows, such as a biased random choice. */
export interface RunFault {
  readonly rule: string;
  readonly reason: string;
  /** Positions, among the accepted answers and then the refused ones, of the cases that it rests on. */
  readonly cases: readonly number[];
  /** The id of a known mistake that the evidence points to. */
  readonly mistake?: string;
}

export interface Family<Case> {
  readonly id: string;
  /** The rule that it aims at, and that its cases count towards in a score. */
  readonly rule: string;
  readonly sentence: string;
  /** Several arbitraries are taken in turn, so that a short run still meets each. */
  readonly cases: Arbitrary<Case> | readonly Arbitrary<Case>[];
  /** The tasks of its cases, where those are fewer than its rule's. It is not drawn from for others. */
  readonly tasks?: readonly string[];
  /** Its share of a run beside other families; 1 if absent. */
  readonly weight?: number;
  /** Its arbitraries' own shrinkers go before the game's steps. Without any steps, they always do. */
  readonly shrinks?: boolean;
  /** Situations that it must reach, each with the share of its cases that usually do. */
  readonly reaches?: Readonly<Record<string, number>>;
}

export type Solver<Case> = (instance: Case) => Promise<string>;

/** A law of the rules, stated without the oracle. */
export interface Invariant<Case> {
  readonly id: string;
  readonly rule: string;
  readonly sentence: string;
  /** What is wrong, or undefined when the law holds or does not apply. */
  check(instance: Case, solve: Solver<Case>): Promise<string | undefined> | string | undefined;
}

export interface ShrinkStep<Case> {
  readonly id: string;
  /** Boldest first. The harness drops any that is not simpler, or that the assignment does not allow. */
  smaller(instance: Case): Iterable<Case>;
}

/** A named wrong version of the rules. */
export interface Mistake<Case> {
  readonly id: string;
  readonly rule: string;
  readonly sentence: string;
  /** Absent when it can be made in every task. */
  readonly tasks?: readonly string[];
  /** So much is missing that the cases which it explains are no evidence for the other rules. */
  readonly sweeping?: boolean;
  /** Only `judgeRun` can see it, so no judge test is sought for it. */
  readonly onlyInRuns?: boolean;
  /** What a program with this mistake prints; null when it crashes or hangs. */
  answer(instance: Case, choice: Choice): string | null;
  /** Could such a program print this? Needed only where it has more than one way to answer. */
  explains?(instance: Case, output: string | null, choice: Choice): boolean;
}

/** A value at one of its bounds or just past it, or two errors of which the rules say which is reported. */
export interface Boundary {
  readonly kind: 'bound' | 'order';
  readonly task: string;
  /** Names it within its task, such as "ROWS is 51". */
  readonly sentence: string;
}

/** What judge tests have to reach, whether or not any known mistake lies there. */
export interface Boundaries<Case> {
  all(): readonly Boundary[];
  /** The sentences of those that the case puts to the test. */
  reachedBy(instance: Case): readonly string[];
  /** Some hundreds of cases that aim at them. Only judge tests are chosen from these. */
  cases(seed: number): Iterable<Case>;
  /** The case one step away from a boundary, where only the two answers can tell whether that matters. */
  stepFrom?(instance: Case, sentence: string): Case | undefined;
}

/** A change of one line that would take a kind of case out of the assignment. */
export interface Restriction<Case> {
  /** Ends the sentence "They fail on inputs in which". */
  readonly kind: string;
  /** What to do, such as: In lab/assignment.yaml:9, write. */
  readonly how: string;
  readonly line: string;
  excludes(instance: Case): boolean;
}

/** What a problem package needs besides its tests. Paths are absolute, or relative to the package root. */
export interface ProblemFiles<File = string> {
  /** A Markdown file. Without one, a package lists the rules. */
  readonly statement?: File;
  /** Python 3, reading a case on standard input; exit 42 when it is valid. */
  readonly inputValidator?: File;
  /** Python 3, in the ICPC calling convention. Needed where a case has several right answers. */
  readonly outputValidator?: File;
  /**
   * The output validator accepts every value of an open point, so tests may touch one that is not pinned.
   * An export writes the pins into its line `PINNED_READINGS = {}`.
   */
  readonly validatesReadings?: boolean;
  /** Programs that use standard input and output. */
  readonly accepted: readonly string[];
  readonly wrong: readonly string[];
}

/** A teacher's validator or checker, in any language. */
export interface KitProgram {
  readonly path: string;
  readonly args: readonly string[];
  readonly convention: 'plain' | 'icpc' | 'testlib';
}

/** A path, or a function that writes the text. */
export type KitFile = string | (() => string);

export interface ProblemKit extends ProblemFiles<KitFile> {
  /** Run beside `inputValidator`. */
  readonly validators?: readonly KitProgram[];
  /** Takes the place of `outputValidator`, for every test. */
  readonly checker?: KitProgram;
  /**
   * The flags with which an ICPC judge's own checker treats these answers rightly; undefined where it takes
   * `outputValidator`. If absent, answers are words whose case matters.
   */
  flagsFor?(answers: readonly string[]): readonly string[] | undefined;
  /**
   * Nobody chose its parts for a judge, so an export fits them to one: it leaves out programs that name a file which
   * the judge lacks, gives Node the memory that it needs, and shows a test where there is no example.
   */
  readonly needsFitting?: boolean;
  /** What a judge cannot honour. */
  readonly notes?: readonly string[];
}

/** One of the assignments that a lab joins. */
export interface Exercise {
  readonly id: string;
  readonly game: Game<string>;
  readonly points: number;
  /** The name of its source among the submission's files. */
  readonly file?: string;
}

/** What a user of the library may rely on. */
// biome-ignore lint/correctness/noUnusedVariables: both halves of an interface need the same parameters.
export interface Game<Case = unknown> {
  readonly name: string;
  readonly title: string;
  readonly tasks: readonly Task[];
  readonly rules: readonly Rule[];
  readonly readings: readonly Reading[];
  /** The inputs printed in the assignment. */
  readonly examples: readonly string[];
}

/** The optional parts that a built-in game and a teacher's definition write in the same way. */
export interface CommonParts<Case> {
  /** The first task, if absent. */
  taskOf?(instance: Case): string;
  /** Why the assignment would never give a program this case, although the engine can answer it. */
  whyNotAllowed?(instance: Case): string | undefined;
  /**
   * Whether the guided search may give a program this case, which it made by editing the text of another. It is asked
   * only of a case that `parse` reads and `whyNotAllowed` allows. If absent, no text is edited, and the search only steers the families.
   */
  admits?(instance: Case): boolean;
  /** What `solve` has to say on standard error beside its answer. */
  remarks?(instance: Case): readonly string[];
  /** The literal answer. Where several answers are right, it need only satisfy the judge. */
  oracle?(input: string, choice: Choice): string;
  /** Sees all the answers of one task that `judge` accepted. `refused` are the others; none, if absent. */
  judgeRun?(
    answers: readonly Answered<Case>[],
    choice: Choice,
    refused?: readonly Answered<Case>[],
  ): readonly RunFault[];
  /** Notes on the run as a whole, such as a mean gap to the optimum, from the accepted answers that were kept. */
  noteRun?(answers: readonly Answered<Case>[]): readonly string[];
  /** Names for what happens in a case. They feed the families' counters and the choice of judge tests. */
  situations?(instance: Case): readonly string[];
  /** Compared before the text is, smaller first. The number of lines, if absent. */
  complexity?(instance: Case): readonly number[];
  /** Both mistakes in one program; undefined when they exclude each other. `first` may be an earlier result. */
  combine?(first: Mistake<Case>, second: Mistake<Case>): Mistake<Case> | undefined;
}

/** @internal The rest is left out of the published types, so that it can change. */
export interface Game<Case = unknown> extends CommonParts<Case> {
  readonly contract: Contract;

  /** What `--game` has to be to load it again, if that is not its name. */
  readonly path?: string;
  /** The files and folders that it is loaded from, beyond Antlion's own. The one at `path` is first. */
  readonly sources?: readonly string[];
  /** A hash of whatever in it can move a verdict. Without one, it changes only with Antlion's version. */
  readonly revision?: string;
  /** Its code is part of the page of `play`, which can then answer any case. */
  readonly runsInBrowser?: boolean;

  /** Of a lab. Each is one of its tasks, and is checked as a game of its own. */
  readonly exercises?: readonly Exercise[];

  /** By their inputs, in running order. */
  readonly tests?: ReadonlyMap<string, FixedTest>;

  /** The settings that hold where the teacher gives none. */
  readonly defaults?: object;

  /** Throws an error with a `line` number for text outside the rules. */
  parse(text: string): Case;
  print(instance: Case): string;
  /**
   * Like `whyNotAllowed`, where only running a program can tell. It is asked of every new case, in batches, before `solve`.
   * `roughly` is for a case that a search only tries: it is enough that it is legal, and that `solve` can answer it.
   */
  screen?(instance: Case, care?: 'roughly'): Promise<string | undefined>;
  /** An input as lines of values, for a search to edit, and the way back, which gives only legal inputs. */
  readonly lines?: { of(input: string): string; read(lines: string): string | undefined };
  /** The rule that a drawn case counts towards, where that hangs on the case and not on its family. */
  ruleOf?(instance: Case): string;
  /** The bounds and promises that its generated inputs keep to, as its author wrote them. */
  readonly scope?: readonly string[];
  restrictions?(): readonly Restriction<Case>[];
  /** The ids of the readings on which the answer to this case depends. */
  openPoints?(instance: Case): readonly string[];

  /** The engine. Calls are made in batches before any is awaited, so an outside program can serve them. */
  solve(instance: Case, choice: Choice): string | Promise<string>;
  /** True where answers cannot be compared as text, and have to go through the judge. */
  hasSeveralAnswers?(instance: Case): boolean;
  /** A description's way of comparing answers, as data that a kit can carry. */
  readonly marking?: object;
  /** `expected` is the engine's answer under the pinned readings. */
  judge(instance: Case, output: string, choice: Choice, expected: string): Judgement;
  /**
   * The rules that this answer shows to be kept, whatever else is wrong with it. A rule that the case does not put to
   * the test is not among them. If absent, a right answer keeps the rule of the case's family.
   */
  kept?(instance: Case, output: string, choice: Choice, expected: string): readonly string[];

  readonly families: readonly Family<Case>[];
  /** Every case up to some small size. */
  exhaustive?(): Iterable<Case>;
  readonly invariants: readonly Invariant<Case>[];
  readonly shrinkSteps: readonly ShrinkStep<Case>[];

  readonly mistakes: readonly Mistake<Case>[];
  /** The file or folder of the solution, where that is a program. Judge tests can be held against its mutants. */
  readonly solutionPath?: string;
  /** The folder of a built-in engine, as it is built, with `format.js` and `solve.js`. `verify` is guided by a traced copy. */
  readonly enginePath?: string;
  /** A right program that needs no compiler, for a game without `solutionPath`. Judge tests take its branches as goals. */
  readonly samplePath?: string;
  readonly boundaries?: Boundaries<Case>;
  /** What judge tests have to catch unasked besides `mistakes`: so many mutants, and programs, as paths by their names. */
  readonly suspects?: { readonly mutants: number; readonly programs: Readonly<Record<string, string>> };

  /** With `actual`, a program's output, the overview shows its moves beside the right ones. */
  draw?(instance: Case, choice: Choice, actual?: string): Drawing;
  readonly problem?: ProblemKit;
}

/** The games that ship with Antlion, by name. The first is the default. */
export type BuiltIn = ReadonlyMap<string, () => Promise<Game>>;
