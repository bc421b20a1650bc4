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

const MAX_UNCLOSED = 8;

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

/** Of the first string that is not closed on its line. */
function unclosedQuote({ tokens, hasError }: Leaves, text: string): number | undefined {
  const opensLine = ({ text: own, start }: Token): boolean =>
    own[0] === '"' && !text.startsWith('"""', start) && text[start - 1] !== '"';
  const isUnclosed = ({ text: own }: Token): boolean => own === '"' || /(?<!\\)\n/.test(own);
  return hasError ? tokens.find((token) => opensLine(token) && isUnclosed(token))?.start : undefined;
}

async function tokenize(text: string, grammar: Grammar, budget: Budget, tries: number): Promise<Leaves> {
  const leaves = await withTree(text, grammar, budget, (tree) => leavesOf(tree, text, grammar));
  if (!leaves) return { tokens: [], hasError: false };
  const quote = tries > 0 ? unclosedQuote(leaves, text) : undefined;
  if (quote !== undefined) {
    // A compiler ends it with its line. A grammar may read on, and take all later code for strings.
    const rest = text.slice(quote).replace(/.*/, (line) => ' '.repeat(line.length));
    return { ...(await tokenize(text.slice(0, quote) + rest, grammar, budget, tries - 1)), hasError: true };
  }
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
    const leaves = grammar && (await tokenize(plain, grammar, budget, MAX_UNCLOSED));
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
