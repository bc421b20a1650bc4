/** The format of results.json, and what the pages are made from. */
import { z } from 'zod';
import { type CheckResult, VERDICTS } from '../../model/result.ts';
import { type FeedbackLevel, type Settings, settingsSchema } from '../../model/settings.ts';

export interface RubricFinding {
  /** Relative to the submission. Null for something that is missing altogether. */
  readonly file: string | null;
  readonly line: number | null;
  readonly message: string;
}

export interface RubricCheck {
  readonly id: 'structure' | 'forbidden' | 'command';
  readonly title: string;
  /** Its share of the grade. The answers have what the rubric leaves. */
  readonly weight: number;
  /** From 0 to 1. */
  readonly earned: number;
  readonly findings: readonly RubricFinding[];
}

export interface Adjustment {
  /** Added to the grade; negative takes away. */
  readonly points: number;
  readonly reason: string;
}

export interface Student {
  /** The number that the course site uses, or else the name of the file or folder. Unique in a class. */
  readonly id: string;
  readonly name: string;
  readonly late: boolean;
}

export interface Submission extends CheckResult, Student {
  /** False for a student who is only on the roster. */
  readonly handedIn: boolean;
  /** A hash of the files that were judged. */
  readonly content: string | null;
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

export interface ClassReport extends ClassResults {
  /** The assignment's name. */
  readonly title: string;
  /** For the students' pages. The teacher's page always shows everything. */
  readonly feedback: FeedbackLevel;
  /** Worst first, and only those that deserve a warning: usually none. */
  readonly doubtfulCases: readonly DoubtfulCase[];
  /** For the teacher alone, since they may name anybody. */
  readonly warnings: readonly string[];
}

const texts = z.record(z.string(), z.string());

export const checkResultSchema = z.looseObject({
  schema: z.literal(1),
  game: z.string(),
  seed: z.number(),
  cases: z.int(),
  verdict: z.enum(VERDICTS),
  score: z.number(),
  failures: z.array(
    z.looseObject({
      verdict: z.enum(VERDICTS),
      task: z.string(),
      rule: z.string().nullable(),
      input: z.string(),
      expected: z.string(),
      actual: z.string(),
      diagnosis: z.string().nullable(),
      mistake: z.string().nullable(),
      reason: z.string(),
      messages: z.string(),
      related: z.array(z.object({ input: z.string(), actual: z.string() })),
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
    }),
  ),
  readings: texts,
  language: z.string().nullable(),
  sandbox: z.enum(['bubblewrap', 'none']),
  messages: z.string(),
});

export const rubricCheckSchema: z.ZodType<RubricCheck> = z.object({
  id: z.enum(['structure', 'forbidden', 'command']),
  title: z.string(),
  weight: z.number(),
  earned: z.number(),
  findings: z.array(z.object({ file: z.string().nullable(), line: z.int().nullable(), message: z.string() })),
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
      rubric: z.array(rubricCheckSchema),
      adjustments: z.array(z.object({ points: z.number(), reason: z.string() })),
      points: z.number(),
      page: z.string(),
    }),
  ),
  ungraded: z.array(z.object({ ...student, fault: z.string() })),
});
