/** The format of results.json, and what the pages are made from. */
import { z } from 'zod';
import type { Restriction } from '../../model/game.ts';
import { labInput } from '../../model/lab.ts';
import { type CheckResult, EDIT_KINDS, EVIDENCE, RULE_STATUSES, VERDICTS } from '../../model/result.ts';
import { type FeedbackLevel, type Settings, settingsSchema } from '../../model/settings.ts';
import type { RubricCheck } from '../rubric/result.ts';
import { rubricCheckSchema } from '../rubric/result.ts';
import type { Adjustment, Student } from '../student.ts';

export interface Submission extends CheckResult, Student {
  /** False for a student who is only on the roster. */
  readonly handedIn: boolean;
  /** A hash of the files that were judged. */
  readonly content: string | null;
  /** Of a clone that is held to a deadline: the commit that was judged. */
  readonly commit?: string;
  readonly rubric: readonly RubricCheck[];
  readonly adjustments: readonly Adjustment[];
  /** The final grade, from `score`, the rubric and the adjustments. `settings.points` is full marks. */
  readonly points: number;
  /** The student's page, relative to the results folder: `students/NAME.html`, safe in a URL as it is. */
  readonly page: string;
}

/** A student whom the harness failed to judge. There is no verdict and no grade. */
export interface Ungraded extends Student {
  readonly fault: string;
}

/** Submissions that are the same apart from spacing and comments. */
export interface CopyGroup {
  readonly ids: readonly string[];
  /** The size of what they share, in words and signs. */
  readonly tokens: number;
}

export interface ClassResults {
  readonly schema: 1;
  readonly game: string;
  readonly seed: number;
  /** The size of the frozen suite. */
  readonly cases: number;
  readonly settings: Settings;
  /** Of Antlion, Node and each compiler, by name. */
  readonly versions: Readonly<Record<string, string>>;
  /** In the order of their ids. */
  readonly submissions: readonly Submission[];
  readonly ungraded: readonly Ungraded[];
  /** The largest first. Absent in results of release 0.1.0. */
  readonly copies?: readonly CopyGroup[];
}

/** A case of the suite that so many programs fail that the assignment may be at fault. */
export interface DoubtfulCase {
  readonly input: string;
  readonly expected: string;
  readonly rule: string | null;
  readonly failed: number;
  /** How many programs ran it. */
  readonly ran: number;
}

/** A kind of input that most programs fail although they pass the examples, with the line that would rule it out. */
export interface DoubtfulKind extends Omit<Restriction<unknown>, 'excludes'>, DoubtfulCase {}

export interface ClassReport extends ClassResults {
  /** The assignment's name. */
  readonly title: string;
  /** For the students' pages. The teacher's page always shows everything. */
  readonly feedback: FeedbackLevel;
  /** Worst first, and only those that deserve a warning: usually none. */
  readonly doubtfulCases: readonly DoubtfulCase[];
  readonly doubtfulKinds: readonly DoubtfulKind[];
  /** For the teacher alone, since they may name anybody. */
  readonly warnings: readonly string[];
}

const texts = z.record(z.string(), z.string());
const place = z.object({ file: z.string(), line: z.int() });
const repair = place.extend({ kind: z.enum(EDIT_KINDS), before: z.string(), after: z.string() });

export const checkResultSchema = z.looseObject({
  schema: z.literal(1),
  game: z.string(),
  seed: z.number(),
  cases: z.int(),
  guided: z.int().optional(),
  verdict: z.enum(VERDICTS),
  score: z.number(),
  penalty: z.number().optional(),
  exercises: z
    .array(
      z.object({
        id: z.string(),
        title: z.string(),
        points: z.number(),
        verdict: z.enum(VERDICTS),
        score: z.number(),
      }),
    )
    .optional(),
  failures: z.array(
    z.looseObject({
      verdict: z.enum(VERDICTS),
      task: z.string(),
      rule: z.string().nullable(),
      title: z.string().optional(),
      readings: texts.optional(),
      test: z.string().optional(),
      guided: z.literal(true).optional(),
      input: z.string(),
      call: z.string().optional(),
      expected: z.string(),
      actual: z.string(),
      diagnosis: z.string().nullable(),
      mistake: z.string().nullable(),
      reason: z.string(),
      messages: z.string(),
      related: z.array(z.object({ input: z.string(), actual: z.string() })),
      lines: z.array(place.extend({ evidence: z.enum(EVIDENCE) })).optional(),
      repair: repair.nullish(),
      jointRepair: z.array(repair).optional(),
      source: z.array(place.extend({ text: z.string() })).optional(),
    }),
  ),
  notes: z.array(z.string()),
  warnings: z.array(z.string()).optional(),
  rules: z.array(
    z.looseObject({
      id: z.string(),
      weight: z.number(),
      earned: z.number(),
      cases: z.int(),
      passed: z.int(),
      status: z.enum(RULE_STATUSES).optional(),
    }),
  ),
  readings: texts,
  language: z.string().nullable(),
  sandbox: z.enum(['bubblewrap', 'none']),
  messages: z.string(),
});

const student = { id: z.string(), name: z.string(), late: z.boolean() };

export const classResultsSchema: z.ZodType<ClassResults> = z.object({
  schema: z.literal(1),
  game: z.string(),
  seed: z.number(),
  cases: z.int(),
  settings: settingsSchema,
  versions: texts,
  submissions: z.array(
    checkResultSchema.extend({
      ...student,
      handedIn: z.boolean(),
      content: z.string().nullable(),
      commit: z.string().optional(),
      rubric: z.array(rubricCheckSchema),
      adjustments: z.array(
        z.object({ points: z.number(), reason: z.string(), forLateness: z.literal(true).optional() }),
      ),
      points: z.number(),
      page: z.string(),
    }),
  ),
  ungraded: z.array(z.object({ ...student, fault: z.string() })),
  copies: z.array(z.object({ ids: z.array(z.string()), tokens: z.int() })).optional(),
});

/** Without what only the pages need. */
export function resultsIn({
  title,
  feedback,
  doubtfulCases,
  doubtfulKinds,
  warnings,
  ...results
}: ClassReport): ClassResults {
  return results;
}

/** The cases on which only the guided search caught somebody, each once. */
export function foundInputs(results: Pick<ClassResults, 'submissions'> | undefined): string[] {
  const inputs = results?.submissions.flatMap(({ failures, exercises }) =>
    failures.flatMap(({ guided, task, input }) => (!guided ? [] : exercises ? labInput(task, input) : input)),
  );
  return [...new Set(inputs)].sort();
}
