/** The line between running a program and judging it. Nothing behind it ever sees an expected answer. */
import type { Place, Sites, Trace } from './trace.ts';
import type { Signature, Words } from './value.ts';

/** What a student writes for one task, such as a class or a function. */
export interface Part {
  readonly task: string;
  /** A simple name. It is looked for in every source. */
  readonly name: string;
  /** The name of what it implements in the library, which also finds a part that was renamed. */
  readonly implements: string;
}

/**
 * One language's code for calling parts. Its folder is absolute, or relative to the package root.
 * The code outlasts a case, with the provided sources that it is compiled against, so they must keep no state.
 */
export interface Driver {
  /** The sources that call a submission. */
  readonly sources: string;
  /** What in them is given a case and its part, and gives the case's output. */
  readonly name: string;
}

/** A submission that has no start of its own: a driver calls its parts. */
export interface PartsEntry {
  readonly kind: 'parts';
  readonly parts: readonly Part[];
  /** By language. A submission that holds no part in one of these is run as a whole program. */
  readonly drivers: Readonly<Record<string, Driver>>;
  taskOf(input: string): string;
}

/** A submission that is a function: a case is a call of it, which its language's own driver makes. */
export interface FunctionEntry {
  readonly kind: 'function';
  readonly signature: Signature;
  readonly words: Words;
  /** The exceptions that count as answers. Any other is a crash. */
  readonly raises: readonly string[];
  /** What it prints is part of its answer. */
  readonly prints: boolean;
  /** The argument that says, after the call, how long an array is that C returns. */
  readonly resultLength?: string;
}

/** Where a run enters the student's code. */
export type Entry = { readonly kind: 'program' } | PartsEntry | FunctionEntry;

/** Where the assignment tells a program to read and write. A missing name means the standard stream. */
export interface Contract {
  readonly inputFile?: string;
  readonly outputFile?: string;
  /** A whole program, unless it is given. */
  readonly entry?: Entry;
  /** Files and folders of sources that every submission is compiled with. They are absolute, or relative to the package root. */
  readonly provided?: readonly string[];
}

export const RUN_FAILURES = [
  'runtime-error',
  'time-limit',
  'memory-limit',
  'output-limit',
  'compile-error',
] as const;
export type RunFailure = (typeof RUN_FAILURES)[number];

/** A way of ending that does no harm on the author's own machine, such as a last wait for a key. */
export interface Habit {
  /** The same for every run that ends this way. */
  readonly id: string;
  readonly note: string;
  /** What the answer may be once the habit is forgiven, the likeliest first: a prompt is no part of it. */
  readonly answers: readonly string[];
}

/** What a sanitizer ended a program for, on the nearest line of the program's own. */
export interface Hazard {
  /** Such as `a write outside an array`. */
  readonly what: string;
  readonly place: Place;
  /** False for an abort or a full stack. */
  readonly isUndefined: boolean;
}

/** A variable that the compiler suspects of being read before it is set. */
export interface UnsetRead {
  readonly name: string;
  readonly place: Place;
  readonly declared?: Place;
}

export interface Outcome {
  /** `compile-error` is for a case whose task did not compile while others did. */
  readonly status: 'answered' | RunFailure;
  readonly output: string;
  /** What the program said besides its answer, and how it ended. */
  readonly messages: string;
  /** Only the judge can tell whether a whole answer came before it. */
  readonly habit?: Habit;
  /** The line of the program's own that a crash points to, such as `Main.java:49`. */
  readonly crashedAt?: string;
  /** What the sanitizer that ended it said, such as `a.c:7: signed integer overflow`. */
  readonly tripped?: string;
  /** @internal From a sanitized build. */
  readonly hazard?: Hazard;
  /** @internal From a traced build, unless the run ended in a way that left none. */
  readonly trace?: Trace;
}

export interface AnswerSource {
  /** One outcome per input, in order. */
  answer(inputs: readonly string[]): Promise<Outcome[]>;
}

export interface Note {
  readonly text: string;
  /** It would fail on the course's judge, so it fails under `--strict`. */
  readonly breaksContract: boolean;
  /** The verdict may be the machine's doing, so whoever grades is warned. */
  readonly warns?: boolean;
}

export interface HandedIn {
  /** As the compiler knows it. */
  readonly name: string;
  /** Its lines end with a line feed alone. */
  readonly text: string;
  /** The file's own name, where that differs, such as `Main.java.txt`. The lines of a failure go by this one. */
  readonly givenName?: string;
  /** The lines that were left out, such as a script's own test calls. */
  readonly unused?: readonly number[];
}

/** Texts by their paths, for the case at this place in a batch. */
export type FilesFor = (at: number) => Readonly<Record<string, string>>;

/** A program with other text in some of its sources. */
export interface Copy {
  readonly sources: readonly HandedIn[];
  /** For a copy that only searches. They go before the teacher's, whose warnings are then left out. */
  readonly flags?: readonly string[];
  /** Told the compiler's messages, if it does not compile. */
  refused?(messages: string): void;
}

/**
 * A compiled submission. Both sources stop at the first time-out of a batch and return only the outcomes
 * up to and including it, so that a program that always hangs costs few time limits.
 */
