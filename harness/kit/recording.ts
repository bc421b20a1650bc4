/** The format of a kit: an assignment reduced to recorded cases, and to what it takes to compare answers. */
import { gunzipSync, gzipSync } from 'node:zlib';
import { z } from 'zod';
import type { Marking } from '../assignments/description/judge.ts';
import { hashOf } from '../base/hash.ts';
import { tidyOutput } from '../base/text.ts';
import type { KitProgram, Rule, Task } from '../model/game.ts';
import type { Contract, FunctionEntry, PartsEntry } from '../model/program.ts';
import type { Scene } from '../model/scene.ts';
import type { Settings } from '../model/settings.ts';

/** Paths within a kit. */
export const KIT = {
  start: 'check.mjs',
  guide: 'README.md',
  cases: 'cases',
  provided: 'provided',
  own: 'antlion',
  recording: 'antlion/kit.json.gz',
} as const;

export interface RecordedCase {
  /** Its files are this path with `.in` and `.ans`. */
  readonly stem: string;
  readonly task: string;
  /** The rule that it was chosen for. */
  readonly rule: string;
  /** In a description, the special kinds of input that it is of. */
  readonly specials?: readonly string[];
  /** The judge stays behind, so this is its word on the wrong answers that were foreseen: their keys by rule. */
  readonly foreseen?: Readonly<Record<string, readonly string[]>>;
  /** The rule that the right words break when they are spaced or punctuated otherwise. */
  readonly formRule?: string;
  readonly scene?: Scene;
}

export interface RecordedContract extends Omit<Contract, 'entry'> {
  readonly entry?: FunctionEntry | Omit<PartsEntry, 'taskOf'>;
}

/** An assignment, or one exercise of a lab. Paths start from the kit's folder. */
export interface RecordedPart {
  /** Only of an exercise. */
  readonly id?: string;
  readonly file?: string;
  readonly title: string;
  readonly tasks: readonly Task[];
  readonly rules: readonly Rule[];
  readonly contract: RecordedContract;
  readonly settings: Partial<Settings>;
  readonly marking?: Marking;
  readonly checker?: KitProgram;
  /** The simplest first. */
  readonly cases: readonly RecordedCase[];
}

export interface Recording {
  readonly version: 1;
  readonly title: string;
  readonly parts: readonly RecordedPart[];
}

export const answerKey = (output: string): string => hashOf([tidyOutput(output)]).slice(0, 8);

const SET = '$set';

export function packRecording(recording: Recording): Uint8Array {
  return gzipSync(
    JSON.stringify(recording, (_, value) => (value instanceof Set ? { [SET]: [...value] } : value)),
  );
}

/** A kit carries the code that reads it, so only damage has to be told. */
export function readRecording(bytes: Uint8Array): Recording {
  const read = JSON.parse(String(gunzipSync(bytes)), (_, value) =>
    value?.[SET] ? new Set(value[SET]) : value,
  );
  z.object({ version: z.literal(1), parts: z.array(z.object({ cases: z.array(z.unknown()) })) }).parse(read);
  return read;
}
