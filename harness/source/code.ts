/** Searches and edits the code of a source, whatever its comments and literals say. */
import type { ParsedSource, Token } from './tokens.ts';

/** Whether these tokens come next, from the one at `at`. */
export function reads(tokens: readonly Token[], at: number, ...texts: string[]): boolean {
  return texts.every((text, offset) => tokens[at + offset]?.text === text);
}

export function holds({ tokens }: ParsedSource, ...texts: string[]): boolean {
  return tokens.some(({ text }, at) => text === texts[0] && reads(tokens, at, ...texts));
}

export function wordsOf({ tokens }: ParsedSource): Set<string> {
  return new Set(tokens.flatMap(({ kind, text }) => (kind === 'word' ? text : [])));
}

/** For the position of each bracket of this pair that opens, that of the one which closes it. */
export function closingBrackets(tokens: readonly Token[], [opens, closes]: '()' | '{}'): Map<number, number> {
  const pairs = new Map<number, number>();
  const open: number[] = [];
  for (const [at, { text }] of tokens.entries()) {
    if (text === opens) open.push(at);
    else if (text === closes && open.length > 0) pairs.set(open.pop() as number, at);
  }
  return pairs;
}

/** Each token for which `replace` gives a text becomes that text. */
export function replaceTokens<Parsed extends ParsedSource>(
  source: Parsed,
  replace: (token: Token, at: number) => string | undefined,
): Parsed {
  const texts = source.tokens.map(replace);
  if (texts.every((text) => text === undefined)) return source;
  let [plain, reached] = ['', 0];
  const tokens = source.tokens.map((token, at) => {
    plain += source.plain.slice(reached, token.start);
    const moved = { ...token, text: texts[at] ?? token.text, start: plain.length };
    plain += moved.text;
    reached = token.start + token.text.length;
    return moved;
  });
  plain += source.plain.slice(reached);
  return { ...source, text: plain, plain, tokens, comments: [] };
}

/** Every line keeps its number. */
export function withoutComments({ plain, comments }: ParsedSource): string {
  let [code, reached] = ['', 0];
  for (const { text, start } of comments) {
    code += plain.slice(reached, start) + text.replace(/[^\n]/g, ' ');
    reached = start + text.length;
  }
  return code + plain.slice(reached);
}
