/** Reads a JSON or YAML file against a schema, and points at the line of whatever does not fit. */
import { createRequire } from 'node:module';
import type * as Yaml from 'yaml';
import type { z } from 'zod';
import { UsageError } from './errors.ts';
import type { ReadOptions } from './files.ts';
import { readText } from './files.ts';

/** Written by a later release. It is not damaged, so it must not be replaced. */
export class NewerFormat extends UsageError {}

/** The keys that an object may have at this place in a file. */
function keysAt(schema: z.core.$ZodType, path: readonly PropertyKey[]): string[] {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return keysAt(def.innerType, path);
  const [step, ...rest] = path;
  if (def.type === 'array') return keysAt(def.element, rest);
  if (def.type !== 'object') return [];
  return step === undefined
    ? Object.keys(def.shape)
    : keysAt(def.shape[step as string] as z.core.$ZodType, rest);
}

/** By their key: the schemas of parts that the file's own schema lets pass, since they are checked later. */
type LaterParts = Readonly<Record<string, z.core.$ZodType>>;

function causeOf(issue: z.core.$ZodIssue, schema: z.core.$ZodType, later: LaterParts): string {
  if (issue.code !== 'unrecognized_keys') return issue.message.replace(/^Invalid input: /, '');
  const [home] =
    Object.entries(later).find(([, part]) => keysAt(part, []).includes(issue.keys[0] ?? '')) ?? [];
  return home && issue.path.length === 0
    ? `no such key here; it belongs under ${home}`
    : `no such key; choose from ${keysAt(schema, issue.path).join(', ')}`;
}

/** Of the forms that a value may take, the one that it came closest to says most. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue {
  const inner = issue.code === 'invalid_union' ? issue.errors.flat() : [];
  const closest =
    inner.find(({ path }) => path.length > 0) ?? inner.find(({ code }) => code === 'invalid_value');
  return closest ? innermost({ ...closest, path: [...issue.path, ...closest.path] }) : issue;
}

export interface Located<Value> {
  readonly value: Value;
  /** The line of the value under these keys, or of the nearest around it. `within` counts the lines of a block of text from 0. */
  lineOf(keys: readonly PropertyKey[], within?: number): number;
}

export function conform<Value>(
  raw: string,
  source: string,
  schema: z.ZodType<Value>,
  later: LaterParts = {},
): Located<Value> {
  // Loaded here, since most commands read only JSON.
  const { isNode, isScalar, LineCounter, parseDocument } = createRequire(import.meta.url)(
    'yaml',
  ) as typeof Yaml;
  const text = raw.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const fail = (offset: number, cause: string, Kind: typeof UsageError = UsageError): never => {
    throw new Kind(`${source}:${lineCounter.linePos(offset).line}: ${cause}`);
  };
  const [syntax] = document.errors;
  if (syntax) fail(syntax.pos[0], syntax.message);
  let content: unknown;
  try {
    content = document.toJS() ?? {};
  } catch (error) {
    fail(0, (error as Error).message);
  }
  const offsetOf = (path: readonly PropertyKey[]): number => {
    const node = document.getIn(path, true);
    return isNode(node) ? (node.range?.[0] ?? 0) : path.length > 0 ? offsetOf(path.slice(0, -1)) : 0;
  };
  const lineOf = (keys: readonly PropertyKey[], within?: number): number => {
    const node = document.getIn(keys, true);
    const isBlock = within !== undefined && isScalar(node) && node.type === 'BLOCK_LITERAL';
    return lineCounter.linePos(offsetOf(keys)).line + (isBlock ? within + 1 : 0);
  };
  const parsed = schema.safeParse(content);
  if (parsed.success) return { value: parsed.data, lineOf };
  const { issues } = parsed.error;
  const version = issues.find(
    ({ path }) => /^(version|schema)$/.test(path.join()) && Number(document.getIn(path)) > 1,
  );
  if (version)
    fail(
      offsetOf(version.path),
      'this version of the format is unknown; a newer Antlion may read it',
      NewerFormat,
    );
  const issue = innermost(issues[0] as z.core.$ZodIssue);
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return fail(
    offsetOf(path),
    `${path.length > 0 ? `${path.join('.')}: ` : ''}${causeOf(issue, schema, later)}`,
  );
}

async function readFilled(path: string, options?: ReadOptions): Promise<string> {
  const text = await readText(path, options);
  if (text.trim() === '') throw new UsageError(`${path}:1: the file is empty`);
  return text;
}

/** For a file whose values are read further, and may then turn out to be wrong. */
export async function readLocated<Value>(
  path: string,
  schema: z.ZodType<Value>,
  later?: LaterParts,
): Promise<Located<Value>> {
  return conform(await readFilled(path), path, schema, later);
}

export async function readStored<Value>(
  path: string,
  schema: z.ZodType<Value>,
  options?: ReadOptions,
): Promise<Value> {
  const text = await readFilled(path, options);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // The YAML parser is far slower, but it knows where each value stands.
    return conform(text, path, schema).value;
  }
}
