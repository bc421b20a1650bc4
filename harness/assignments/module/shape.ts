/** Refuses a definition of the wrong shape, by the name of the field. */
import { z } from 'zod';
import { GameError } from '../../base/errors.ts';
import type { Definition } from './definition.ts';

function expecting<Value>(what: string, fits: (value: unknown) => boolean): z.ZodType<Value> {
  return z.custom<Value>(fits, { error: `expected ${what}` });
}

const isFunction = (value: unknown): boolean => typeof value === 'function';
const code = expecting('a function', isFunction);
// The arbitrary may come from the author's own copy of fast-check.
const arbitrary = expecting('a fast-check arbitrary', (value) =>
  ['generate', 'shrink'].every((method) => isFunction((value as Record<string, unknown> | null)?.[method])),
);
const text = z.string().min(1);
const id = z.string().regex(/^\w[\w-]*$/, 'expected letters, digits, - and _ only');
const fileName = z.string().regex(/^\w[\w.-]*$/, 'expected a file name without a folder');
const tasks = z.array(id).min(1).optional();
const sentenced = { id, sentence: text };

function listOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodArray<z.ZodObject<Shape, z.core.$strict>> {
  return z.array(z.strictObject(shape)).superRefine((parts, context) => {
    const ids = parts.map((part) => (part as { id?: string }).id);
    const at = ids.findIndex((each, index) => ids.indexOf(each) < index);
    if (at >= 0)
      context.addIssue({ code: 'custom', path: [at, 'id'], message: `"${ids[at]}" is used twice` });
  });
}

const entry = z.strictObject({
  parts: z.array(z.strictObject({ task: id, name: text, implements: text })).min(1),
  drivers: z.record(z.string(), z.strictObject({ library: text, sources: text, name: text })),
});
const flag = z.boolean().optional();

const optionalParts = z.strictObject({
  input: arbitrary,
  name: id,
  title: text,
  contract: z.strictObject({ inputFile: fileName, outputFile: fileName, entry }).partial(),
  examples: z.array(z.string()),
  hangsAfter: z.number().positive().max(3600),
  parse: code,
  print: code,
  whyNotAllowed: code,
  admits: code,
  rules: listOf({ ...sentenced, weight: z.number().min(0).optional(), tasks }),
  families: listOf({
    id: id.refine((name) => !['input', 'example', 'saved', 'given', 'witness'].includes(name), {
      error: 'this id is reserved',
    }),
    rule: id,
    input: arbitrary,
    sentence: text.optional(),
    weight: z.number().positive().optional(),
    reaches: z.record(z.string(), z.number().min(0).max(1)).optional(),
  }),
  mistakes: listOf({
    ...sentenced,
    rule: id,
    tasks,
    answer: code,
    explains: code.optional(),
    sweeping: flag,
    onlyInRuns: flag,
  }),
  combine: code,
  judgeRun: code,
  noteRun: code,
  remarks: code,
  complexity: code,
  blame: code,
  judge: code,
  oracle: code,
  invariants: listOf({ ...sentenced, rule: id, variant: code.optional(), holds: code }),
  situations: code,
  exhaustive: code,
  shrink: code,
  draw: code,
  tasks: listOf(sentenced).min(1),
  taskOf: code,
  readings: listOf({
    id,
    question: text,
    values: listOf(sentenced).min(2),
    tasks,
    untestedUnlessPinned: flag,
  }),
  problem: z
    .strictObject({
      statement: text,
      inputValidator: text,
      outputValidator: text,
      accepted: z.array(text),
      wrong: z.array(text),
      files: z.array(text),
    })
    .partial(),
});

const definitionSchema = optionalParts.partial().extend({
  solution: expecting(
    'a function, or the path of a program',
    (value) => isFunction(value) || text.safeParse(value).success,
  ),
});

/** As JavaScript writes it: `rules[2].id: …`. A misspelt field comes first, since it explains a missing one. */
export function firstIssue({ issues }: z.ZodError): string {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as z.core.$ZodIssue);
  const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = z.core.toDotPath([...issue.path, ...unknown]);
  const known =
    issue.path.length === 0 ? `; there are ${Object.keys(definitionSchema.shape).join(', ')}` : '';
  const cause = unknown.length > 0 ? `no such field${known}` : issue.message.replace(/^Invalid input: /, '');
  return field === '' ? cause : `${field}: ${cause}`;
}

function lackOf(definition: Definition<unknown>): string | undefined {
  const { input, families = [], parse, print, tasks = [], taskOf, readings = [], solution } = definition;
  if (!input && families.length === 0) return 'input: expected a fast-check arbitrary, or else some families';
  if (print && !parse) return 'parse: needed beside print';
  if (tasks.length > 1 && !taskOf) return 'taskOf: needed where there are several tasks';
  if (readings.length > 0 && typeof solution === 'string')
    return 'readings: they need a solution that is a function, since a program keeps to one reading';
  return undefined;
}

/** `source` names the game in an error. */
export function checkShape(definition: unknown, source: string): asserts definition is Definition<unknown> {
  const parsed = definitionSchema.safeParse(definition);
  const fault = parsed.success ? lackOf(definition as Definition<unknown>) : firstIssue(parsed.error);
  if (fault !== undefined) throw new GameError(`${source}: ${fault}`);
}
