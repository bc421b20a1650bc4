/** What each folder of languages/ gives, and what it makes of a submission. */

import type {
  AnswerSource,
  BuildKind,
  FunctionEntry,
  Hazard,
  LanguageName,
  Note,
  OpenRequest,
  PartsEntry,
  UnsetRead,
} from '../../model/program.ts';
import type { Sites } from '../../model/trace.ts';
import type { Value } from '../../model/value.ts';
import type { Source } from '../../source/source.ts';
import type { Grammar } from '../../source/syntax.ts';
import type { ParsedSource } from '../../source/tokens.ts';
import type { Tool } from '../sandbox/executables.ts';
import type { ProgramFiles } from '../sandbox/folders.ts';
import type { Overhead } from '../sandbox/limits.ts';
import type { Launch } from '../sandbox/protocol.ts';
import type { Builder } from './builder.ts';
import type { Places } from './places.ts';
import type { ToolKind } from './tools.ts';

export interface Language {
  /** The name of its folder, and its key among the drivers of an entry. */
  readonly name: string;
  /** The grammar for each extension of its sources, in lower case and without the dot. */
  readonly extensions: Readonly<Record<string, Grammar>>;
  /** The extensions of other files that its programs load. */
  readonly dataExtensions?: readonly string[];
  readonly tools: readonly ToolKind[];
  /** Builds what every program of the language needs. It may start before a submission has been read. */
  prepare?(builder: Builder): Promise<unknown>;
  /** The whole programs among its sources. `provided` are the assignment's, in this language. */
  candidates(sources: readonly ParsedSource[], provided: readonly ParsedSource[]): Candidate[];
  /** Those in which a driver finds something to call. */
  called(
    sources: readonly ParsedSource[],
    provided: readonly ParsedSource[],
    entry: PartsEntry | FunctionEntry,
  ): Promise<Candidate[]>;
}

/** What is particular to a language's driver for a function. */
export interface Caller {
  /** As it can be pasted into the program. */
  callOf(args: readonly Value[]): string;
  /** Its language tells a tuple from a list, and a float from a whole number. */
  readonly isExact?: boolean;
  /** It can make many calls in one run. */
  readonly takesBatches?: boolean;
}

/** One program that a submission may be meant as. */
export interface Candidate {
  readonly language: LanguageName;
  readonly entry: Source;
  readonly tool: ToolKind;
  /** The lines of the entry that are left out. */
  readonly unused?: readonly number[];
  /** The builds that it has beside `plain`. */
  readonly kinds?: readonly BuildKind[];
  build(builder: Builder, tool: Tool, request: OpenRequest): Promise<Build | CompileError>;
}

export interface CompileError {
  readonly messages: string;
  /** The release of the tool that the messages point to. */
  readonly needs?: number;
}

export interface Launches {
  /** A new process per case. */
  readonly fresh: Launch;
  /** For the run that confirms a time-out, when `fresh` trades peak speed for a quick start. */
  readonly patient?: Launch;
  /** Faster ones, the fastest first. */
  readonly warm: readonly Launch[];
}

/** An exit code other than 0 that the program did not choose. */
export interface Crash {
  /** A file and a line of the program's own. */
  readonly at?: string;
  /** It asked the console for input that was not there. */
  readonly waitedForKey?: boolean;
  readonly note?: Note;
}

export interface Build {
  /** Absent for `plain`. */
  readonly kind?: BuildKind;
  readonly tools: readonly Tool[];
  /** The names of the sources that it is made of. */
  readonly sources: readonly string[];
  /** Shown to the program read-only. */
  readonly files?: ProgramFiles;
  /** Put in its working folder, and put back whenever a run changes them. */
  readonly copies?: ProgramFiles;
  /** Where in the working folder it starts. */
  readonly cwd?: string;
  readonly places: Places;
  /** `folder` is where the program sees `files`. */
  launches(folder: string): Launches;
  /** Whether `fresh` is quick enough to search with. */
  readonly startsQuickly?: boolean;
  readonly endsPlainly?: boolean;
  /** Why there is no warm launch, for a language that has one. */
  readonly coldBecause?: string;
  readonly overhead: Overhead;
  /** What the runtime says when memory runs out. */
  readonly outOfMemory: RegExp;
  /** Nothing when the program chose the code. Throws when the messages show a fault of the machine's set-up. */
  crashOf(code: number, stderr: string): Crash | undefined;
  /** What a sanitizer found, if these are its messages. */
  trippedIn?(stderr: string): string | undefined;
  hazardIn?(stderr: string): Hazard | undefined;
  unsetReads?(): Promise<readonly UnsetRead[]>;
  /** Of a traced build. */
  sites?(): Promise<Sites>;
  /** Stands between the cases and the process, where that is a launcher and not the program itself. */
  readonly relay?: (source: AnswerSource) => AnswerSource;
  /** Where the entry is a function. */
  readonly caller?: Caller;
  /** How many things in it a newer tool may mend. */
  readonly shortfalls?: number;
  readonly notes?: readonly Note[];
}
