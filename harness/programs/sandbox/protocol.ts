/** What Antlion and the supervisor (assets/) say to each other, one JSON value to a line. */
import { z } from 'zod';

/** One way to start a program. `{tmp}` in a word stands for the folder for temporary files. */
export interface Launch {
  readonly argv: readonly string[];
  /** The command is a host, which stays and runs the program once per case. */
  readonly hosted?: boolean;
  /** A crash of the runtime ends this host too, and the next launch outlives one. */
  readonly sharesFate?: boolean;
  /** For a host that slowly leaks. */
  readonly runsPerHost?: number;
  readonly shell?: boolean;
  readonly env?: Readonly<Record<string, string>>;
  /** It reserves terabytes that it never uses, as AddressSanitizer does, so only its resident memory is limited. */
  readonly mapsFreely?: boolean;
  /** It leaves a trace of each run. */
  readonly traced?: boolean;
}

export interface RunLimits {
  readonly ms: number;
  readonly residentBytes: number;
  /** The most that is read back from one file or stream. */
  readonly outputBytes: number;
  /** The most that may be written to one file or stream. */
  readonly streamBytes: number;
}

/** Paths are relative to the working folder. */
export interface Run {
  readonly stdin: string;
  /** The program's arguments. A host finds them in the file `args` beside the streams, each ended by a zero byte. */
  readonly args?: readonly string[];
  /** Each gets `text`, or without it what standard input gets. */
  readonly paths?: readonly string[];
  readonly text?: string;
  readonly folders?: readonly string[];
  readonly files?: Readonly<Record<string, string>>;
}

/** The supervisor stops early after a time-out, or when it loses a host. */
export interface Batch {
  readonly launch: Launch;
  readonly limits: RunLimits;
  readonly runs: readonly Run[];
  /** Reports may come in bunches, because a loss will not be blamed on any one run. */
  readonly provisional?: boolean;
}

/** Checked, because the supervisor shares its sandbox with the program. Contents are in base64. */
export const REPORT = z.object({
  code: z.number().optional(),
  signal: z.string().optional(),
  peakKib: z.number().optional(),
  stopped: z.enum(['time', 'memory', 'output']).optional(),
  /** Why the host or the supervisor did not see the run through. */
  lost: z.string().optional(),
  /** Why the command could not be started: never the program's fault. */
  unstarted: z.string().optional(),
  stdout: z.string().default(''),
  stdoutBytes: z.number().default(0),
  stderr: z.string().default(''),
  /** What a traced build wrote to the file `trace` beside the streams. The variable ANTLION_TRACE names it. */
  trace: z.string().optional(),
  /** The plain files that the run made or changed. */
  files: z.array(z.tuple([z.string(), z.string()])).default([]),
  /** Links, pipes and folders that it made. */
  odd: z.array(z.string()).default([]),
  large: z.array(z.string()).default([]),
  flooded: z.boolean().default(false),
});
export type Report = z.infer<typeof REPORT>;

export const MIB: number = 2 ** 20;