export interface Program {
  readonly language: string;
  /** Absent for `plain`, which is what a language or a machine gives when it lacks the kind that was asked for. */
  readonly built?: BuildKind;
  /** The quickest way to run it. Its outcomes are only leads until `fresh` repeats them. */
  readonly search: AnswerSource;
  /** A new process per case. A time-out from here has been confirmed with nothing else running. */
  readonly fresh: AnswerSource;
  /** It can only end by leaving its main function, which needs nothing of a host. */
  readonly endsPlainly?: boolean;
  /** `slow` when `search` pays for a whole start of a virtual machine or interpreter per case. May change. */
  pace(): 'fast' | 'slow';
  /** Moves `search` to the next slower way and notes why. False when it already starts a process per case. */
  slowDown(reason: string): boolean;
  /** Grows as cases run. */
  notes(): readonly Note[];
  /** The files that it is made of, as they were handed in. */
  readonly sources?: readonly HandedIn[];
  /** Where a case is a call: that call, as it can be pasted into the program. */
  callOf?(input: string): string;
  /** The same program in another build, which the caller closes. Undefined where its language or the machine has none. */
  builtAs?(kind: BuildKind, copy?: Copy): Promise<Program | undefined>;
  /** Like `search`, with files in the folder where it starts. */
  searchWith?(filesFor: FilesFor): AnswerSource;
  /** Of a traced build. */
  sites?(): Promise<Sites>;
  /** Of a sanitized build, the likeliest first. */
  unsetReads?(): Promise<readonly UnsetRead[]>;
  close(): Promise<void>;
}

/** One run of a helper. The paths are relative to the folder that it starts in. */
export interface Call {
  readonly stdin: string;
  readonly args: readonly string[];
  readonly files?: Readonly<Record<string, string>>;
  readonly folders?: readonly string[];
}

export interface Reply {
  /** `exited` is for any code that it chose itself. */
  readonly status: 'exited' | RunFailure;
  readonly code: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
  /** How it ended, as a sentence; empty for the code 0. */
  readonly ending: string;
  /** The text of each file that it wrote, by its path. */
  readonly files: ReadonlyMap<string, string>;
}

/** A program that serves the assignment, such as a checker. It outlives its runner, and a call after `close` starts it again. */
export interface Helper {
  /**
   * Blocks, because a game judges and draws synchronously. A reply for which `isFault` holds has been confirmed in
   * a new process, and is the last one.
   */
  call(calls: readonly Call[], isFault: (reply: Reply) => boolean): Reply[];
  close(): void;
}

export type Opened<Ready = Program> =
  | { readonly status: 'ready'; readonly program: Ready }
  | {
      readonly status: 'compile-error' | 'no-submission';
      readonly language: string | null;
      readonly messages: string;
      readonly notes: readonly Note[];
    };

export interface Limits {
  readonly seconds: number;
  readonly memoryMib: number;
  readonly outputKib: number;
}

export const SANDBOX_MODES = ['require', 'prefer', 'off'] as const;
export type SandboxMode = (typeof SANDBOX_MODES)[number];

export interface RunnerOptions {
  readonly sandbox: SandboxMode;
  /** Programs running at once, over everything that this runner has open. */
  readonly jobs: number;
  readonly warn?: (message: string) => void;
  /** Without a sandbox, root runs programs as this user. The default comes from ANTLION_RUN_AS=UID:GID. */
  readonly user?: { readonly uid: number; readonly gid: number };
}

/** How the programs of a described assignment are run. The sandbox is preferred, unless it is given. */
export type LoadOptions = Partial<Pick<RunnerOptions, 'sandbox' | 'jobs' | 'warn'>>;

/** As results and settings name them. */
export const LANGUAGE_NAMES = {
  java: 'Java',
  c: 'C',
  'c++': 'C++',
  python: 'Python',
  javascript: 'JavaScript',
} as const;
export type LanguageName = keyof typeof LANGUAGE_NAMES;

/**
 * `sanitized` ends a program at its first undefined behaviour, and fills its fresh memory with a pattern.
 * `zeroed` is the same, but fills it with zeros.
 * `wary` is for a solution: it also ends at what is only doubtful, and is quick about it, since it names no line.
 * `traced` gives each outcome a trace.
 */
export type BuildKind = 'plain' | 'sanitized' | 'zeroed' | 'wary' | 'traced';

export interface BuildOptions {
  readonly kind?: BuildKind;
  /** The teacher's. One that the compiler refuses is a `UsageError`. */
  readonly flags?: Readonly<Partial<Record<LanguageName, readonly string[]>>>;
}

export interface OpenRequest {
  /** A file or a folder. It is only read. */
  readonly path: string;
  readonly contract: Contract;
  readonly limits: Limits;
  /** The name of the file to start from, where the submission holds several exercises. It may hold `*`, and lack its ending. */
  readonly file?: string;
  /** A shell command to run in a scratch copy, in place of finding the language. */
  readonly command?: string;
  readonly cold?: boolean;
  readonly build?: BuildOptions;
  /** A program in any other is passed over. All are allowed, if absent. */
  readonly languages?: readonly LanguageName[];
  /**
   * Picks among several programs in one folder: higher is likelier to be the one for this assignment.
   * Below 1, its answers show nothing but that it runs.
   */
  readonly rate?: (candidate: AnswerSource) => Promise<number>;
}

/** Holds what submissions can share: the sandbox, the warm compiler and the job slots. */
export interface Runner {
  readonly sandbox: 'bubblewrap' | 'none';
  /** Starts on what this submission will need, such as a compiler, and returns as soon as that is under way. */
  prepareFor?(path: string): Promise<void>;
  /** Throws `UsageError` when a compiler is missing, or too old for the program. */
  open(request: OpenRequest): Promise<Opened>;
  /** The same for a helper. One that is a single file may include the headers beside it. */
  openHelper(request: Pick<OpenRequest, 'path' | 'limits'>): Promise<Opened<Helper>>;
  /** The versions of the tools used so far, by name. */
  versions(): Readonly<Record<string, string>>;
  close(): Promise<void>;
}
