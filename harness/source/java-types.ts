/** The outline of a Java file. It is read from tokens, so code that does not compile has one too. */
import { closingBrackets } from './code.ts';
import { lineCounter } from './source.ts';
import type { ParsedSource, Token } from './tokens.ts';

export interface JavaType {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  /** The words before its name, such as `public`, `abstract` and `class`. */
  readonly keywords: readonly string[];
  readonly isTopLevel: boolean;
  readonly parents: readonly string[];
  readonly methods: string[];
}

const DECLARES = ['class', 'interface', '@interface', 'enum'];

function withoutAnnotations(tokens: readonly Token[]): Token[] {
  const closing = closingBrackets(tokens, '()');
  const kept: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.text !== '@' || tokens[at + 1]?.text === 'interface') kept.push(token);
    else {
      for (at++; tokens[at + 1]?.text === '.'; ) at += 2;
      at = closing.get(at + 1) ?? at;
    }
  }
  return kept;
}

function declaresAt(head: readonly Token[], at: number): boolean {
  const [before, keyword, name, next] = [-1, 0, 1, 2].map((offset) => head[at + offset]);
  if (name?.kind !== 'word' || before?.text === '.' || !keyword) return false;
  return DECLARES.includes(keyword.text) || (keyword.text === 'record' && /^[(<]$/.test(next?.text ?? ''));
}

function parentsIn(clauses: readonly Token[]): string[] {
  const parents: string[] = [];
  let depth = 0;
  for (const [at, { kind, text }] of clauses.entries()) {
    if (text === '<' || text === '(') depth++;
    else if (/^(>+|\))$/.test(text)) depth -= text.length;
    else if (depth === 0 && text === 'permits') break;
    else if (depth === 0 && kind === 'word' && clauses[at + 1]?.text !== '.') parents.push(text);
  }
  return parents.filter((word) => word !== 'extends' && word !== 'implements');
}

/** A name between a type and the first parenthesis. */
function methodIn(head: readonly Token[]): string | undefined {
  const at = head.findIndex(({ text }) => text === '(' || text === '=');
  const [type, name] = [head[at - 2], head[at - 1]];
  const followsType = type !== undefined && (type.kind === 'word' || /[>\]]$/.test(type.text));
  return head[at]?.text === '(' && name?.kind === 'word' && followsType ? name.text : undefined;
}

export function javaTypes(source: ParsedSource): JavaType[] {
  const lineAt = lineCounter(source.plain);
  const types: JavaType[] = [];
  // One item for each open brace: the type whose body it opens, if any.
  const open: (JavaType | undefined)[] = [];
  let head: Token[] = [];
  for (const token of withoutAnnotations(source.tokens)) {
    if (!/^[{};]$/.test(token.text)) {
      head.push(token);
      continue;
    }
    const at = token.text === '{' ? head.findIndex((_, at) => declaresAt(head, at)) : -1;
    const type = head[at] && {
      name: (head[at + 1] as Token).text,
      file: source.name,
      line: lineAt(head[at].start),
      keywords: head.slice(0, at + 1).map(({ text }) => text),
      isTopLevel: open.length === 0,
      parents: parentsIn(head.slice(at + 2)),
      methods: [],
    };
    const [owner, method] = [open.at(-1), methodIn(head)];
    if (type) types.push(type);
    else if (owner && method && method !== owner.name) owner.methods.push(method);
    if (token.text === '{') open.push(type);
    if (token.text === '}') open.pop();
    head = [];
  }
  return types;
}
