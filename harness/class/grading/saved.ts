/** Results are saved as they arrive, under the terms and the content that they belong to. */
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { UsageError } from '../../base/errors.ts';
import { writeAtomically } from '../../base/files.ts';
import { rubricCheckSchema } from '../rubric/result.ts';
import type { Terms } from './frozen.ts';
import { frozenPath } from './frozen.ts';
import { checkResultSchema } from './results.ts';
import { keysOf } from './terms.ts';

/** A result could not be saved. Judging more would be wasted, so this ends the run. */
export class SaveError extends UsageError {
  override readonly name: string = 'SaveError';
}

export const savedCheckSchema = z.object({
  version: z.literal(1),
  result: checkResultSchema,
  failedCases: z.array(z.int()),
  versions: z.record(z.string(), z.string()),
});

export const savedRubricSchema = z.object({ version: z.literal(1), checks: z.array(rubricCheckSchema) });

export interface Recalled<Value> {
  readonly value: Value;
  readonly reused: boolean;
}

export type Recall = <Value>(
  kind: 'check' | 'rubric',
  content: string,
  schema: z.ZodType<Value>,
  work: () => Promise<unknown>,
) => Promise<Recalled<Value>>;

/** Does the work every time, and saves nothing. */
export const withoutSaving: Recall = async (_kind, _content, schema, work) => ({
  value: schema.parse(await work()),
  reused: false,
});

/** Does each piece of work once, also when two students hand in the same files. */
export function savingIn(results: string, terms: Terms): Recall {
  const keys = keysOf(terms);
  const running = new Map<string, Promise<unknown>>();
  const recall: Recall = async (kind, content, schema, work) => {
    const path = frozenPath(results, 'verdicts', `${content}-${keys[kind]}.json`);
    try {
      return { value: schema.parse(JSON.parse(await readFile(path, 'utf8'))), reused: true };
    } catch {
      // Missing or damaged: the frozen terms give the same result again.
    }
    const fresh = await withoutSaving(kind, content, schema, work);
    await writeAtomically(path, JSON.stringify(fresh.value)).catch((error: Error) => {
      throw new SaveError(`${error.message}. Earlier results are whole; the same command goes on from them.`);
    });
    return fresh;
  };
  return async (kind, content, schema, work) => {
    const name = kind + content;
    while (running.has(name)) await running.get(name)?.catch(() => undefined);
    const recalled = recall(kind, content, schema, work).finally(() => running.delete(name));
    running.set(name, recalled);
    return recalled;
  };
}
