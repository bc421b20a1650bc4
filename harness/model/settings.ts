/** The teacher's settings: from a file, from flags, and with defaults filled in. */
import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { isEncoding } from '../base/encoding.ts';
import type { ReadOptions } from '../base/files.ts';
import { readStored } from '../base/stored.ts';
import type { Rule } from './game.ts';
import { lateSchema } from './late.ts';
import { LANGUAGE_NAMES, type LanguageName, type Limits } from './program.ts';
import { rubricSchema } from './rubric.ts';

/** How much a student is shown. Each adds to the last: the broken rules, the boards and diagnoses, the lines, the edits. */
export const FEEDBACK_LEVELS = ['verdict', 'rule', 'board-only', 'board', 'repair'] as const;
export type FeedbackLevel = (typeof FEEDBACK_LEVELS)[number];

const languageNames = Object.keys(LANGUAGE_NAMES) as [LanguageName];
/** A list of words, or a line of them. */
const flags = z
  .preprocess(
    (given) => (typeof given === 'string' ? (given.match(/\S+/g) ?? []) : given),
    z.array(z.string().regex(/^\P{Cc}+$/u, 'expected one word of a command line')).max(100),
  )
  .transform((words) => (words.length > 0 ? words : undefined))
  .optional();

export const settingsSchema = z.strictObject({
  version: z.literal(1).default(1),
  /** Cases for a program on the fast path; a slow one gets the first `slowCases` of them. */
  cases: z.int().min(1).max(10_000_000).default(1000),
  slowCases: z.int().min(1).default(200),
  /** The most runs that the guided search may add. Stored terms without it are unguided; `settingsOf` gives new ones the default. */
  guided: z.int().min(0).max(10_000_000).optional(),
  tasks: z.array(z.string()).default([]),
  weights: z.record(z.string(), z.number().min(0)).default({}),
  /** Rules that fail nobody and weigh nothing. */
  waive: z
    .array(z.string())
    .transform((rules) => (rules.length > 0 ? [...new Set(rules)].sort() : undefined))
    .optional(),
  readings: z.record(z.string(), z.string()).default({}),
  timeLimit: z.number().positive().max(3600).default(2),
  memoryLimit: z.int().min(16).max(1_048_576).default(256),
  outputLimit: z.int().min(1).max(65_536).default(1024),
  strict: z.boolean().default(false),
  cold: z.boolean().default(false),
  /** Whether to look for the faulty line. It bears on no verdict and no score. */
  locate: z.boolean().optional(),
  command: z.string().min(1).optional(),
  languages: z
    .array(z.enum(languageNames))
    .min(1)
    .transform((names) => languageNames.filter((name) => names.includes(name)))
    .optional(),
  compilerFlags: z.strictObject({ c: flags, 'c++': flags, java: flags }).optional(),

  // The rest is for grading a class. Paths are relative to the settings file.
  /** What a full score is worth. */
  points: z.number().positive().max(1_000_000).default(100),
  rubric: rubricSchema.default({}),
  feedback: z.enum(FEEDBACK_LEVELS).default('board'),
  /** The assignment's name in the gradebook. */
  assignment: z.string().min(1).optional(),
  /** A copy of the site of `antlion play`, for the pages to link to. */
  playUrl: z
    .string()
    .regex(/^https?:\/\/[^#\s]\S*$/i, 'expected an address that begins with https:// or http://')
    .optional(),
  /** The code page of the teacher's files that are not Unicode. */
  encoding: z
    .string()
    .refine(isEncoding, 'not an encoding; try windows-1250, windows-1251 or gbk')
    .optional(),
  roster: z.string().min(1).optional(),
  adjustments: z.string().min(1).optional(),
  worksheet: z.string().min(1).optional(),
  late: lateSchema.optional(),
  extensions: z.string().min(1).optional(),
  /** The code that every student was given. It is left out where submissions are compared. */
  starter: z.string().min(1).optional(),
});

/** The settings that are paths of the teacher's own files. They are remembered, and read again on every run. */
export const OWN_PATHS = ['roster', 'adjustments', 'worksheet', 'extensions', 'starter'] as const;
export type OwnPath = (typeof OWN_PATHS)[number];

export function withoutOwnPaths(settings: Settings): Settings {
  return { ...settings, ...Object.fromEntries(OWN_PATHS.map((name) => [name, undefined])) };
}

export type Settings = z.infer<typeof settingsSchema>;

/** A short run is not made long by its search. */
export function usualGuided(cases: number): number {
  return Math.min(5000, 5 * cases);
}

export function defaultSettings(): Settings {
  return settingsSchema.parse({});
}

/** `defaults` hold for the keys that the file leaves out. */
export async function readSettings(
  path: string,
  options?: ReadOptions,
  defaults?: object,
): Promise<Settings> {
  const settings = await readStored(path, settingsSchema, options);
  if (!defaults) return settings;
  const written = await readStored(path, z.looseObject({}), { ...options, warn: undefined });
  return settingsSchema.parse({ ...defaults, ...written });
}

export function limitsOf(settings: Settings): Limits {
  return { seconds: settings.timeLimit, memoryMib: settings.memoryLimit, outputKib: settings.outputLimit };
}

/** Short enough to type again. */
export function randomSeed(): number {
  return randomInt(1_000_000);
}

export function weightOf({ id, weight }: Rule, { weights, waive }: Settings): number {
  return waive?.includes(id) ? 0 : (weights[id] ?? weight);
}
