/** Edits of the compiled copy, for habits that the compiler would not point out. No line moves. */
import type { Note } from '../../../model/program.ts';
import { closingBrackets, reads, replaceTokens, wordsOf } from '../../../source/code.ts';
import type { ParsedSource } from '../../../source/tokens.ts';
import { breach, onlyOnWindows } from '../../toolchain/notes.ts';
import { MAINS } from './sources.ts';

export interface Edited {
  readonly source: ParsedSource;
  readonly notes: readonly Note[];
}

/** The name in assets/stand-ins.h. */
export const WAIT_GUARD = 'antlion_keeps_waiting';
const OTHER_MAIN = onlyOnWindows(['_tmain']);
const VOID_MAIN = breach(
  'Declares `void main`, whose exit code is left to chance; it was taken as `int main`.',
);

/** A `void main` would end with whatever code was left in a register, and is no C++ at all. */
function withIntMain(source: ParsedSource): Edited {
  const { tokens } = source;
  const [braces, parentheses] = [closingBrackets(tokens, '{}'), closingBrackets(tokens, '()')];
  const namesMain = wordsOf(source).has('main');
  const edits = new Map<number, string>();
  const notes = new Set<Note>();
  // What lies in braces is passed over: a method may be called main too.
  for (let at = 0; at < tokens.length; at = (braces.get(at) ?? at) + 1) {
    const [type, name] = [tokens[at - 1]?.text, tokens[at]?.text ?? ''];
    if (!MAINS.includes(name) || !parentheses.has(at + 1) || type === '::') continue;
    if (name !== 'main' && !namesMain) {
      edits.set(at, 'main');
      notes.add(OTHER_MAIN);
    }
    if (type === 'void') {
      edits.set(at - 1, 'int');
      notes.add(VOID_MAIN);
    }
    const body = (parentheses.get(at + 1) as number) + 1;
    const end = type === 'int' ? 0 : (braces.get(body) ?? 0);
    for (let inner = body; inner < end; inner++) {
      const isLambda = tokens[inner]?.text === ']' && /^[({]$/.test(tokens[inner + 1]?.text ?? '');
      const lambda = isLambda ? braces.get((parentheses.get(inner + 1) ?? inner) + 1) : undefined;
      if (lambda) inner = lambda;
      else if (reads(tokens, inner, 'return', ';')) edits.set(inner, 'return 0');
    }
    if (end > 0) break;
  }
  return { source: replaceTokens(source, (_, at) => edits.get(at)), notes: [...notes] };
}

/** `while (getchar() != '\n');` never ends once the input has. The guard lets it go, and says so as it runs. */
function withEndingWaits(source: ParsedSource): Edited {
  const { tokens } = source;
  const edits = new Map<number, string>();
  for (const [open, close] of closingBrackets(tokens, '()')) {
    const isIdle = reads(tokens, close + 1, ';') || reads(tokens, close + 1, '{', '}');
    if (tokens[open - 1]?.text !== 'while' || !isIdle || close - open > 30) continue;
    const condition = tokens
      .slice(open, close)
      .map(({ text }) => text)
      .join('');
    const reader = /getchar\(\)|getc\(stdin\)|cin\.get\(\)/.exec(condition)?.[0];
    if (!reader || !condition.includes('!=') || /EOF|-1/.test(condition)) continue;
    const atEnd = reader.startsWith('cin') ? 'std::cin.eof()' : 'feof(stdin)';
    edits.set(open, '((').set(close, `) && ${WAIT_GUARD}(${atEnd}))`);
  }
  return { source: replaceTokens(source, (_, at) => edits.get(at)), notes: [] };
}

/** Another C library takes `%I64d` for a width of 64. */
function withLongFormats(source: ParsedSource): Edited {
  const format = /(?<=%[-+0\d]{0,4})I64(?=[diuxX])/g;
  const edited = /WIN(32|64)/.test(source.text)
    ? source
    : replaceTokens(source, ({ kind, text }) =>
        kind === 'literal' && text.search(format) >= 0 ? text.replace(format, 'll') : undefined,
      );
  return { source: edited, notes: edited === source ? [] : [onlyOnWindows(['the format %I64'])] };
}

export function withoutHabits(source: ParsedSource): Edited {
  return [withIntMain, withEndingWaits, withLongFormats].reduce<Edited>(
    (before, edit) => {
      const after = edit(before.source);
      return { ...after, notes: [...before.notes, ...after.notes] };
    },
    { source, notes: [] },
  );
}
