/** What each function of a definition has to give. */
import { z } from 'zod';
import { TINTS } from '../../model/scene.ts';

const cell = { row: z.int(), column: z.int() };

const scene = z.object({
  rows: z.int().min(1),
  columns: z.int().min(1),
  origin: z.literal([0, 1]),
  pieces: z.array(
    z.object({
      ...cell,
      shape: z.enum(['unit', 'item', 'block', 'shade']),
      label: z.string(),
      tint: z.enum(TINTS),
      title: z.string(),
      width: z.int().min(1).optional(),
      height: z.int().min(1).optional(),
      faded: z.boolean().optional(),
    }),
  ),
  trails: z.array(
    z.object({
      cells: z.array(z.object(cell)),
      role: z.enum(['expected', 'actual', 'hint']),
      title: z.string(),
      cut: z.boolean().optional(),
    }),
  ),
});

const drawingSchema = z.object({
  overview: scene.optional(),
  steps: z.array(z.object({ scene: scene.optional(), title: z.string(), reasons: z.array(z.string()) })),
});

const names = ['a list of strings', z.array(z.string())] as const;
const truth = ['true or false', z.boolean()] as const;
const text = ['a string', z.string()] as const;
const runFault = z.object({
  rule: z.string(),
  reason: z.string(),
  cases: z.array(z.int().min(0)).min(1),
  mistake: z.string().optional(),
});

/** The words for an error, and the check. */
export type Wanted = readonly [name: string, schema: z.ZodType];

const oneOf = (ids: readonly string[]): Wanted => [`one of ${ids.join(', ')}`, z.enum(ids)];

export function returnsOf(
  tasks: readonly string[],
  rules: readonly string[],
): Readonly<Record<string, Wanted>> {
  return {
    ...{ solution: text, oracle: text, print: text, holds: truth, explains: truth },
    ...{ situations: names, remarks: names, noteRun: names, taskOf: oneOf(tasks), blame: oneOf(rules) },
    answer: ['a string, or null for a crash', z.string().nullable()],
    whyNotAllowed: ['a sentence, or undefined', z.string().optional()],
    admits: truth,
    judge: ['true, false or a sentence', z.union([z.boolean(), z.string()])],
    complexity: ['a list of numbers', z.array(z.number())],
    judgeRun: ['a list of { rule, reason, cases }', z.array(runFault.extend({ rule: z.enum(rules) }))],
    draw: ['a drawing', drawingSchema],
  };
}
