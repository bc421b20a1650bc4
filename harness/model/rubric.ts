/** What a teacher may ask of a submission besides right answers. A weight is a share of the whole grade. */

import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { failingAt, UsageError } from '../base/errors.ts';

const SHARE = 'a weight is a share of the grade, from 0 to 1';
const weight = z.number().min(0, SHARE).max(1, SHARE).default(0);
const name = z.string().regex(/^[\p{L}_$][\p{L}\p{N}_$]*$/u, 'not a Java name');

const requiredClass = z
  .strictObject({
    /** Without it, any class that has the rest will do. */
    name: name.optional(),
    /** Classes or interfaces above it, at any distance. */
    parents: z.array(name).default([]),
    methods: z.array(name).default([]),
  })
  .refine(
    (wanted) => wanted.name !== undefined || wanted.parents.length + wanted.methods.length > 0,
    'give a name, parents or methods',
  );

export const rubricSchema = z
  .strictObject({
    structure: z.strictObject({ weight, classes: z.array(requiredClass).min(1) }).optional(),
    forbidden: z
      .strictObject({
        weight,
        text: z.array(z.string().trim().min(1)).min(1),
        inComments: z.boolean().default(false),
      })
      .optional(),
    command: z
      .strictObject({
        weight,
        title: z.string().min(1).default('Style check'),
        run: z.string().trim().min(1),
        /** The teacher's files that the command needs. It finds them in `$RUBRIC`. */
        files: z.array(z.string().min(1)).default([]),
        timeLimit: z.number().positive().max(3600).default(60),
      })
      .optional(),
  })
  .refine(
    (rubric) => Object.values(rubric).reduce((sum, part) => sum + (part?.weight ?? 0), 0) <= 1 + 1e-9,
    'the weights are shares of the grade, and add up to more than 1',
  );

export type Rubric = z.infer<typeof rubricSchema>;
export type RequiredClass = z.infer<typeof requiredClass>;

/** Where the teacher keeps the command's files does not matter, only what is in them. */
export function withBareFiles(rubric: Rubric): Rubric {
  const { command } = rubric;
  return command
    ? { ...rubric, command: { ...command, files: command.files.map((f) => basename(f)) } }
    : rubric;
}

/** The teacher's files for the rubric command, by name. */
export type RubricFiles = ReadonlyMap<string, Uint8Array>;

export async function readRubricFiles(paths: readonly string[]): Promise<RubricFiles> {
  const tools = new Map<string, Buffer>();
  for (const path of paths) {
    if (tools.has(basename(path)))
      throw new UsageError(`two of the rubric's files are named ${basename(path)}`);
    tools.set(basename(path), await readFile(path).catch(failingAt(path)));
  }
  return tools;
}
