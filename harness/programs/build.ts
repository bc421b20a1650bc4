/** What a language makes of a submission. */

import type { AnswerSource, Note, OpenRequest } from '../model/program.ts';
import type { Source } from '../source/source.ts';
import type { ProgramFiles } from './folders.ts';
import type { Places } from './paths.ts';
import type { Way } from './protocol.ts';
import type { Tool } from './tools.ts';
import type { Workshop } from './workshop.ts';

export interface Ways {
  /** A new process per case. */
  readonly fresh: Way;
  /** For the run that confirms a time-out, when `fresh` trades peak speed for a quick start. */
  readonly patient?: Way;
  /** Faster ways, the fastest first. */
  readonly warm: readonly Way[];
}

export interface Build {
  readonly tools: readonly Tool[];
  /** Shown to the program read-only. */
  readonly files?: ProgramFiles;
  /** Put in its working folder, and put back whenever a run changes them. */
  readonly copies?: ProgramFiles;
  /** Where in the working folder it starts. */
  readonly cwd?: string;
  readonly places: Places;
  /** `folder` is where the program sees `files`. */
  ways(folder: string): Ways;
  /** Whether `fresh` is quick enough to search with. */
  readonly startsQuickly?: boolean;
  /** What the runtime needs for itself, on top of the limits. */
  readonly overhead: { readonly ms: number; readonly mib: number };
  /** What the runtime says when memory runs out. */
  readonly outOfMemory: RegExp;
  /** Why there is no warm way, for a language that has one. */
  readonly coldBecause?: string;
  /** Throws when a run's messages show a fault of the set-up and not of the program. */
  readonly vet?: (messages: string) => void;
  /** Stands between the cases and the process, where that is a launcher and not the program itself. */
  readonly relay?: (source: AnswerSource) => AnswerSource;
  readonly remarks?: readonly string[];
}

export interface Rejection {
  readonly messages: string;
  readonly notes?: readonly Note[];
}

/** One program that a submission may be meant as. */
export interface Candidate {
  readonly language: string;
  readonly entry: Source;
  build(workshop: Workshop, request: OpenRequest): Promise<Build | Rejection>;
}

export interface Language {
  /** In lower case, without the dot. */
  readonly extensions: readonly string[];
  candidates(sources: readonly Source[]): Candidate[];
}
