import { withoutComments } from '../../source/code.ts';
import { lineCounter } from '../../source/source.ts';
import type { ParsedSource } from '../../source/tokens.ts';
import type { RubricFinding } from './result.ts';

const WORD = String.raw`[\p{L}\p{N}_]`;
const isWord = (token = ''): boolean => new RegExp(`^${WORD}`, 'u').test(token);

/** Whole words, however they are spaced, and an annotation also under its full name. */
function patternFor(text: string): RegExp {
  const tokens = text.match(new RegExp(`${WORD}+|\\S`, 'gu')) as string[];
  const parts = tokens.map((token) => {
    if (isWord(token)) return `(?<!${WORD})${token}(?!${WORD})`;
    return token === '@' ? String.raw`@(?:\s*\w+\s*\.)*` : token.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&');
  });
  return new RegExp(parts.join(String.raw`\s*`), 'gu');
}

export function findForbidden(
  source: ParsedSource,
  texts: readonly string[],
  inComments: boolean,
): RubricFinding[] {
  const code = inComments ? source.plain : withoutComments(source);
  return texts
    .flatMap((text) => {
      const lineAt = lineCounter(code);
      const lines = new Set<number>();
      for (const { index } of code.matchAll(patternFor(text))) lines.add(lineAt(index));
      return [...lines].map((line) => ({ file: source.name, line, message: `${text} is not allowed.` }));
    })
    .sort((first, second) => first.line - second.line);
}
