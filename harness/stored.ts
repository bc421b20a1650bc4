/** Reads a JSON or YAML file against a schema, and points at the line of whatever does not fit. */
import { isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { UsageError } from './errors.ts';
import { readText } from './files.ts';

function conform<Value>(text: string, source: string, schema: z.ZodType<Value>): Value {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const fail = (offset: number, cause: string): never => {
    throw new UsageError(`${source}:${lineCounter.linePos(offset).line}: ${cause}`);
  };
  const [syntax] = document.errors;
  if (syntax) fail(syntax.pos[0], syntax.message);
  let content: unknown;
  try {
    content = document.toJS() ?? {};
  } catch (error) {
    fail(0, (error as Error).message);
  }
  const parsed = schema.safeParse(content);
  if (parsed.success) return parsed.data;
  const issue = parsed.error.issues[0] as z.core.$ZodIssue;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const node = document.getIn(path, true);
  const cause =
    path.join() === 'version'
      ? 'this version of the format is unknown; a newer Antlion may read it'
      : `${path.length > 0 ? `${path.join('.')}: ` : ''}${issue.message}`;
  return fail(isNode(node) ? (node.range?.[0] ?? 0) : 0, cause);
}

export async function readStored<Value>(
  path: string,
  schema: z.ZodType<Value>,
  maxBytes?: number,
): Promise<Value> {
  const text = await readText(path, maxBytes);
  if (text.trim() === '') throw new UsageError(`${path}:1: the file is empty`);
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    // The YAML parser is far slower, but it knows where each value stands.
    return conform(text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' '), path, schema);
  }
}
