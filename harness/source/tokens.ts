/**
 * A source as the leaves of its syntax tree. Outlines read these and not the nodes above them: around a syntax
 * error tree-sitter still tells words from comments and literals, but may drop the declaration that holds them.
 */
import type { Tree } from 'web-tree-sitter';
import type { Source } from './source.ts';
import { type Budget, type Grammar, newBudget, withTree } from './syntax.ts';

export interface Token {
  readonly kind: 'word' | 'literal' | 'comment' | 'other' | 'unparsed';
  readonly text: string;
  /** Its offset in `plain`. */
  readonly start: number;
}

export interface ParsedSource extends Source {
  /** The text as the compiler sees it. */
  readonly plain: string;
  /** Without the comments. None for a source that is too costly to parse. */
  readonly tokens: readonly Token[];
  readonly comments: readonly Token[];
  readonly hasSyntaxError: boolean;
}

interface Leaves {
  readonly tokens: Token[];
  readonly hasError: boolean;
}

const MAX_STRAY_QUOTES = 8;

function leavesOf(tree: Tree, text: string, { literals, unparsed }: Grammar): Leaves {
  const tokens: Token[] = [];
  const cursor = tree.walk();
  for (let more = true; more; ) {
    const type = cursor.nodeType;
    const whole = type.endsWith('comment') ? 'comment' : literals.includes(type) ? 'literal' : undefined;
    if (!whole && cursor.gotoFirstChild()) continue;
    const start = cursor.startIndex;
    const own = text.slice(start, cursor.endIndex);
    const kind =
      whole ?? (unparsed?.includes(type) ? 'unparsed' : /^[\p{L}_$]/u.test(own) ? 'word' : 'other');
    if (own !== '') tokens.push({ kind, text: own, start });
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  cursor.delete();
  return { tokens, hasError: tree.rootNode.hasError };
}

/** A compiler ends an unclosed string with its line, and skips a stray apostrophe. A grammar may lose code to either. */
function withoutStrayQuote({ tokens, hasError }: Leaves, text: string): string | undefined {
  const isStray = ({ kind, text: own, start }: Token): boolean => {
    if (kind === 'unparsed') return false;
    if (own[0] === "'") return kind !== 'literal';
    const opensLine = own[0] === '"' && !text.startsWith('"""', start) && text[start - 1] !== '"';
    return opensLine && (kind !== 'literal' || /(?<!\\)\n/.test(own));
  };
  const at = hasError ? tokens.find(isStray)?.start : undefined;
  if (at === undefined) return undefined;
  return text.slice(0, at) + text.slice(at).replace(/'|".*/, (stray) => ' '.repeat(stray.length));
}

async function tokenize(text: string, grammar: Grammar, budget: Budget, tries: number): Promise<Leaves> {
  const leaves = await withTree(text, grammar, budget, (tree) => leavesOf(tree, text, grammar));
  if (!leaves) return { tokens: [], hasError: false };
  const mended = tries > 0 ? withoutStrayQuote(leaves, text) : undefined;
  if (mended !== undefined)
    return { ...(await tokenize(mended, grammar, budget, tries - 1)), hasError: true };
  const tokens: Token[] = [];
  for (const token of leaves.tokens) {
    if (token.kind !== 'unparsed') tokens.push(token);
    else {
      const inner = await tokenize(token.text, { ...grammar, unparsed: [] }, budget, 0);
      for (const each of inner.tokens) tokens.push({ ...each, start: token.start + each.start });
    }
  }
  return { ...leaves, tokens };
}

/** The sources of one submission, on one budget. The shortest go first, so that a huge one starves no other. */
export async function parseSources(
  sources: readonly Source[],
  grammarOf: (name: string) => Grammar | undefined,
): Promise<ParsedSource[]> {
  const budget = newBudget();
  const parsed: ParsedSource[] = [];
  for (const [at, source] of [...sources.entries()].sort(([, a], [, b]) => a.text.length - b.text.length)) {
    const grammar = grammarOf(source.name);
    const text = source.text.replace(/\r\n?/g, '\n');
    const plain = grammar?.decode?.(text) ?? text;
    const leaves = grammar && (await tokenize(plain, grammar, budget, MAX_STRAY_QUOTES));
    const { tokens = [], hasError = false } = leaves ?? {};
    parsed[at] = {
      ...source,
      plain,
      tokens: tokens.filter(({ kind }) => kind !== 'comment'),
      comments: tokens.filter(({ kind }) => kind === 'comment'),
      hasSyntaxError: hasError,
    };
  }
  return parsed;
}
