import { z } from 'zod';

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

export const rubricCheckSchema: z.ZodType<RubricCheck> = z.object({
  id: z.enum(['structure', 'forbidden', 'command']),
  title: z.string(),
  weight: z.number(),
  earned: z.number(),
  findings: z.array(z.object({ file: z.string().nullable(), line: z.int().nullable(), message: z.string() })),
});
