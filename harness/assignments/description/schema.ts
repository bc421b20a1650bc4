/** The keys of `assignment.yaml`. The JSON Schema for editors is made from this. */
import { z } from 'zod';
import { jsonText } from '../../base/text.ts';

export const DESCRIPTION_FILE = 'assignment.yaml';

const path = z.string().min(1);
const share = z.number().min(0);
const compare = z.enum(['exact', 'lines', 'words', 'values']);

const comparison = z.strictObject({
  compare: compare.optional().describe('What has to be the same; words, by default.'),
  case: z.enum(['matters', 'ignored']).optional().describe('Whether capitals count.'),
  tolerance: z
    .union([
      z.enum(['last place', 'none']),
      share,
      z.strictObject({ absolute: share.optional(), relative: share.optional() }),
    ])
    .optional()
    .describe('How far off a number may be.'),
  wording: share
    .max(1)
    .optional()
    .describe('The share of the score that right values in other wording cost.'),
  order: z
    .enum(['matters', 'ignored', 'ignored everywhere'])
    .optional()
    .describe("Whether the order of a function's list counts."),
  arguments: z
    .enum(['compared', 'free'])
    .optional()
    .describe('Whether a function has to leave its arguments as the solution does.'),
  printed: z.enum(['compared', 'free']).optional().describe('Whether what a function prints counts.'),
});

const helper = z.union([
  path,
  z.strictObject({
    program: path,
    args: z.array(z.string()).optional(),
    convention: z
      .enum(['icpc', 'testlib'])
      .optional()
      .describe('How it is called, and what its exit codes mean.'),
  }),
]);

const group = z.strictObject({
  name: z.string().min(1),
  tests: z.union([path, z.array(path)]).describe('Folders of tests, or single inputs.'),
  points: share,
});

export const descriptionSchema = z.strictObject({
  version: z.literal(1).default(1),
  name: z
    .string()
    .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'expected small letters, digits and hyphens')
    .optional()
    .describe('Names its corpus and its results.'),
  title: z.coerce.string().min(1).optional().describe('The heading of reports.'),
  solution: path.optional().describe("A program's file or folder."),
  provided: z.array(path).optional().describe('Sources that every submission is compiled with.'),
  samples: path.optional().describe('A folder of inputs, or a file of calls, that students have seen.'),
  tests: path.optional().describe('A folder of further tests.'),
  groups: z.array(group).optional().describe('Tests that earn their points only all together.'),
  input: z.string().optional().describe('The lines of an input, with a name for each value.'),
  function: z
    .string()
    .optional()
    .describe('The name of the function that is asked for, in place of a program.'),
  arguments: z
    .record(z.string(), z.string().nullable())
    .optional()
    .describe('The type of each of its arguments, in their order.'),
  returns: z.string().nullable().optional().describe('The type of its result.'),
  resultLength: z.string().optional().describe('The argument that says how long an array is that C returns.'),
  raises: z
    .array(z.string().regex(/^\w{1,80}$/, 'expected the simple name of an exception'))
    .max(10)
    .optional()
    .describe('The exceptions that are answers.'),
  values: z
    .record(z.string(), z.union([z.string(), z.number()]))
    .optional()
    .describe('What each name may be, such as 1..100.'),
  conditions: z.array(z.string()).optional().describe('What holds across values, such as k <= n.'),
  invalid: z
    .enum(['one', 'several'])
    .optional()
    .describe('How many invalid values an input may have. With several, each line may have one.'),
  ending: z
    .enum(['newline', 'none', 'either'])
    .optional()
    .describe('Whether an input ends with a line break.'),
  files: z
    .strictObject({ input: path.optional(), output: path.optional() })
    .optional()
    .describe('Files that programs use in place of the standard streams.'),
  output: z.union([compare, comparison]).optional().describe('How answers are compared.'),
  generator: helper.optional().describe('A program that prints an input.'),
  validators: z.array(helper).optional().describe('Programs that every new input has to pass.'),
  checker: helper.optional().describe('A program that judges an answer.'),
  settings: z.record(z.string(), z.unknown()).optional().describe('Defaults for the settings.'),
  statement: path.optional().describe('A Markdown file, for exports.'),
  accepted: z.array(path).optional().describe('Further right programs.'),
  wrong: z.array(path).optional().describe('Programs that are known to be wrong.'),
});

export type Description = z.infer<typeof descriptionSchema>;

export const SCHEMA_FILE = 'assignment.schema.json';

/** The JSON Schema, for editors. */
export function schemaText(): string {
  return jsonText(z.toJSONSchema(descriptionSchema, { io: 'input', target: 'draft-7' }));
}
