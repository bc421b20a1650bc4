/** The outline of a Java file. It reads tokens, not a grammar, so code that does not compile has one too. */
import { blanked, lineCounter, type Source } from './source.ts';

export interface JavaType {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly parents: readonly string[];
  readonly methods: string[];
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;
const DECLARATION = new RegExp(
  String.raw`(?<![.\p{L}\p{N}_$])(?:class|interface|enum|record(?=\s+${NAME}\s*[(<]))\s+(${NAME})`,
  'u',
);
const METHOD = new RegExp(String.raw`(?:[\p{L}\p{N}_$]\s|[>\]])\s*(${NAME})\s*\($`, 'u');
const ANNOTATION = /@(?!interface\b)\s*[\p{L}\p{N}_$.]+(?:\s*\((?:[^()]|\([^()]*\))*\))?/gu;
/** No real declaration is longer, and the patterns are slow on text that is. */
const MAX_HEAD = 2000;

function parentsIn(clauses: string): string[] {
  let text = clauses;
  for (let before = ''; before !== text; ) [before, text] = [text, text.replace(/<[^<>]*>|\([^()]*\)/g, ' ')];
  return text
    .replace(/\bpermits\b.*/s, '')
    .split(/\b(?:extends|implements)\b|,/)
    .flatMap((parent) => parent.split('.').at(-1)?.trim() || []);
}

function methodIn(head: string): string | undefined {
  const start = head.slice(0, head.indexOf('(') + 1);
  return start.includes('=') ? undefined : METHOD.exec(start)?.[1];
}

export function javaTypes(source: Source): JavaType[] {
  const code = blanked(source, 'comments and strings').replace(ANNOTATION, (text) =>
    text.replace(/\S/g, ' '),
  );
  const lineAt = lineCounter(code);
  const types: JavaType[] = [];
  // One item for each open brace: the type whose body it opens, if any.
  const open: (JavaType | undefined)[] = [];
  let start = 0;
  for (const { 0: end, index } of code.matchAll(/[{};]/g)) {
    const whole = code.slice(start, index).trimStart();
    const head = whole.slice(0, MAX_HEAD);
    const declared = end === '{' ? DECLARATION.exec(head) : null;
    if (declared) {
      const type = {
        name: declared[1] as string,
        file: source.name,
        line: lineAt(index - whole.length + declared.index),
        parents: parentsIn(head.slice(declared.index + declared[0].length)),
        methods: [],
      };
      types.push(type);
      open.push(type);
    } else {
      const owner = open.at(-1);
      const method = owner && methodIn(head);
      if (method && method !== owner.name) owner.methods.push(method);
      if (end === '{') open.push(undefined);
      if (end === '}') open.pop();
    }
    start = index + 1;
  }
  return types;
}
